"""`GET /convert?url=`"""

import threading

import pytest

import feedhub
from feedhub.site.profile import ProfileChanges
from feedhub.web import remote_feeds
from feedhub.web.app import create_app
from tests.support.articles import article, feed_of, titles
from tests.support.loopback import Raw
from tests.support.sources import opml

FEED = feed_of(article("a"))


def get(client, *urls, headers=None, **options):
    return client.get("/convert", query_string={"url": urls, "to": "atom", **options}, headers=headers)


def test_the_feed_is_ours_and_its_links_resolve_against_the_final_url(client, server):
    push = (
        '<atom:link rel="self" href="https://example.com/feed"/><atom:link rel="hub" href="https://example.com/hub"/>'
        '<cloud domain="example.com" port="80" path="/" registerProcedure="" protocol="http-post"/>'
        '<new-feed-url xmlns="http://www.itunes.com/dtds/podcast-1.0.dtd">https://example.com/new</new-feed-url>'
        '<new-feed-url xmlns="http://www.google.com/schemas/play-podcasts/1.0">https://example.com/new</new-feed-url>'
        '<complete xmlns="http://purl.org/syndication/history/1.0"/>'
    )
    server.serve("/new/feed", feed_of(article("a", link="a"), channel=push))
    url = server.redirect("/old", "/new/feed", 302).replace("//", "//name:secret@")
    feed = feedhub.parse(get(client, url, to="rss2").data)
    assert feed.entries[0].link() == f"{server.origin}/new/a"
    assert (feed.link("hub"), feed.cloud, feed.link("via")) == (None, None, "https://example.com/feed")
    assert (feed.itunes.new_feed_url, feed.googleplay.new_feed_url, bool(feed.fh.complete)) == (None, None, False)
    assert client.get(feed.link("self")).data == get(client, url, to="rss2").data


@pytest.mark.parametrize("to", ["atom", "rss2", "rss1", "json"])
def test_a_password_never_enters_the_output(client, server, to):
    urls = [server.serve(f"/@{name}", feed_of(article(name, link=name, guid="1"))) + "?tag[]=x" for name in "ab"]
    urls = [url.replace("//", "//me:se%2Fcret@") for url in (*urls, f"{server.origin}/gone")]
    listed = server.serve("/list", opml(*urls)).replace("//", "//me:se%2Fcret@")
    for given in urls[:1], urls, [listed]:
        response = get(client, *given, to=to, report="1")
        assert (response.status_code, "cret" in response.text) == (200, False)
        assert feedhub.validate(response.json["body"].encode()).having("error") == []
    assert "%40a" in get(client, urls[0], to=to).text


def test_a_forged_host_changes_no_one_elses_answer(client, server):
    url = server.serve("/feed", FEED)
    assert b"forged.example" in get(client, url, headers={"Host": "forged.example"}).data
    assert b"forged.example" not in get(client, url).data


def test_an_unchanged_source_is_revalidated_after_five_minutes_and_not_converted_again(
    client, server, pass_minutes, monkeypatch
):
    url = server.serve("/feed", FEED, headers={"ETag": '"1"', "Cache-Control": "no-store"})
    tag = {"If-None-Match": get(client, url).headers["ETag"]}
    with monkeypatch.context() as patch:
        patch.setattr(remote_feeds, "answer_in_worker", None)
        for minutes, statuses in ((4.9, [200]), (0.2, [200, 304])):
            pass_minutes(minutes)
            assert get(client, url, headers=tag).status_code == 304
            assert [request.status for request in server.requests] == statuses
    server.serve("/feed", feed_of(article("b")), headers={"ETag": '"2"'})
    pass_minutes(5)
    assert titles(get(client, url, headers=tag).data) == ["b"]


@pytest.mark.parametrize(
    ("status", "headers", "minutes"),
    [(200, {"Cache-Control": "max-age=3600"}, 60), (429, {"Retry-After": "1800"}, 30), (500, {}, 5)],
)
def test_the_publisher_sets_the_pace_whatever_is_asked(client, server, pass_minutes, status, headers, minutes):
    url = server.serve("/feed", FEED, status, headers)
    get(client, url)
    pass_minutes(minutes - 1)
    get(client, f"{url}#again", to="rss1", limit="1", headers={"Cache-Control": "no-cache"})
    client.get("/preview", query_string={"url": url})
    assert len(server.requests) == 1
    pass_minutes(2)
    get(client, url)
    assert len(server.requests) == 2


def test_copies_stay_off_the_disk(client, server, data_dir):
    assert get(client, server.serve("/feed", FEED)).status_code == 200
    assert not any(b"All notes" in path.read_bytes() for path in data_dir.rglob("*") if path.is_file())


def test_a_merge_is_the_same_while_a_source_fails(client, server, pass_minutes):
    urls = [server.serve(f"/{name}", feed_of(article(name), name=name)) for name in "ab"]
    before = get(client, *urls)
    server.serve("/b", status=503)
    pass_minutes(6)
    assert get(client, *urls, headers={"If-None-Match": before.headers["ETag"]}).status_code == 304
    [note] = (note for note in get(client, *urls, report="1").json["notes"] if note["code"] == "source-stale")
    assert (note["place"], "503" in note["message"]) == (urls[1], True)


