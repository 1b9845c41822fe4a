import gzip
import io
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import feedparser
import pytest

from feedhub.publishing import channel
from feedhub.publishing.channel_fields import ChannelChanges
from feedhub.site import Site
from feedhub.site.profile import ProfileChanges
from feedhub.sources import manage
from feedhub.sources.inputs import NewPermission, SourceChanges
from feedhub.store import engines, sources
from tests.support.admin import sign_in, submit
from tests.support.loopback import wait_until
from tests.support.sources import IMAGE, WITH_IMAGE, add, ago, item, overwrite, rss

FEEDS = ("/latest.xml", "/latest.atom", "/latest.rdf", "/latest.json")


def all_public_text(client):
    responses = [client.get(path) for path in ("/", "/sources", "/sources.opml", "/healthz", *FEEDS)]
    assert {response.status_code for response in responses} == {200}
    return "".join(response.text for response in responses)


def test_only_the_owner_is_told_how_to_add_sources(app, client):
    sign_in(client)
    page = client.get("/")
    assert ("feedhub sources add" in page.text, page.cache_control.private, "Cookie" in page.vary) == (True,) * 3
    assert "feedhub sources add" not in all_public_text(app.test_client())
    submit(client, "/admin/sign-out")
    assert "feedhub sources add" not in all_public_text(client)


def test_long_lists_are_paged(site, client, server):
    first = add(site, server.serve("/", rss()))
    with site.database.writing() as connection:
        sources.insert(connection, [replace(first, url=f"{first.url}{number}") for number in range(109)])
    assert [client.get(f"/?page={number}").text.count("<article") for number in (1, 2)] == [60, 50]
    assert [client.get(f"/sources?page={number}").text.count("Garden Notes") for number in (1, 2)] == [100, 10]
    assert 'href="/sources?page=2"' in client.get("/sources").text
    assert [client.get(path).status_code for path in ("/?page=3", "/sources?page=x")] == [404, 404]


def test_an_image_shows_only_with_permission_and_at_once_in_every_process(site, client, server):
    source = add(site, server.serve("/", rss(item(inner=WITH_IMAGE))), colour="#123456")
    assert IMAGE not in all_public_text(client)
    assert 'fill="#123456"' in client.get("/").text
    manage.set_permission(Site(), source.id, NewPermission(granted_by="Picture Desk", evidence="A letter"))
    assert f'<img src="{IMAGE}"' in client.get("/").text
    assert "Picture Desk" not in all_public_text(client)
    manage.set_permission(Site(), source.id, None)
    assert IMAGE not in all_public_text(client)


@pytest.mark.parametrize(
    ("link", "inner"),
    [
        (IMAGE, WITH_IMAGE),
        (IMAGE, ""),
        (
            "https://example.com/full",
            '<media:content url="/small" medium="image"/><enclosure url="https://example.com/full" type="image/png"/>',
        ),
    ],
)
def test_a_link_that_is_an_image_needs_the_permission_too(site, client, server, link, inner):
    source = add(site, server.serve("/", rss(item(inner=inner, link=link))))
    assert link not in all_public_text(client)
    manage.set_permission(site, source.id, NewPermission(granted_by="Picture Desk", evidence="A letter"))
    assert f'href="{link}"' in client.get("/").text


def test_the_tools_keep_the_sites_name_and_do_not_wait_for_a_locked_database(site, client, data_dir):
    channel.change(site, ChannelChanges(title="Garden Notes"))
    wait_until(lambda: "Garden Notes" in client.get("/validate").text)
    with closing(sqlite3.connect(data_dir / "feedhub.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        start = time.monotonic()
        assert "Garden Notes" in client.get("/validate").text
        assert time.monotonic() - start < engines.WAIT_SECONDS


def test_a_feeds_url_shows_only_once_listed_and_never_its_password(site, client, server):
    url = server.origin + "/SECRET"
    server.serve("/SECRET", rss(item(link=url + "#1"), title=url, link=url))
    source = add(site, url.replace("//", "//garden:hunter2@"))
    assert "SECRET" not in all_public_text(client)
    manage.edit(site, source.id, SourceChanges(listed=True))
    assert url in client.get("/sources").text
    assert url in client.get("/sources.opml").text
    assert "hunter2" not in all_public_text(client)


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        (item(date="09 Jul 2024 23:30 -0700"), ">9 Jul 2024<"),
        (item(date=None, inner="<atom:updated>2024-07-09T10:00:00Z</atom:updated>"), "Updated <time"),
        (item(date=None), "no reliable dates"),
        (item("GPS לא מספיק"), 'dir="rtl"'),
        (item("The &lt;script&gt; tag"), "The &lt;script&gt; tag"),
    ],
)
def test_what_a_card_says(site, client, server, entry, expected):
    add(site, server.serve("/", rss(entry)))
    assert expected in client.get("/").text


@pytest.mark.parametrize("path", FEEDS[:3])
def test_latest_feeds_carry_headlines_and_links_newest_first(site, client, server, path):
    add(site, server.serve("/a", rss(item("Undated", date=None, link="https://example.com/a"))))
    add(site, server.serve("/b", rss(item("Roses", "<description>BODY</description>"))))
    data = client.get(path).data
    entries = [(entry.title, entry.link) for entry in feedparser.parse(io.BytesIO(data)).entries]
    assert entries == [("Roses", "https://example.com/1"), ("Undated", "https://example.com/a")]
    assert client.post("/validate", data=data).json["valid"]
    assert feedparser.parse(io.BytesIO(data)).entries[1].get("updated", "1970").startswith("1970")
    assert b"BODY" not in data


def test_a_forged_host_changes_no_one_elses_answer(site, client):
    client.get("/latest.json", headers={"Host": "forged.example"})
    assert client.get("/latest.json").json["feed_url"] == "http://localhost/latest.json"
    site.change_profile(ProfileChanges(public_address="example.com/feeds/"))
    assert client.get("/latest.json").json["feed_url"] == "https://example.com/feeds/latest.json"


def test_pages_are_compressed_and_revalidated(site, client, server):
    first = client.get("/")
    assert gzip.decompress(client.get("/", headers={"Accept-Encoding": "br, gzip"}).data) == first.data
    known = {"If-None-Match": f'"other", {first.headers["ETag"]}'}
    assert client.get("/", headers=known).status_code == 304
    add(site, server.serve("/", rss()))
    assert client.get("/", headers=known).status_code == 200


def test_the_sources_page_says_who_we_are_and_how_often_we_come(site, client, server):
    site.change_profile(ProfileChanges(operator="Garden Desk", contact="desk@example.com"))
    add(site, server.serve("/", rss(channel="<ttl>2880</ttl>")))
    assert all(text in client.get("/sources").text for text in ("Garden Desk", "mailto:desk@example.com", "2 days"))


def test_health_notices_a_missing_worker(site, client, server):
    overwrite(site, add(site, server.serve("/", rss())), next_check=ago(hours=1))
    assert client.get("/healthz").json == {"status": "degraded", "database": "ok", "overdue_sources": 1}


def test_an_empty_list_of_sources_is_valid(client):
    assert client.post("/validate", data=client.get("/sources.opml").data).json["valid"]
