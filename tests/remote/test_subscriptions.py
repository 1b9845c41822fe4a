"""`GET /convert?url=`"""

import pytest

import feedhub
from feedhub.remote import subscriptions
from feedhub.remote.upstream import Upstream
from feedhub.web.app import create_app
from tests.support.articles import article, feed_of, titles
from tests.support.loopback import Raw

FEED = feed_of(article("a"))


def get(client, *urls, headers=None, **options):
    return client.get("/convert", query_string={"url": urls, "to": "atom", **options}, headers=headers)


def test_the_feed_is_ours_and_its_links_resolve_against_the_final_url(client, server):
    push = (
        '<atom:link rel="self" href="https://example.com/feed"/><atom:link rel="hub" href="https://example.com/hub"/>'
        '<cloud domain="example.com" port="80" path="/" registerProcedure="" protocol="http-post"/>'
    )
    server.serve("/new/feed", feed_of(article("a", link="a"), channel=push))
    url = server.redirect("/old", "/new/feed", 302).replace("//", "//name:secret@")
    feed = feedhub.parse(get(client, url, to="rss2").data)
    assert feed.entries[0].link() == f"{server.origin}/new/a"
    assert (feed.link("hub"), feed.cloud, feed.link("via")) == (None, None, "https://example.com/feed")
    assert client.get(feed.link("self")).data == get(client, url, to="rss2").data


def test_a_forged_host_changes_no_one_elses_answer(client, server):
    url = server.serve("/feed", FEED)
    assert b"forged.example" in get(client, url, headers={"Host": "forged.example"}).data
    assert b"forged.example" not in get(client, url).data


def test_an_unchanged_source_is_revalidated_after_five_minutes_and_not_converted_again(
    client, server, clock, monkeypatch
):
    url = server.serve("/feed", FEED, headers={"ETag": '"1"', "Cache-Control": "no-store"})
    tag = {"If-None-Match": get(client, url).headers["ETag"]}
    with monkeypatch.context() as patch:
        patch.setattr(subscriptions, "combine", None)
        for minutes, statuses in ((4.9, [200]), (0.2, [200, 304])):
            clock.advance(minutes)
            assert get(client, url, headers=tag).status_code == 304
            assert [request.status for request in server.requests] == statuses
    server.serve("/feed", feed_of(article("b")), headers={"ETag": '"2"'})
    clock.advance(5)
    assert titles(get(client, url, headers=tag).data) == ["b"]


@pytest.mark.parametrize(
    ("status", "headers", "minutes"),
    [(200, {"Cache-Control": "max-age=3600"}, 60), (429, {"Retry-After": "1800"}, 30), (500, {}, 5)],
)
def test_the_publisher_sets_the_pace_whatever_is_asked(client, server, clock, status, headers, minutes):
    url = server.serve("/feed", FEED, status, headers)
    get(client, url)
    clock.advance(minutes - 1)
    get(client, f"{url}#again", to="rss1", limit="1", headers={"Cache-Control": "no-cache"})
    client.get("/preview", query_string={"url": url})
    assert len(server.requests) == 1
    clock.advance(2)
    get(client, url)
    assert len(server.requests) == 2


def test_the_cache_is_bounded_in_bytes_and_stays_off_the_disk(app, server, data_dir):
    shared = app.extensions["relay"].upstream
    upstream = Upstream(shared.client, shared.room, capacity=250_000)
    urls = [server.serve(f"/{number}", FEED + b" " * 100_000) for number in range(3)]
    for url in (*urls, urls[2], urls[0]):
        upstream.copies([url], None)
    assert [request.path for request in server.requests] == ["/0", "/1", "/2", "/0"]
    assert get(app.test_client(), urls[0]).status_code == 200
    assert not any(b"All notes" in path.read_bytes() for path in data_dir.rglob("*") if path.is_file())


def test_sources_are_fetched_in_parallel_and_one_failure_leaves_a_note(client, server):
    urls = [server.serve(f"/{name}", feed_of(article(name, day)), delay=0.3) for day, name in enumerate("ab", 1)]
    report = get(client, *urls, f"{server.origin}/gone", report="1").json
    assert (titles(report["body"].encode()), server.most_active) == (["b", "a"], 2)
    assert "404" in next(note["message"] for note in report["notes"] if note["code"] == "source-failed")


def test_failures_name_their_cause(app, client, server):
    app.extensions["relay"].upstream.client.seconds = 1
    for urls, options, status, words in (
        ([server.serve("/broken", b"private", 500)], {}, 502, "500"),
        ([server.route("/garbage", Raw([b"private\r\n"]))], {}, 502, "not valid HTTP"),
        ([server.serve("/slow", FEED, delay=5)], {}, 504, "seconds"),
        ([server.serve("/other", b"<a>private</a>")], {}, 422, "not a feed"),
        (["ftp://example.com/"], {}, 400, "http and https"),
        ([f"{server.origin}/{number}" for number in range(21)], {}, 400, "limit is 20"),
        ([f"{server.origin}/unasked"], {"limit": "many"}, 400, "whole number"),
        ([f"{server.origin}/unasked"], {"to": "pdf"}, 400, "not a format"),
    ):
        response = get(client, *urls, **options)
        assert (response.status_code, words in response.json["detail"]) == (status, True)
        assert b"private" not in response.data
    assert len(server.requests) == 4


@pytest.mark.parametrize("route", ["/convert", "/convert/link", "/validate", "/discover", "/preview"])
def test_the_owners_allowance_is_not_the_publics(server, monkeypatch, route):
    monkeypatch.setenv("FEEDHUB_FETCH_ALLOW", "127.0.0.1")
    response = create_app().test_client().get(route, query_string={"url": server.serve("/feed", FEED), "to": "atom"})
    assert (response.status_code, server.requests) == (403, [])
    assert "FEEDHUB_PUBLIC_FETCH_ALLOW" in response.text


def test_a_client_pays_only_for_the_upstream_requests_that_it_causes(client, server):
    url = server.serve("/feed", FEED)
    for batch in range(6):
        assert get(client, *(f"{url}?{batch}-{number}" for number in range(20))).status_code == 200
    refused = get(client, f"{url}?new")
    assert (refused.status_code, "Retry-After" in refused.headers, len(server.requests)) == (429, True, 120)
    assert get(client, f"{url}?0-0").status_code == 200
    client.environ_base["REMOTE_ADDR"] = "127.0.0.2"
    assert get(client, f"{url}?new").status_code == 200
