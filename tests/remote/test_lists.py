"""Subscription lists as input."""

import gzip

import pytest
from click.testing import CliRunner

import feedhub
from feedhub.cli import main
from tests.support.articles import article, feed_of, titles
from tests.support.loopback import Server


def blogroll(*urls):
    outlines = "".join(f'<outline text="A blog" xmlUrl="{url}"/>' for url in urls)
    head = "<head><title>Gardens</title></head>"
    return f'<opml version="2.0">{head}<body><outline text="All">{outlines}</outline></body></opml>'.encode()


def blogs(server, count):
    return [server.serve(f"/{n}", feed_of(article(f"post {n}", n % 28 + 1), name=f"Blog {n}")) for n in range(count)]


def get(client, *urls, to="atom", **options):
    return client.get("/convert", query_string={"url": urls, "to": to, **options})


def convert(*arguments):
    return CliRunner().invoke(main, ["convert", *map(str, arguments)])


def test_a_blogroll_becomes_one_feed(client, server, pass_minutes):
    first, second, third = blogs(server, 3)
    page = server.serve("/", f'<html><a href="{second}">RSS</a>')
    url = server.serve("/list", blogroll(first, "/0", page, f"{server.origin}/gone", "/list", "file:///feed.xml"))
    report = get(client, url, report="1").json
    feed = feedhub.parse(report["body"].encode())
    assert (str(feed.title), titles(report["body"].encode())) == ("Gardens", ["post 1", "post 0"])
    assert [note["place"] for note in report["notes"] if note["code"] == "source-failed"] == [
        f"{server.origin}/gone",
        url,
        "file:///feed.xml",
    ]
    server.serve("/list", blogroll(third))
    pass_minutes(6)
    later = feedhub.parse(get(client, url).data)
    assert (later.id, str(later.title), str(later.entries[0].source.title)) == (feed.id, "Gardens", "Blog 2")
    assert titles(get(client, url, first).data) == ["post 2", "post 0"]


def test_the_server_takes_a_hundred_feeds(client, server):
    urls = blogs(server, 101)
    refused = get(client, server.serve("/long", blogroll(*urls)))
    assert (refused.status_code, "limit is 100" in refused.json["detail"], len(server.requests)) == (413, True, 1)
    assert len(titles(get(client, server.serve("/list", blogroll(*urls[:100]))).data)) == 100


def test_a_posted_list_or_one_that_stays_a_list_causes_no_fetch(client, server):
    listed = blogroll(*blogs(server, 2))
    assert client.post("/convert?to=atom", data=listed).status_code == 422
    urls = [server.serve("/a", listed), server.serve("/b", blogroll("/1", "/2"))]
    [folder] = feedhub.parse_subscriptions(get(client, *urls, to="opml").data).outlines
    assert [outline.xml_url for outline in folder.children] == [f"{server.origin}/{n}" for n in range(3)]
    assert sorted(request.path for request in server.requests) == ["/a", "/b"]


def test_an_empty_list_is_named(client, server):
    response = get(client, server.serve("/list", blogroll()))
    assert (response.status_code, "no feed" in response.json["detail"]) == (422, True)


def test_listed_feeds_pass_the_address_guard(client, server, tmp_path):
    with Server("127.0.0.2") as forbidden:
        url = server.serve("/list", listed := blogroll(*blogs(forbidden, 1)))
        (tmp_path / "list.opml").write_bytes(listed)
        assert get(client, url).status_code == 403
        for name in url, tmp_path / "list.opml":
            result = convert(name, "--to", "atom")
            assert (result.exit_code, "FEEDHUB_FETCH_ALLOW" in result.stderr) == (1, True)
        assert not forbidden.requests


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_command_line_takes_any_number(server, tmp_path, monkeypatch, pack):
    monkeypatch.setenv("FEEDHUB_FETCH_ALLOW", "127.0.0.1")
    (tmp_path / "list.opml").write_bytes(pack(blogroll(*blogs(server, 300))))
    server.serve("/0", pack(feed_of(article("packed"))))
    result = convert(tmp_path / "list.opml", "--to", "json")
    assert (len(titles(result.stdout_bytes)), len(server.requests), server.most_active <= 2) == (300, 300, True)


def test_the_command_line_merges_lists_without_fetching(server, tmp_path):
    urls = blogs(server, 3)
    (tmp_path / "a.opml").write_bytes(blogroll(*urls[:2]))
    (tmp_path / "b.opml").write_bytes(blogroll(*urls[1:]))
    result = convert(tmp_path / "a.opml", tmp_path / "b.opml", "--to", "opml")
    [folder] = feedhub.parse_subscriptions(result.stdout_bytes).outlines
    assert ([outline.xml_url for outline in folder.children], server.requests) == (urls, [])


def test_a_listed_or_advertised_feed_is_asked_for_byte_for_byte(client, server):
    query = "?tag[]=a|b%5b"
    listed, advertised = (url + query for url in blogs(server, 2))
    page = server.serve("/", f'<html><link rel="alternate" type="application/rss+xml" href="{advertised}">')
    assert titles(get(client, server.serve("/list", blogroll(listed, page))).data) == ["post 1", "post 0"]
    assert {f"/0{query}", f"/1{query}"} <= {request.path for request in server.requests}


def test_merged_lists_keep_one_spelling_of_an_address():
    lists = [blogroll(f"https://example.com/?tag{brackets}=x") for brackets in ("[]", "%5B%5D")]
    merged = feedhub.parse_subscriptions(feedhub.merge(lists, "opml").body)
    assert [one.xml_url for one in merged.walk() if one.xml_url] == ["https://example.com/?tag[]=x"]
