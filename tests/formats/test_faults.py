"""Faults of real feeds that must give the right value, and a note."""

import json
from datetime import UTC, datetime

import pytest

import feedhub
from feedhub.model import Category, Link, Person, Text
from feedhub.syntax.namespaces import URIS
from tests.support.documents import XML_FORMATS, atom, first_entry, note_codes, rss, select

POST = "https://example.com/posts/beans/"
PICTURE = "&lt;img src='cover.jpg'>"
STRAY = 'xmlns="http://example.org/i18n"'
SELF = '<atom:link rel="self" href="https://example.com/feeds/all.xml"/>'


@pytest.mark.parametrize(
    ("document", "folder"),
    [
        (rss(f"<link>{POST}</link><description>{PICTURE}</description>", SELF), POST),
        (rss(f"<description>{PICTURE}</description><link>/posts/beans/</link>", SELF), POST),
        (rss(f"<content:encoded>{PICTURE}</content:encoded><guid>{POST}</guid>", SELF), POST),
        (rss(f"<description>{PICTURE}</description>", SELF), "https://example.com/feeds/"),
        (rss(f"<link>mailto:desk@example.com</link><description>{PICTURE}</description>"), "https://example.com/"),
        (atom(f'<summary type="html">{PICTURE}</summary><link href="{POST}"/>'), POST),
        (atom(f'<content type="xhtml"><div><img src=\'cover.jpg\'/></div></content><link href="{POST}"/>'), POST),
        (
            atom(
                f'<link type="audio/mpeg" href="https://example.org/a"/><link href="{POST}"/>'
                f'<summary type="html">{PICTURE}</summary>'
            ),
            POST,
        ),
    ],
)
def test_a_url_in_a_body_resolves_against_the_entrys_link(document, folder):
    entry = first_entry(document)
    assert f"{folder}cover.jpg" in (entry.content or entry.summary).value
    assert "url-resolved" in note_codes(document)


@pytest.mark.parametrize("tag", ["feed", "entry", "summary"])
def test_xml_base_goes_before_the_entrys_link(tag):
    document = atom(f'<link href="{POST}"/><summary type="html">{PICTURE}</summary>')
    document = document.replace(f"<{tag}".encode(), f'<{tag} xml:base="https://example.com/base/"'.encode())
    assert first_entry(document).summary.value == "<img src='https://example.com/base/cover.jpg'>"


def test_xml_base_ends_with_its_element():
    body = f'<link href="{POST}"/><summary type="html">{PICTURE}</summary>'
    document = atom(f'<title xml:base="https://example.org/">a</title>{body}')
    document = document.replace(b"<entry>", b'<entry xml:base="https://example.net/"/><entry>')
    assert f"{POST}cover.jpg" in feedhub.parse(document).entries[1].summary.value


def test_the_entrys_link_goes_before_the_base_option_only_in_bodies():
    item = f"<link>{POST}</link><description>{PICTURE}</description><enclosure url='a.mp3'/>"
    [entry] = feedhub.parse(rss(item), base="https://example.org/feed").entries
    assert (POST in entry.summary.value, entry.link("enclosure")) == (True, "https://example.org/a.mp3")


@pytest.mark.parametrize("word", ["N/A", "none", "null", "undefined", "#", "-", "http://", "http://none"])
def test_a_placeholder_is_no_address(word):
    item = f'<title>a</title><link>{word}</link><comments>{word}</comments><enclosure url="{word}"/><guid>{word}</guid>'
    document = rss(item, f"<image><url>{word}</url></image>")
    feed = feedhub.parse(document)
    assert (feed.entries[0].links, feed.entries[0].id, feed.image) == ([], None, None)
    assert first_entry(atom(f'<link href="{word}"/><author><name>A</name><uri>{word}</uri></author>')).links == []
    assert "url-placeholder" in note_codes(document)


def test_a_placeholder_is_no_base():
    document = rss("<link>/a</link>").replace(b"https://example.com/", b"http://none")
    assert first_entry(document).link() == "/a"


@pytest.mark.parametrize(
    ("channel", "updated"),
    [
        ("", "2024-05-06T09:00:00+00:00"),
        ("<pubDate>Mon, 06 May 2013 09:00:00 GMT</pubDate>", "2024-05-06T09:00:00+00:00"),
        ("<pubDate>Tue, 06 May 2025 09:00:00 GMT</pubDate>", "2025-05-06T09:00:00+00:00"),
        ("<lastBuildDate>Mon, 06 May 2013 09:00:00 GMT</lastBuildDate>", "2013-05-06T09:00:00+00:00"),
    ],
)
def test_a_derived_atom_date_is_the_newest_in_the_feed(channel, updated):
    document = rss("<title>a</title><pubDate>Mon, 06 May 2024 09:00:00 GMT</pubDate>", channel)
    assert select(document, "atom", "/atom:feed/atom:updated/text()") == [updated]