def test_a_remembered_failure_has_retry_after_and_a_410_is_passed_on(client, server, pass_minutes):
    url = server.serve("/feed", status=503)
    get(client, url)
    pass_minutes(2)
    response = get(client, url)
    assert (response.status_code, 170 < int(response.headers["Retry-After"]) <= 180) == (502, True)
    assert get(client, server.serve("/old", status=410)).status_code == 410


def test_an_oversized_feed_or_merge_gives_413(client, server, monkeypatch):
    monkeypatch.setenv("FEEDHUB_MAX_DOCUMENT_BYTES", "10000")
    halves = [server.serve(f"/{name}", FEED + b" " * 6000) for name in "ab"]
    for urls in [server.serve("/feed", FEED + b" " * 10_000)], halves:
        response = get(client, *urls)
        assert (response.status_code, "10,000 bytes" in response.json["detail"]) == (413, True)


def test_sources_are_fetched_in_parallel_and_one_failure_leaves_a_note(client, server):
    urls = [server.serve(f"/{name}", feed_of(article(name, day)), delay=0.3) for day, name in enumerate("ab", 1)]
    report = get(client, *urls, f"{server.origin}/gone", report="1").json
    assert (titles(report["body"].encode()), server.most_active) == (["b", "a"], 2)
    assert "404" in next(note["message"] for note in report["notes"] if note["code"] == "source-failed")


def test_failures_name_their_cause(app, client, server):
    app.extensions["Fetcher"].client.seconds = 1
    for urls, options, status, words in (
        ([server.serve("/broken", b"private", 500)], {}, 502, "500"),
        ([server.route("/garbage", Raw([b"private\r\n"]))], {}, 502, "not valid HTTP"),
        ([server.serve("/slow", FEED, delay=5)], {}, 504, "seconds"),
        ([server.serve("/other", b"<a>private</a>")], {}, 422, "not a feed"),
        (["ftp://example.com/"], {}, 400, "http and https"),
        ([f"{server.origin}/{number}" for number in range(21)], {}, 400, "limit is 20"),
        ([f"{server.origin}/unasked"], {"limit": "many"}, 400, "limit"),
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


def test_a_client_pays_only_for_the_upstream_requests_that_it_causes(client, server, pass_minutes):
    url = server.serve("/feed", FEED)
    for batch in range(6):
        assert get(client, *(f"{url}?{batch}-{number}" for number in range(20))).status_code == 200
    refused = get(client, f"{url}?new")
    assert (refused.status_code, "Retry-After" in refused.headers, len(server.requests)) == (429, True, 120)
    assert get(client, f"{url}?0-0", f"{url}?new").status_code == 200
    client.environ_base["REMOTE_ADDR"] = "127.0.0.2"
    assert get(client, f"{url}?new").status_code == 200
    pass_minutes(6)
    assert get(client, *(f"{url}?again-{number}" for number in range(20))).status_code == 200
    assert {get(client, f"{url}?{batch}-{number}").status_code for batch in range(6) for number in range(20)} == {200}
    assert len(server.requests) == 121 + 120


def test_a_password_that_the_feed_repeats_stays_out_of_the_output(client, server):
    url = f"{server.origin}/feed".replace("//", "//desk:private@")
    server.serve("/feed", feed_of(channel=f'<link xmlns="http://www.w3.org/2005/Atom" rel="self" href="{url}"/>'))
    answer = get(client, url)
    assert (answer.status_code, "private" in answer.text) == (200, False)


def test_validation_keeps_a_pause_that_a_subscription_was_asked_for(client, server):
    url = server.serve("/feed", status=429, headers={"Retry-After": "600"})
    get(client, url)
    assert (client.get("/validate", query_string={"url": url}).status_code, len(server.requests)) == (502, 1)


def test_a_new_public_address_reaches_the_self_link_of_an_unchanged_feed(app, client, server, pass_minutes):
    url = server.serve("/feed", FEED, headers={"ETag": '"1"'})
    assert feedhub.parse(get(client, url).data).link("self").startswith("http://localhost/convert?")
    app.extensions["Site"].change_profile(ProfileChanges(public_address="https://example.org"))
    pass_minutes(6)
    assert feedhub.parse(get(client, url).data).link("self").startswith("https://example.org/convert?")
    assert server.requests[-1].headers["User-Agent"].endswith("(+https://example.org/sources)")


def test_a_database_that_does_not_answer_holds_up_no_subscription(app, client, server, monkeypatch):
    site, released = app.extensions["Site"], threading.Event()
    site.change_profile(ProfileChanges(public_address="https://example.org"))
    get(client, server.serve("/first", FEED))
    for name in "revision", "reading":
        monkeypatch.setattr(site.database, name, lambda: released.wait(60))
    answer = get(client, server.serve("/second", FEED))
    released.set()
    assert feedhub.parse(answer.data).link("self").startswith("https://example.org/convert?")
