import json

import pytest

from feedhub.syntax.namespaces import URIS
from tests.support.fragments import (
    AUTHOR,
    DATED,
    NAMED,
    channel,
    codes,
    entry,
    errors,
    feed,
    item,
    json_items,
    outlines,
    rdf,
    report_on,
)

ALTERNATE = '<link rel="alternate" type="text/html" href="https://example.com/"/>'
ATOM_03 = (
    f'<feed version="0.3" xmlns="{URIS["atom03"]}"><title>Garden</title>{ALTERNATE}<modified>2004-05-06T09:00:00Z'
    f"</modified>{AUTHOR}<entry><title>Beans</title>{ALTERNATE}<id>urn:example:1</id><issued>2004-05-06T09:00:00"
    '</issued><modified>2004-05-06T09:00:00Z</modified><content mode="base64">U293</content></entry></feed>'
)
RSS_090 = (
    f'<r:RDF xmlns:r="{URIS["rdf"]}" xmlns="{URIS["rss090"]}"><channel>{NAMED}</channel><item>{NAMED}</item></r:RDF>'
)


@pytest.mark.parametrize(
    ("document", "name", "dialect"),
    [
        (channel(), "rss2", "RSS 2.0"),
        (channel(version="0.92"), "rss2", "RSS 0.92"),
        (rdf(), "rss1", "RSS 1.0"),
        (RSS_090, "rss1", "RSS 0.90"),
        (entry(), "atom", "Atom 1.0"),
        (outlines('<outline text="a"/>'), "opml", "OPML 2.0"),
        (json_items(""), "json", "JSON Feed 1.1"),
    ],
    ids=range(7),
)
def test_a_sound_document_is_valid_and_named(document, name, dialect):
    report = report_on(document)
    assert (report.valid, report.format, report.dialect) == (True, name, dialect)


@pytest.mark.parametrize(
    ("document", "missing"),
    [
        ('<rss version="2.0"><channel/></rss>', ["<title>", "<link>", "<description>"]),
        (channel("<image/>"), ["<url>", "<title>", "<link>"]),
        (channel("<cloud/>"), ["domain", "port", "path", "registerProcedure", "protocol"]),
        (item("<enclosure/>"), ["url", "length", "type"]),
        (f'<feed xmlns="{URIS["atom"]}"/>', ["<id>", "<title>", "<updated>"]),
        (rdf().replace(' rdf:about="https://example.com/feed.rdf"', ""), ["rdf:about"]),
        (outlines("<outline/>"), ["text"]),
        ('{"items": []}', ['"version"', '"title"']),
        (json_items('{"id": "1", "content_text": "", "attachments": [{}]}'), ['"url"', '"mime_type"']),
    ],
    ids=range(9),
)
def test_each_missing_part_is_named(document, missing):
    named = [finding.message.partition(" has no ")[2].split()[0] for finding in report_on(document).having("error")]
    assert [name.rstrip(".") for name in named] == missing


def test_atom_03_is_obsolete_and_otherwise_held_to_its_own_rules():
    assert errors(ATOM_03) == ["obsolete-atom"]
    assert errors(ATOM_03.replace("issued", "published")) == ["obsolete-atom", "missing-element", "unknown-element"]


def test_only_rss_091_spells_textinput_in_lower_case():
    text_input = f"<textinput>{NAMED}<name>q</name></textinput>"
    assert errors(channel(text_input, "0.91")) == []
    assert errors(channel(text_input)) == ["unknown-element"]


def test_a_wrong_namespace_is_one_error_and_hides_no_other():
    document = entry("<published>soon</published>").replace(f' xmlns="{URIS["atom"]}"', "")
    assert errors(document) == ["wrong-namespace", "bad-rfc3339-date"]


def test_an_entry_inherits_its_author_from_the_feed_or_its_source():
    bare = f"{DATED}<content>Sow now.</content>"
    assert errors(feed(f"{AUTHOR}<entry>{bare}</entry>")) == []
    assert errors(feed(f"<entry>{bare}<source>{AUTHOR}</source></entry>")) == []
    assert errors(f'<entry xmlns="{URIS["atom"]}">{bare}</entry>') == ["missing-author"]


def test_entries_may_be_sorted_by_either_date():
    def dated(number, published, updated):
        dates = f'"date_published": "2024-05-0{published}T09:00:00Z", "date_modified": "2024-05-0{updated}T09:00:00Z"'
        return f'{{"id": "{number}", "content_text": "", {dates}}}'

    assert codes(json_items(f"{dated(1, 1, 9)}, {dated(2, 2, 8)}")) == []
    assert codes(json_items(f"{dated(1, 1, 8)}, {dated(2, 2, 9)}")) == ["not-newest-first"]


@pytest.mark.parametrize(
    ("members", "expected"),
    [
        ({"tags": "beans"}, ["wrong-json-type"]),
        ({"id": None}, ["wrong-json-type"]),
        ({"id": " "}, ["bad-value"]),
        ({"authors": [{}]}, ["missing-key"]),
        ({"authors": [{"name": None}]}, ["missing-key", "null-value"]),
        ({"date_published": "2024-05-06t09:00:00z"}, ["unusual-value"]),
        ({"_garden": {"bed": {"a.b": 1}}}, []),
        ({"_garden": {"bed.number": 4, "_row": 1}}, ["unknown-key", "unknown-key"]),
        ({"author": {"name": "Garden Desk"}}, ["deprecated"]),
        ({"date_published": "2024-05-06"}, ["bad-rfc3339-date"]),
        ({"content_html": '<img src="/a.png">'}, ["relative-url-in-body"]),
        ({"attachments": [{"url": "https://example.com/1", "mime_type": "a/b", "size_in_bytes": -1}]}, ["bad-number"]),
    ],
)
def test_json_feed_items(members, expected):
    assert codes(json_items(json.dumps({"id": "1", "content_text": "Sow now."} | members))) == expected


@pytest.mark.parametrize(
    ("version", "attributes", "expected"),
    [
        ("2.0", 'type="plant" height="4"', []),
        ("2.0", 'type="link" height="4"', ["unknown-attribute"]),
        ("2.0", 'height="4"', ["unknown-attribute"]),
        ("1.0", 'height="4"', []),
        ("1.1", 'xmlurl="https://example.com/"', ["unknown-attribute"]),
        ("2.0", 'language=""', []),
    ],
)
def test_which_outlines_may_have_attributes_of_their_own(version, attributes, expected):
    assert errors(outlines(f'<outline text="Beans" {attributes}/>').replace("2.0", version)) == expected


def test_midnight_is_hour_24_in_rss_091():
    assert "hour-24" not in codes(channel("<skipHours><hour>24</hour></skipHours>", "0.91"))


@pytest.mark.parametrize("frame", [channel, feed])
def test_a_self_link_may_name_its_relation_by_its_iri(frame):
    link = '<atom:link rel="http://www.iana.org/assignments/relation/self" href="/feed"/>'
    assert codes(frame(link)) == ["relative-self-link"]
