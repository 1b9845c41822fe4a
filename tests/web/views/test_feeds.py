import gzip
import time

import pytest
from lxml import etree, html

import feedhub
from feedhub.site import Site
from feedhub.web.app import create_app
from tests.support.loopback import wait_until
from tests.support.posts import (
    ADDRESS,
    CHANNEL,
    FEEDS,
    call,
    edit,
    faults,
    from_now,
    import_feed,
    publish,
    read,
    set_address,
    titles,
)

TYPES = ["application/rss+xml", "application/atom+xml", "application/rdf+xml", "application/feed+json"]


def many(client, count):
    items = [{"id": str(number), "title": str(number), "content_text": "x"} for number in range(count)]
    call(
        client,
        "POST",
        "/posts/import",
        json={"version": "https://jsonfeed.org/version/1.1", "title": "T", "items": items},
    )


def alternates(client, path):
    links = html.fromstring(client.get(path, headers={"Accept": "text/html"}).data).xpath(
        "//head/link[@rel='alternate']"
    )
    assert all(link.get("title") for link in links)
    return [(link.get("href"), link.get("type")) for link in links]


@pytest.mark.parametrize("path", [*FEEDS, "/myPublicFeeds.opml"])
def test_a_new_site_serves_valid_feeds(client, path):
    assert feedhub.validate(client.get(path).data).valid


def test_a_filled_in_site_draws_no_warning(client):
    set_address(client)
    call(client, "PATCH", "/channel", json={**CHANNEL, "hub": "https://hub.example.com/"})
    many(client, 51)
    post = publish(
        client, body="![A](/a.png) [B](b)", categories=["C++", "גינה"], enclosure={"url": f"{ADDRESS}/1.mp3"}
    )
    edit(client, post, author="Garden Desk")
    for path in FEEDS:
        for variant in (path, f"{path}?page=2", f"/categories/c~2b~2b{path}", f"/categories/גינה{path}"):
            assert (client.get(variant).status_code, faults(client, variant)) == (200, []), variant
    assert faults(client, "/myPublicFeeds.opml") == []


def test_bodies_have_absolute_urls(client):
    set_address(client)
    publish(client, body="![A](/a.png)")
    for path in FEEDS:
        assert f'src="{ADDRESS}/a.png"' in read(client, path).entries[0].content.value


@pytest.mark.parametrize("path", FEEDS)
def test_following_next_gives_every_post_once_newest_first(either_database, client, path):
    many(client, 101)
    seen, url = [], f"http://localhost{path}"
    while url:
        feed = read(client, url)
        assert feed.link("self") == url
        seen, url = seen + titles(client, url), feed.link("next")
    assert seen == [str(number) for number in range(101)]
    for page in ("4", "0", "x", "9" * 18):
        assert client.get(f"{path}?page={page}").status_code == 404


def test_a_category_has_its_own_feeds(either_database, client):
    publish(client, "A", categories=["Broad Beans"])
    publish(client, "B")
    publish(client, "C", categories=["broad beans", "BROAD BEANS"])
    for path in FEEDS:
        assert titles(client, f"/categories/broad-beans{path}") == ["C", "A"]
    assert read(client, "/categories/broad-beans/feed.atom").id != read(client, "/feed.atom").id
    assert client.get("/categories/%00/feed.xml").status_code == 404


def test_a_categorys_feed_outlasts_its_last_post(either_database, client):
    posts = [publish(client, categories=[name]) for name in ("Broad Beans", "Peas", "Leeks")]
    before = read(client, "/categories/broad-beans/feed.atom")
    edit(client, posts[0], categories=[])
    edit(client, posts[1], draft=True)
    call(client, "DELETE", "/posts/3", 204)
    for key in ("broad-beans", "peas", "leeks"):
        for path in FEEDS:
            assert (titles(client, f"/categories/{key}{path}"), faults(client, f"/categories/{key}{path}")) == ([], [])
        assert client.get(f"/categories/{key}").status_code == 200
    after = read(client, "/categories/broad-beans/feed.atom")
    assert (after.id, after.title) == (before.id, before.title)
    assert ("Peas" in client.get("/subscribe").text, client.get("/categories/kale/feed.xml").status_code) == (
        False,
        404,
    )