@pytest.mark.parametrize(
    ("tag", "inside", "field", "value"),
    [
        ("description", "&lt;p>Sow.&lt;/p>", "summary", Text("<p>Sow.</p>", "html")),
        ("content:encoded", "Sow.", "content", Text("Sow.", "html")),
        ("title", "Sow", "title", Text("Sow")),
        ("category", "Soil", "categories", [Category("Soil")]),
        ("dc:creator", "Desk", "authors", [Person("Desk")]),
        ("link", POST, "links", [Link(POST)]),
        ("pubDate", "2024-05-06T09:00:00Z", "published", datetime(2024, 5, 6, 9, tzinfo=UTC)),
        ("description", "", "summary", None),
    ],
)
def test_escaped_cdata_markers_are_removed(tag, inside, field, value):
    document = rss(f"<{tag}>&lt;![CDATA[{inside}]]&gt;</{tag}>")
    assert getattr(first_entry(document), field) == value
    assert "cdata-escaped" in note_codes(document)


def test_a_title_may_speak_of_cdata_markers():
    assert first_entry(atom("<title>On &lt;![CDATA[ ]]&gt; in XML</title>")).title == Text("On <![CDATA[ ]]> in XML")


@pytest.mark.parametrize(
    ("stated", "value", "kind"),
    [
        ("CDATA", "<p>Sow in <b>May</b>.</p>", "html"),
        ("cdata", "<p>Sow", "html"),
        ("CDATA", "Beans &amp; peas", "html"),
        ("escaped", "a<br>b", "html"),
        ("markdown", "1 < 2", "text"),
        ("text/html; charset=utf-8", "<p>Sow.</p>", "html"),
    ],
)
@pytest.mark.parametrize("field", ["content", "summary", "title"])
def test_a_type_that_atom_lacks_is_told_from_the_text(field, stated, value, kind):
    assert getattr(first_entry(atom(f'<{field} type="{stated}"><![CDATA[{value}]]></{field}>')), field) == Text(
        value, kind
    )


@pytest.mark.parametrize(
    "document",
    [
        rss(f"<title>Beans</title><link {STRAY}>{POST}</link>"),
        rss(f'<title xmlns="{URIS["rss1"]}">Beans</title><link xmlns="{URIS["xhtml"]}">{POST}</link>'),
        rss(f"<title>Beans</title><link>{POST}</link>").replace(b"<item>", f"<item {STRAY}>".encode()),
        atom(f'<title xmlns="">Beans</title><link {STRAY} href="{POST}"/>'),
        atom(f'<title>Beans</title><link href="{POST}"/>').replace(b"<entry>", b'<entry xmlns="">'),
        f'<rdf:RDF xmlns:rdf="{URIS["rdf"]}" xmlns="{URIS["rss1"]}"><channel/>'
        f"<item><title>Beans</title><link {STRAY}>{POST}</link></item></rdf:RDF>".encode(),
    ],
)
def test_a_core_element_in_a_stray_namespace_is_read(document):
    entry = first_entry(document)
    assert (entry.title, entry.links, entry.extensions) == (Text("Beans"), [Link(POST)], [])
    assert "namespace-respelt" in note_codes(document)


@pytest.mark.parametrize(
    "item",
    [
        f"<title {STRAY}>Other</title><title>Beans</title>",
        '<title>Beans</title><x:link xmlns:x="urn:example:x">https://example.org/</x:link>',
        f'<title>Beans</title><category xmlns="{URIS["media"]}">a</category>',
        f"<title>Beans</title><wrapper {STRAY}><link>https://example.org/</link></wrapper>",
    ],
)
def test_a_real_extension_with_a_core_name_stays_one(item):
    entry = first_entry(rss(item))
    assert (entry.title, entry.links, entry.categories, len(entry.extensions)) == (Text("Beans"), [], [], 1)


@pytest.mark.parametrize(("other", "month"), [("23/05/2024", 5), ("05/23/2024", 6), ("01/02/2024", None)])
@pytest.mark.parametrize("tag", ["pubDate", "dc:date"])
def test_a_later_date_settles_the_order_of_day_and_month(tag, other, month):
    entry = first_entry(rss(f"<{tag}>06/05/2024 09:00</{tag}></item><item><{tag}>{other} 09:00</{tag}>"))
    assert (entry.published and entry.published.month) == month


