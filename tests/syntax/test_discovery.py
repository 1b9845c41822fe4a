import pytest

from feedhub.syntax.discovery import advertised_feeds, kind_of, without_comments


def test_feeds_are_found_however_they_are_spelt():
    page = """<meta charset="windows-1255"><base href="/blog/">
        <link rel=alternate type="application/json" href="/api">
        <LINK REL="Home  Alternate" TYPE="Application/RSS+XML; charset=utf-8" HREF=" feed?a=1&amp;b=2 " title="גן">
        <link rel="alternate" type="application/rss+xml" href="/blog/feed?a=1&b=2">
        <link rel="alternate" type="application/rdf+xml" href="//example.org/rdf">
        <link rel="alternate" type="application/atom+xml" href="javascript:x">
        <link rel="alternate" type="application/atom+xml"><link rel="alternate" hreflang="de" href="/de">
        <link rel="alternates" type="application/rss+xml" href="/no">
        <!-- <link rel="alternate" type="application/rss+xml" href="/no"> -->
        <body><link rel="alternate" type="application/feed+json" href="feed.json">"""
    assert [(feed.url, feed.title) for feed in advertised_feeds(page.encode("cp1255"), "https://example.com/")] == [
        ("https://example.com/blog/feed?a=1&b=2", "גן"),
        ("https://example.org/rdf", None),
        ("https://example.com/blog/feed.json", None),
    ]


def test_an_empty_page_has_none():
    assert advertised_feeds(b"", "https://example.com/") == []


def found(markup):
    feeds = without_comments(advertised_feeds(markup.encode(), "https://example.com/"))
    return [feed.url.removeprefix("https://example.com") for feed in feeds]


def link(href, title="", media_type="application/rss+xml"):
    return f'<link rel="alternate" type="{media_type}" href="{href}" title="{title}">'


@pytest.mark.parametrize(
    "anchor",
    [
        '<a rel="alternate" type="application/atom+xml" href="{}/news">News</a>',
        '<a rel="alternate" type="text/xml" href="{}/news">News</a>',
        '<a href="{}/news"><b> RSS</b> feed</a>',
        *(
            f'<a href="{{}}{path}">Follow</a>'
            for path in ("/feed/", "/rss.xml", "/a.atom", "/index.xml", "/?feed=rss2")
        ),
    ],
)
def test_a_link_in_the_body_counts_where_the_head_names_no_feed(anchor):
    others = """<a rel="alternate" hreflang="de" href="/de">Deutsch</a> <a href="/sitemap.xml">Map</a>
        <a href="/tag/rss/">RSS</a> <a href="/feedback">Write</a> <a href="https://example.org/feed/">A friend</a>"""
    body = link("/api", media_type="application/json") + others + anchor.format("")
    assert found(body) == [anchor.split("{}")[1].split('"')[0]]
    assert found(link("/head") + body) == ["/head"]


def test_a_generic_type_is_the_last_resort():
    assert found(link("/feed.json", media_type="application/json")) == ["/feed.json"]


@pytest.mark.parametrize(
    ("links", "expected"),
    [
        ([("/comments/feed/", ""), ("/feed/", "")], ["/feed/"]),
        ([("/?feed=rss2", ""), ("/?feed=comments-rss2", "")], ["/?feed=rss2"]),
        ([("/feed/", "No Comments » Feed"), ("/roses/feed/", "No Comments » Roses-Kommentar-Feed")], ["/feed/"]),
        ([("/news", "News"), ("/opinion", "Commentary")], ["/news", "/opinion"]),
        ([("/comments/feed/", "")], ["/comments/feed/"]),
    ],
)
def test_posts_are_taken_before_comments(links, expected):
    assert found("".join(link(*one) for one in links)) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("<!-- a -->\n<OPML version='2.0'>", "list"),
        ("<b>Warning</b>: a fault<rss><title><![CDATA[<opml>", "feed"),
        ('{"version": "https://jsonfeed.org/version/1.1"', "feed"),
        ("<!DOCTYPE html><textarea><rss>", "page"),
        ('{"error": "down"}', "other"),
    ],
)
def test_the_kind_of_a_document_shows_at_its_start(text, kind, encoding):
    assert kind_of(text.encode(encoding)) == kind
