"""A fix must not lose text, change a meaning or invent a fact."""

import pytest

import feedhub
from feedhub.cli.linter.files import is_feed
from tests.support.documents import atom, rss

DECLARATION = b'<?xml version="1.0"?>'


def item(inner):
    return rss(f"<title>One</title>{inner}").removeprefix(DECLARATION)


@pytest.mark.parametrize(
    "document",
    [
        item("<link>{{ post.url }}</link><pubDate>{{ post.date }}</pubDate><author>{{ post.author }}</author>"),
        b"---\nlayout: none\n---\n" + DECLARATION + item(""),
        item("<description>Intro <b>bold</b> rest"),
        item("<description>Close with </item> ok</description>"),
        atom('<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>A <em>b</em> c<p>d</div></content>'),
        b'<opml version="2.0"><head/><body><outline text="A"><outline text="a" xmlUrl="https://example.com/"></outline>'
        b'<outline text="B"/></body></opml>',
        item('<guid isPermaLink="true">/p/1</guid>'),
        *(item(f"<link>{link}</link>") for link in ("example.de", "https://exa mple.com/", r"C:\a\b.html")),
    ],
)
def test_what_has_no_one_right_answer_stays(document):
    result = feedhub.fix(document)
    assert (result.body, result.report.valid) == (document, False)


@pytest.mark.parametrize("kept", [b"<!-- Copyright -->", b'<?xml-stylesheet href="a.xsl"?>'])
def test_comments_and_stylesheets_move_behind_the_declaration(kept):
    fixed = feedhub.fix(b"Notice " + kept + b"\r\n" + DECLARATION + b"\r\n" + item("") + b"junk<!-- End -->").body
    assert fixed == DECLARATION + b"\r\n" + kept + b"\r\n" + item("") + b"<!-- End -->"


@pytest.mark.parametrize(
    ("document", "text"),
    [
        (item("<description><p>Use &lt;script&gt; tags<br>to run</p></description>"), "Use <script> tags to run"),
        (atom("<content><p>Hello<br>there</p></content>"), "Hello there"),
        (atom('<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">a<br>b</div></content>'), "a b"),
    ],
)
def test_a_body_reads_the_same_before_and_after(document, text):
    fixed = feedhub.fix(document).body
    assert [feedhub.parse(data).entries[0].text for data in (document, fixed)] == [text, text]
    assert fixed != document


def test_a_wrapped_link_is_joined_and_a_name_is_kept():
    fixed = feedhub.fix(item("<link>https://example.com/long/\n    path.html</link><author>Nil</author>")).body
    [entry] = feedhub.parse(fixed).entries
    assert (entry.url, entry.authors[0].name) == ("https://example.com/long/path.html", "Nil")


def test_half_an_emoji_in_a_url_is_a_finding():
    document = (
        rb'{"version": "https://jsonfeed.org/version/1.1", "title": "A", "feed_url": "https://example.com/\ud83d"}'
    )
    assert "bad-url" in {finding.code for finding in feedhub.fix(document).remaining}


@pytest.mark.parametrize(
    ("inside", "expected"), [("<title>{{ site.title }}</title>", False), ("<item>{% raw %}", True)]
)
def test_a_template_is_no_feed_but_an_article_may_quote_one(tmp_path, inside, expected):
    (tmp_path / "feed.xml").write_bytes(DECLARATION + f"<rss><channel>{inside}".encode())
    assert is_feed(str(tmp_path / "feed.xml")) == expected


def test_a_patch_names_a_file_with_a_space():
    assert feedhub.fix(item("<category>a & b</category>")).diff().unified("a b.xml").startswith(b"--- a/a b.xml\t\n")
