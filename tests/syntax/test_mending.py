"""Faults that hide a feed or its entries, and the exact spans that mend them."""

import gzip
import html
import re

import pytest

import feedhub
from feedhub.errors import DocumentError, LimitExceeded, NotAFeed
from feedhub.syntax.document import load
from tests.support.documents import note_codes, rss, sample

FEEDS = ["podcast.rss", "gina.atom"]


def split(name):
    """The declaration, and the rest."""
    declaration, end, rest = sample(name).decode().partition("?>")
    return declaration + end, rest


def prefixed(text, prefix):
    return re.sub(r"<(/?)(\w+)(?=[\s>/])", rf"<\1{prefix}:\2", re.sub(r' xmlns="[^"]*"', "", text, count=1))


def before_last_entry(text, addition):
    position = max(text.rfind("<item"), text.rfind("<entry"))
    return text[:position] + addition + text[position:]


@pytest.mark.parametrize("name", FEEDS)
@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda head, feed: f"<html><head></head><body>{feed}</body></html>", "wrapped-in-html"),
        (lambda head, feed: f"<html><body>{head}{feed}</body></html>", "wrapped-in-html"),
        (lambda head, feed: f"{head}<!DOCTYPE html><script>a<b</script><p>Cached{feed}", "wrapped-in-html"),
        (lambda head, feed: f"<html><body><pre>{html.escape(head + feed)}</pre></body></html>", "wrapped-in-html"),
        (lambda head, feed: f"<response><data>{feed}</data></response>", "junk-before-root"),
        (lambda head, feed: '<?xml?xml version="1.0"??>' + prefixed(feed, "rss"), "bad-declaration"),
        (lambda head, feed: '<?xml version="1.0"' + prefixed(feed, "a10"), "undeclared-prefix"),
        (lambda head, feed: prefixed(feed, "rss").replace("rss:rss", "rss"), "undeclared-prefix"),
        (lambda head, feed: f"<!doctype rss>{feed}", "junk-before-root"),
        (lambda head, feed: feed.rstrip().removesuffix(">"), "unexpected-end-tag"),
        (lambda head, feed: feed.replace(" xml", " @ xml", 1), "bad-attribute"),
        (lambda head, feed: f"<?= $header ?>{feed}", "junk-before-root"),
        (lambda head, feed: f"{head}<!-- generated {feed}", "unclosed-comment"),
        (lambda head, feed: before_last_entry(feed, "<!-- draft\n"), "unclosed-comment"),
        (lambda head, feed: before_last_entry(feed, "<!-- draft\n") + "<!-- cached -->", "unclosed-comment"),
        (lambda head, feed: before_last_entry(feed, "<!-- a <!-- b --> <item/> -->"), "bad-comment"),
        (lambda head, feed: feed.replace("<title>", "<title><![CDATA[", 1), "unclosed-cdata"),
        (lambda head, feed: re.sub("<title>(.*?)<", r"<title><![CDATA[\1]]&gt;<", feed, count=1), "unclosed-cdata"),
        (lambda head, feed: feed.replace("</title>", "</ title>"), "unexpected-end-tag"),
        (lambda head, feed: feed.replace("</title>", "</title"), "unexpected-end-tag"),
    ],
)
def test_a_spoilt_feed_reads_as_the_clean_one(name, spoil, code):
    document = spoil(*split(name)).encode()
    assert feedhub.parse(document) == feedhub.parse(sample(name))
    assert code in note_codes(document)
    assert not feedhub.validate(document).valid


@pytest.mark.parametrize("pattern", ["<channel.*</channel>", "<item.*</item>"])
def test_entries_with_no_root_are_read(pattern):
    document = re.search(pattern, split("podcast.rss")[1], re.S)[0].encode()
    assert feedhub.parse(document).entries == feedhub.parse(sample("podcast.rss")).entries
    assert "missing-root" in note_codes(document)


def test_a_doctype_that_includes_htmls_entities_costs_no_extension():
    feed = split("podcast.rss")[1].replace("–", "&ndash;")
    document = f'<!DOCTYPE rss [<!ENTITY % latin SYSTEM "latin.ent">\n%latin;]>{feed}'.encode()
    assert feedhub.parse(document) == feedhub.parse(sample("podcast.rss"))
    assert "external-entity" in note_codes(document)


def test_an_entry_left_open_is_kept_when_the_next_one_is_cut_off():
    document = b"<rss><channel><item><title>Beans</title><item><title>Pe"
    assert [str(entry.title) for entry in feedhub.parse(document).entries] == ["Beans"]
    assert "salvaged" not in note_codes(document)


def test_entries_after_the_root_are_read():
    document = before_last_entry(split("podcast.rss")[1], "</channel></rss>").encode()
    assert feedhub.parse(document) == feedhub.parse(sample("podcast.rss"))
    assert "entries-after-root" in note_codes(document)


