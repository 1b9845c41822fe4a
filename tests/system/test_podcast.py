"""A show on a real server, as podcastparser (gPodder's reader) and newsboat see it."""

import io
import os
import sqlite3
import subprocess
from contextlib import closing

import podcastparser
import pytest
import requests

import feedhub
from tests.support.posts import EPISODE, PODCAST, old_show
from tests.support.processes import serving
from tests.support.sources import BEARER

pytestmark = pytest.mark.system


@pytest.fixture
def address(site):
    with serving() as (_, address, _):
        yield address


def api(address, method, path, **request):
    response = requests.request(method, f"{address}/api{path}", headers=BEARER, **request)
    assert response.ok, response.text
    return response.json()


def by_podcastparser(address):
    """The show, which must draw no error and no warning."""
    data = requests.get(f"{address}/feed.xml").content
    report = feedhub.validate(data, base=f"{address}/feed.xml")
    assert [finding.message for finding in report.findings if finding.severity != "info"] == []
    return podcastparser.parse(f"{address}/feed.xml", io.BytesIO(data))


def by_newsboat(address, folder):
    """Each episode's title, text, file and media type, by its id, after a reload."""
    (folder / "urls").write_text(f"{address}/feed.xml\n")
    command = ["newsboat", "-u", folder / "urls", "-c", folder / "cache", "-x", "reload"]
    environment = {"HOME": str(folder), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=120)
    with closing(sqlite3.connect(folder / "cache")) as cache:
        rows = cache.execute("SELECT guid, title, content, enclosure_url, enclosure_type FROM rss_item")
        return {guid: rest for guid, *rest in rows}


def test_a_show_from_nothing(address, tmp_path):
    show = {"title": "The Potting Shed", "description": "One job a week.", "language": "en", "podcast": PODCAST}
    api(address, "PATCH", "/channel", json=show)
    files = [f"https://files.example.com/{number}.mp3" for number in range(1, 4)]
    for number, url in enumerate(files, 1):
        episode = EPISODE | {"number": number, "duration": f"0:{number}0:00"}
        fields = {"title": f"Job {number}", "body": "Dig *deep*.", "enclosure": {"url": url, "length": "12 MB"}}
        post = api(address, "POST", "/posts", json=fields | {"episode": episode, "date": f"2024-05-0{number}"})
    api(address, "PATCH", f"/posts/{post['id']}", json={"title": "The last job"})

    parsed = by_podcastparser(address)
    assert (parsed["cover_url"], parsed["explicit"], parsed["type"]) == (PODCAST["artwork"], False, "serial")
    assert parsed["itunes_categories"] == [["Leisure", "Home & Garden"], ["Education"]]
    episodes = sorted(parsed["episodes"], key=lambda one: one["number"])
    assert [(one["title"], one["total_time"]) for one in episodes] == [
        ("Job 1", 600),
        ("Job 2", 1200),
        ("The last job", 1800),
    ]
    assert [one["enclosures"] for one in episodes] == [
        [{"url": url, "file_size": 12_000_000, "mime_type": "audio/mpeg"}] for url in files
    ]
    seen = by_newsboat(address, tmp_path)
    assert (sorted(row[2] for row in seen.values()), seen[post["guid"]][0]) == (files, "The last job")


def test_moving_a_show_of_700_episodes_and_editing_it(address, tmp_path):
    assert api(address, "POST", "/posts/import", data=old_show(700))["added"] == 700
    ids = {f"shed-{number}" for number in range(1, 701)}
    assert by_newsboat(address, tmp_path).keys() == ids

    audio, artwork = "https://files.example.com/1.m4a", "https://files.example.com/cover.png"
    changes = {"summary": "New notes.", "enclosure": {"url": audio, "length": 2000}, "episode": {"duration": "1:02:03"}}
    assert api(address, "PATCH", "/posts/1", json=changes | {"title": "1: Digging"})["guid"] == "shed-1"
    api(address, "PATCH", "/channel", json={"image": artwork})

    parsed = by_podcastparser(address)
    episodes = {episode["guid"]: episode for episode in parsed["episodes"]}
    first = episodes["shed-1"]
    assert (episodes.keys(), parsed["cover_url"]) == (ids, artwork)
    assert (first["title"], first["description"], first["total_time"]) == ("1: Digging", "New notes.", 3723)
    assert {(one["url"], one["mime_type"]) for one in first["enclosures"]} == {(audio, "audio/x-m4a")}
    seen = by_newsboat(address, tmp_path)
    title, text, *file = seen["shed-1"]
    assert (seen.keys(), title, "New notes." in text, file) == (ids, "1: Digging", True, [audio, "audio/x-m4a"])
    assert seen["shed-2"][2] == "https://old.example.net/audio/2.mp3"
