"""`released/` has one site as commit 133087d wrote it: its backup as SQL, its export, and its posts in the API."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import feedhub
from feedhub.site import backups
from tests.support.posts import FEEDS, call, edit, import_feed, read, titles

RELEASED = Path(__file__).with_name("released")
POSTS = [json.loads(line) for line in (RELEASED / "posts.jsonl").read_text("utf-8").splitlines()]


def database_at(path):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((RELEASED / "backup.sql").read_text("utf-8"))
    return path


@pytest.fixture
def in_place(data_dir):
    database_at(data_dir / "feedhub.sqlite3")


@pytest.fixture
def from_backup(site, tmp_path):
    backups.restore(site, database_at(tmp_path / "backup"))


@pytest.fixture
def from_export(client):
    import_feed(client, (RELEASED / "export.atom").read_bytes())


@pytest.mark.parametrize("way", ["in_place", "from_backup", "from_export"])
def test_it_opens_whole_as_a_podcast(request, way):
    request.getfixturevalue(way)
    client = request.getfixturevalue("client")
    # An import numbers the posts anew, and makes a relative link absolute.
    compared = POSTS[0].keys() - ({"id", "path", "link"} if way == "from_export" else set())
    posts = call(client, "GET", "/posts") + call(client, "GET", "/posts?page=2")
    assert [[post[name] for name in compared] for post in posts] == [[old[name] for name in compared] for old in POSTS]
    public = [post for post in POSTS if not post["draft"]]
    for path in FEEDS:
        assert titles(client, path) == [post["title"] for post in public]
        assert [entry.id for entry in read(client, path).entries] == [post["guid"] for post in public]
        assert feedhub.validate(client.get(path).data).valid
    assert call(client, "GET", "/channel")["podcast"]["artwork"] == "https://example.net/cover.jpg"
    assert posts[0]["episode"]["duration"] == 600
    edit(client, posts[0], summary="New", enclosure={"url": "https://example.com/new.mp3"})
    assert [old in client.get("/feed.xml").text for old in ("Notes 52", "52.mp3")] == [False, False]


def test_a_relative_link_that_it_stored_leads_to_the_posts_page(in_place, client):
    (entry,) = (entry for entry in read(client).entries if str(entry.title) == "Relative")
    assert client.get(entry.url).status_code == 200