def test_a_feed_that_went_through_an_html_parser():
    page = b"""<html><head></head><body><rss version="2.0"><channel><title><!--[CDATA[Garden]]--></title>
    <item><title>Beans</title><link>https://example.com/1
    <description><!--[CDATA[<p-->Sow.<br>]]&gt;</description></item></channel></rss></body></html>"""
    feed = feedhub.parse(page)
    [entry] = feed.entries
    assert (feed.title, entry.url, entry.summary.value) == ("Garden", "https://example.com/1", "<p>Sow.<br>")


@pytest.mark.parametrize(
    "page",
    [
        '<html><head><link rel="alternate" href="/feed"></head><body><pre>{feed}</pre></body></html>',
        "<html><body><p>" + "How to write a feed. " * 20 + "</p><pre>{feed}</pre></body></html>",
        "<html><body><textarea>{feed}</textarea><br></body></html>",
        "<catalog><item><title>Spade</title><price>9</price></item></catalog>",
    ],
)
def test_a_document_that_only_shows_a_feed_is_none(page):
    with pytest.raises(NotAFeed):
        feedhub.parse(page.format(feed=rss("<title>Beans</title>").decode()).encode())


@pytest.mark.parametrize(
    "body",
    [
        "<p>Check a[b[0]]> 1 & then <b>sow</b>.</p>",
        "a]]></b> b]]> c",
        "<script>//<![CDATA[\nsow()\n//]]></script><p>Sow & wait.</p>",
    ],
)
def test_the_end_of_cdata_inside_cdata_is_text(body):
    document = rss(f"<description><![CDATA[{body}]]></description></item><item><title>Peas</title>")
    assert [entry.summary and entry.summary.value for entry in feedhub.parse(document).entries] == [body, None]
    assert "cdata-end-in-cdata" in note_codes(document)


def test_sound_cdata_stays_in_a_document_that_is_mended():
    quoted = "<![CDATA[<description><![CDATA[a]]]]><![CDATA[></description>]]>"
    root = load(rss(f"<title>Q&A</title><description>{quoted}</description>")).root
    assert root.findtext(".//item/description") == "<description><![CDATA[a]]></description>"


@pytest.mark.parametrize(
    ("faulty", "fixed"),
    [
        ("\n<?xml version='1.0'?><rss>a & b&nbsp;\x08</rss>", "<?xml version='1.0'?><rss>a &amp; b&#160;</rss>"),
        ("<?xml encoding=utf-8 ?>\n<rss/>", '<?xml version="1.0" encoding="utf-8"?>\n<rss/>'),
        ("<rss>\n<a\n  b = 'c'\n  d=e /></rss>", "<rss>\n<a\n  b = 'c'\n  d=\"e\" /></rss>"),
        ("<rss><!-- a -- b --></rss>junk", "<rss><!-- a - - b --></rss>"),
        ("<rss><title>a<br>b</title></rss>", "<rss><title>a&lt;br>b</title></rss>"),
        ('{"a": ["b\nc",],}', '{"a": ["b\\nc"]}'),
    ],
)
def test_repairs_are_exact_spans_of_the_source(faulty, fixed):
    for repair in sorted(load(faulty.encode()).repairs, key=lambda repair: -repair.offset):
        faulty = faulty[: repair.offset] + repair.replacement + faulty[repair.end :]
    assert faulty == fixed


@pytest.mark.parametrize(
    "faulty",
    ["<rss>&what;</rss>", '<rss a="1" a="2"/>', "<rss a/>", "<rss><x:a/></rss>", "<rss><!-- a </rss>", "<rss><a>b"],
)
def test_a_guess_has_no_replacement(faulty):
    assert [repair.replacement for repair in load(faulty.encode()).repairs] == [None]


def test_comments_leave_the_text_whole_and_are_listed():
    document = load(b'<?xml-stylesheet href="a.css"?><rss><a>b<!-- c -->d<?e f?></a></rss>')
    assert (document.root[0].text, len(document.root[0]), document.stylesheets) == ("bd", 0, ['href="a.css"'])
    assert document.dropped == [("comment-dropped", "/rss/a", "c"), ("instruction-dropped", "/rss/a", "e f")]


def test_what_feedparser_salvages_keeps_its_text():
    document = sample("gina.atom").replace(b"<entry", b'<a xml:id="1 2"/><entry', 1)
    salvaged, clean = feedhub.parse(document), feedhub.parse(sample("gina.atom"))
    assert "salvaged" in note_codes(document)
    assert [(str(e.title), e.date) for e in salvaged.entries] == [(str(e.title), e.date) for e in clean.entries]


def test_a_gzip_file_is_unpacked_within_the_limit(monkeypatch):
    packed = gzip.compress(sample("podcast.rss"))
    assert feedhub.parse(packed) == feedhub.parse(sample("podcast.rss"))
    with pytest.raises(DocumentError, match="gzip file is damaged"):
        feedhub.parse(packed[:-20])
    monkeypatch.setenv("FEEDHUB_MAX_DOCUMENT_BYTES", str(len(packed)))
    with pytest.raises(LimitExceeded):
        feedhub.parse(packed)
