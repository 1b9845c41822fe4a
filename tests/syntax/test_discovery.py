from feedhub.syntax.discovery import advertised_feeds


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
        ("https://example.com/api", None),
    ]


def test_an_empty_page_has_none():
    assert advertised_feeds(b"", "https://example.com/") == []