@pytest.mark.parametrize(("path", "media_type"), list(zip(FEEDS, TYPES, strict=True)))
def test_headers_and_conditional_requests(client, path, media_type):
    publish(client)
    first = create_app(Site()).test_client().get(path)
    tag = first.headers["ETag"]
    for _ in range(2):  # the second round is answered from in front of Flask
        again = client.get(path)
        assert (again.data, again.headers["ETag"], again.content_type) == (
            first.data,
            tag,
            f"{media_type}; charset=utf-8",
        )
        assert (again.headers["Cache-Control"], again.headers["X-Content-Type-Options"]) == ("no-cache", "nosniff")
        assert gzip.decompress(client.get(path, headers={"Accept-Encoding": "br, gzip"}).data) == first.data
        assert client.get(path, headers={"Accept-Encoding": "gzip;q=0"}).data == first.data
        assert (client.head(path).data, client.post(path).status_code) == (b"", 405)
        for sent in (tag, tag.removeprefix("W/"), f'"other", {tag}', "*"):
            answer = client.get(path, headers={"If-None-Match": sent})
            assert (answer.status_code, answer.data, answer.headers["ETag"]) == (304, b"", tag)
        stale = {"If-None-Match": '"other"', "If-Modified-Since": "Sat, 01 Jan 2500 00:00:00 GMT"}
        assert client.get(path, headers=stale).status_code == 200


def test_last_modified_never_hides_a_change_even_within_a_second(client):
    def status_since(response):
        answer = client.get("/feed.xml", headers={"If-Modified-Since": response.headers["Last-Modified"]})
        assert answer.last_modified != response.last_modified
        return answer.status_code

    post = publish(client)
    for title in "ABC":
        before = client.get("/feed.xml")
        assert before.last_modified.timestamp() <= time.time()
        edit(client, post, title=title)
        assert status_since(before) == 200
    wait_until(lambda: status_since(client.get("/feed.xml")) == 304)
    before = client.get("/feed.xml")
    publish(client, draft=True)
    assert status_since(before) == 304
    set_address(client)
    assert status_since(before) == 200


def test_any_change_shows_at_once_in_another_process(either_database, client):
    other = create_app(Site()).test_client()
    post = publish(client)
    for change in (
        lambda: edit(client, post, title="Peas"),
        lambda: call(client, "PATCH", "/channel", json={"title": "New"}),
        lambda: import_feed(client, "<rss><channel><item><title>Old</title></item></channel></rss>"),
        lambda: call(client, "DELETE", "/posts/1", 204),
    ):
        before = [other.get(path).data for path in ("/feed.xml", "/")]
        change()
        assert all(other.get(path).data not in before for path in ("/feed.xml", "/"))


def test_a_scheduled_post_shows_at_its_time_with_no_worker(either_database, client):
    due = time.time() + 1
    publish(client, "Due", date=from_now(1))
    before = client.get("/feed.xml")
    assert (titles(client), "Due" in client.get("/").text) == ([], False)
    time.sleep(max(due - time.time(), 0) + 0.05)
    assert (titles(client), "Due" in client.get("/").text) == (["Due"], True)
    assert client.get("/feed.xml", headers={"If-Modified-Since": before.headers["Last-Modified"]}).status_code == 200


def test_a_forged_host_changes_no_one_elses_answer(client):
    publish(client)
    for path in (*FEEDS, "/myPublicFeeds.opml", "/subscribe"):
        assert "forged" in client.get(path, headers={"Host": "forged.example"}).text
        assert "forged" not in client.get(path).text
    set_address(client)
    assert client.get("/feed.xml", headers={"Host": "forged.example"}).data == client.get("/feed.xml").data


def test_every_page_offers_the_feeds(client):
    post = publish(client, categories=["Garden"])
    own = list(zip(FEEDS, TYPES, strict=True))
    for path in ("/", "/posts", post["path"], "/subscribe", "/convert", "/validate", "/admin/sign-in", "/absent"):
        assert alternates(client, path)[:4] == own, path
    assert alternates(client, "/categories/garden") == own + [(f"/categories/garden{path}", kind) for path, kind in own]


def test_the_list_of_feeds(client):
    publish(client, categories=["Garden"])
    outlines = etree.fromstring(client.get("/myPublicFeeds.opml").data).findall("body/outline")
    assert [one.get("xmlUrl").removeprefix("http://localhost") for one in outlines] == [
        *FEEDS,
        "/categories/garden/feed.xml",
    ]
    for one in outlines:
        assert (one.get("type"), client.get(one.get("htmlUrl")).status_code) == ("rss", 200)
        assert all(one.get(name) for name in ("text", "title", "description"))


def test_every_link_on_the_subscribe_page_works(client):
    publish(client, categories=["a/b ?#%", ".."])
    links = html.fromstring(client.get("/subscribe").data).xpath("//main//a/@href")
    assert sum("/preview/" in link for link in links) == 6
    assert {client.get(link).status_code for link in links} == {200}