def test_a_channel_is_described_by_its_podcast_summary():
    document = rss(channel="<itunes:summary>A weekly talk.</itunes:summary>")
    document = document.replace(b"<description>All notes</description>", b"")
    assert select(document, "rss2", "//channel/description/text()") == ["A weekly talk."]
    assert select(document, "atom", "//atom:subtitle/text()") == ["A weekly talk."]
    assert feedhub.parse(feedhub.convert(document, "atom").body) == feedhub.parse(document)


def test_a_bracket_in_an_attribute_hides_no_authors_link():
    author = '<dc:creator><![CDATA[<a title="Home > Desk" href="/desk">Garden Desk</a>]]></dc:creator>'
    assert first_entry(rss(author)).authors == [Person("Garden Desk", uri="https://example.com/desk")]


def test_what_stays_faulty_has_a_note():
    [note] = feedhub.parse(rss("<title>a</title><itunes:duration>about an hour</itunes:duration>")).notes
    assert (note.code, note.place) == ("value-faulty", "/rss/channel/item/itunes:duration")


def test_dropped_comments_and_instructions_have_notes():
    feed = feedhub.parse(rss("<title>Be<!-- a -->ans</title><?page 2?><!-- b -->"))
    assert feed.entries[0].title == Text("Beans")
    assert {note.code: note.count for note in feed.notes} == {"comment-dropped": 2, "instruction-dropped": 1}


@pytest.mark.parametrize("source", XML_FORMATS)
@pytest.mark.parametrize("to", [*XML_FORMATS, "json"])
def test_a_stylesheet_stays_where_the_format_does(source, to):
    stylesheet = b'<?xml-stylesheet type="text/xsl" href="/feed.xsl"?>'
    document = feedhub.convert(rss(), source).body.replace(b"?>", b"?>" + stylesheet, 1)
    for result in (feedhub.convert(document, to), feedhub.write(feedhub.parse(document), to)):
        is_noted = "instruction-dropped" in {note.code for note in result.notes}
        assert (stylesheet in result.body, is_noted) == (source == to, source != to)
        assert feedhub.validate(result.body).valid


def test_the_charset_of_an_http_header_is_used():
    document = rss("<title>Győr</title>").decode().encode("iso-8859-2")
    assert json.loads(feedhub.convert(document, "json", charset="iso-8859-2").body)["items"][0]["title"] == "Győr"


RDF = f'<rdf:RDF xmlns:rdf="{URIS["rdf"]}" xmlns="{URIS["rss1"]}">{{}}</rdf:RDF>'
ITEMS = "<item><title>a</title></item><item><title>b</title></item>"


@pytest.mark.parametrize(
    "document",
    [
        f'<feed xmlns="{URIS["atom"]}"><items>{ITEMS.replace("item", "entry")}</items></feed>',
        f"<rss><channel><title>Notes</title><posts><page>{ITEMS}</page></posts></channel></rss>",
        RDF.format(f"<channel><items><rdf:Seq><rdf:li>{ITEMS}</rdf:li></rdf:Seq></items></channel>"),
        f'<feed xmlns="{URIS["atom"]}">{ITEMS}</feed>',
        f"<rss><channel>{ITEMS.replace('item', 'entry')}</channel></rss>",
        RDF.format(f"<channel/><items>{ITEMS}</items>"),
        RDF.format(f"<CHANNEL><TITLE>Notes</TITLE></CHANNEL>{ITEMS.replace('item', 'ITEM')}"),
        f'<rss version="2.0"><x:channel xmlns:x="urn:example:x">{ITEMS}</x:channel></rss>',
    ],
)
def test_entries_in_an_unusual_place_are_read_with_a_note(document):
    feed = feedhub.parse(document.encode())
    assert [str(entry.title) for entry in feed.entries] == ["a", "b"]
    assert {"name-respelt", "salvaged"} & {note.code for note in feed.notes}


def test_an_extension_element_that_is_repeated_against_its_spec_has_a_note():
    twice = "<itunes:duration>1</itunes:duration><dc:type>a</dc:type>" * 2
    [note] = feedhub.parse(rss(f"<title>a</title>{twice}")).notes
    assert (note.code, note.place) == ("value-faulty", "/rss/channel/item/itunes:duration[2]")


def test_an_extension_element_in_the_wrong_place_has_a_note():
    assert "value-faulty" in note_codes(rss(channel="<itunes:duration>1</itunes:duration>"))
