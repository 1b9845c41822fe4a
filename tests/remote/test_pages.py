"""Pages in place of feeds, `/discover`, `/preview` and the address builder."""

from lxml import html

from tests.support.articles import article, feed_of, titles

BROWSER = {"Accept": "text/html"}


def page(*paths):
    links = "".join(f'<link rel="alternate" type="application/rss+xml" title="{p}" href="/{p}">' for p in paths)
    return f'<!doctype html><link rel="alternate" type="application/json" href="/api">{links}<p>private'


def test_discovery_lists_the_pages_feeds_and_the_sites(client, server):
    listed = '<outline text="A" xmlUrl="/a"/><outline text="B" xmlUrl="/b"/><outline xmlUrl="javascript:x"/>'
    server.serve("/myPublicFeeds.opml", f"<opml><body>{listed}</body></opml>")
    feeds = client.get("/discover", query_string={"url": server.serve("/blog/post", page("a"))}).json["feeds"]
    assert [(feed["url"], feed["found_in"]) for feed in feeds] == [
        *[(f"{server.origin}/a", "page"), (f"{server.origin}/b", "opml")]
    ]


def test_discovery_of_a_feed_gives_itself(client, server):
    url = server.serve("/a", feed_of(article("a")))
    assert [feed["title"] for feed in client.get("/discover", query_string={"url": url}).json["feeds"]] == ["Notes"]
    assert url in client.get("/discover", query_string={"url": url}, headers=BROWSER).text


def test_a_page_stands_for_its_only_feed(client, server):
    server.serve("/a", feed_of(article("a")))
    query = {"url": server.serve("/", page("a")), "to": "json"}
    assert titles(client.get("/convert", query_string=query).data) == ["a"]
    assert client.get("/validate", query_string=query).json["format"] == "rss2"


def test_a_page_with_several_feeds_offers_the_choice(client, server):
    server.serve("/b", feed_of(article("b")))
    query = {"url": server.serve("/", page("a", "b")), "to": "atom"}
    for route in ("/convert", "/validate"):
        response = client.get(route, query_string=query)
        assert (response.status_code, [feed["title"] for feed in response.json["feeds"]]) == (422, ["a", "b"])
    choices = html.fromstring(client.get("/convert", query_string=query, headers=BROWSER).text)
    assert titles(client.get("/convert" + choices.xpath("//main//a/@href")[1]).data) == ["b"]


def test_a_page_with_no_feed_is_named_and_not_passed_on(client, server):
    response = client.get("/preview", query_string={"url": server.serve("/", "<html><p>private")})
    assert (response.status_code, "HTML page" in response.text, "private" in response.text) == (422, True, False)


def test_a_preview_is_sanitised_loads_nothing_and_is_not_indexed(client, server):
    body = '<p onclick="a()" style="background:url(b)">Hello<img src="c"><script>d</script><a href="javascript:e">f</a>'
    more = f"<description><![CDATA[{body}]]></description>"
    url = server.serve("/a", feed_of(article("&lt;script&gt;", link="javascript:g", more=more)))
    response = client.get("/preview", query_string={"url": url})
    [entry] = html.fromstring(response.text).xpath("//article")
    assert "noindex" in response.headers["X-Robots-Tag"]
    assert entry.xpath("string(h2)") == "<script>"
    assert entry.xpath("string(div)") == "Hellof"
    assert entry.xpath(".//img | .//script | .//@onclick | .//@style | .//@href") == []


def test_the_form_builds_an_address_that_gives_what_it_previews(client, server):
    [form] = html.fromstring(client.get("/convert").text).xpath("//form[@method='get']")
    url = server.serve("/a?x=1&y=2", feed_of(article("green beans"), article("peas")))
    fields = [*form.form_values(), ("url", url), ("include", "green beans")]
    built = html.fromstring(client.get(form.action.partition("#")[0], query_string=fields).text)
    assert built.xpath("//article/h3//text()") == ["green beans"]
    assert titles(client.get(built.get_element_by_id("address").value).data) == ["green beans"]


def test_an_old_copy_of_a_page_that_gives_no_feed_is_noted_only_as_failed(client, server, pass_minutes):
    urls = [server.serve("/a", feed_of(article("a"))), server.serve("/", page("a", "b"))]
    query = {"url": urls, "to": "atom", "report": "1"}
    client.get("/convert", query_string=query)
    server.serve("/", status=503)
    pass_minutes(6)
    notes = client.get("/convert", query_string=query | {"to": "rss2"}).json["notes"]
    assert [note["code"] for note in notes if note["code"].startswith("source-")] == ["source-failed"]
