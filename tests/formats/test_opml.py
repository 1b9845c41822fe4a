import pytest

import feedhub
from tests.support.documents import sample, select

URL = "https://example.com/a"


def opml(body):
    return f'<opml version="1.0"><head><title>List</title></head><body>{body}</body></opml>'.encode()


def test_a_feed_gets_both_names_a_type_and_a_description():
    document = opml(f'<outline title="A" type="atom" xmlurl=" {URL} "/>')
    [outline] = select(document, "opml", "/opml[@version='2.0']/body/outline")
    expected = {"text": "A", "title": "A", "type": "rss", "xmlUrl": URL, "description": "A"}
    assert expected.items() <= dict(outline.attrib).items()
    assert feedhub.parse_subscriptions(feedhub.convert(document, "opml").body).outlines[0].description is None


def test_folders_stay():
    result = feedhub.convert(sample("reading-list.opml"), "opml")
    assert feedhub.parse_subscriptions(result.body) == feedhub.parse_subscriptions(sample("reading-list.opml"))
    assert select(result.body, "opml", "//outline[@text='Gardens']/outline/@text") == [
        "Grüße aus dem Garten",
        "庭の日記",
    ]
    assert result.notes == []


@pytest.mark.parametrize(
    "text",
    [
        "Seeds & Soil",
        'The "best" seeds',
        'Say "hi"',
        '<a href="x" target="y">z</a>',
        "a < b",
        'cut <a href="x',
        '12" pots',
    ],
)
def test_unescaped_attribute_values(text):
    document = opml(f'<outline text="{text}" xmlUrl="{URL}"/>\n<outline text="Next" xmlUrl="{URL}2"/>')
    outlines = feedhub.parse_subscriptions(document).outlines
    assert [(o.text, o.xml_url) for o in outlines] == [(text, URL), ("Next", f"{URL}2")]


@pytest.mark.parametrize(
    "first",
    [f'<outline text="A" xmlUrl="{URL}">', f'<outline text="A" xmlUrl="{URL}/>', f"<outline text=A xmlUrl={URL} />"],
)
def test_a_broken_outline_costs_no_subscription(first):
    outlines = feedhub.parse_subscriptions(opml(f'{first}\n<outline text="B" xmlUrl="{URL}2"/>')).outlines
    assert [outline.xml_url for outline in outlines] == [URL, f"{URL}2"]


def test_a_long_list_of_unclosed_outlines_is_flat():
    document = opml("".join(f'<outline text="A" xmlUrl="{URL}{number}">' for number in range(1000)))
    assert len(feedhub.parse_subscriptions(document).outlines) == 1000


def test_an_attribute_that_opml_2_lacks_stays_with_a_note():
    data = b'<opml version="2.0"><body><outline text="a" title="a" folded="yes"/></body></opml>'
    result = feedhub.convert(data, "opml")
    assert b' folded="yes"' in result.body
    assert [note.code for note in result.notes] == ["attribute-kept"]


@pytest.mark.parametrize(
    "attributes", ["", f'type="rss" xmlUrl="{URL}"', f'type="link" url="{URL}"', f'type="song" xmlUrl="{URL}"']
)
def test_valid_opml_1_becomes_valid_opml_2_and_reads_back(attributes):
    document = opml(f'<outline text="a" colour="red" {attributes}/>')
    assert feedhub.validate(document).valid
    whole, plain = feedhub.convert(document, "opml"), feedhub.convert(document, "opml", plain=True)
    assert feedhub.validate(whole.body).valid
    assert feedhub.parse_subscriptions(whole.body).outlines[0].attributes["colour"] == "red"
    assert feedhub.convert(whole.body, "opml").body == whole.body
    assert feedhub.validate(plain.body).valid
    assert b"feedhub" not in plain.body
    assert any("colour" in note.message for note in plain.notes)


def test_a_type_of_the_lists_own_keeps_its_attributes():
    assert b' artist="b"' in feedhub.convert(opml('<outline text="a" type="song" artist="b"/>'), "opml").body


def test_addresses_are_written_soundly_and_a_placeholder_is_none():
    body = f'<outline text="a" xmlUrl="{URL}" htmlUrl="N/A"/><outline text="b" type="link" url="{URL}/ü b"/>'
    assert select(opml(body), "opml", "//@htmlUrl | //@url") == [f"{URL}/%C3%BC%20b"]


@pytest.mark.parametrize(
    ("address", "valid"),
    [(f"{URL}?tag[]=a|b", f"{URL}?tag%5B%5D=a%7Cb"), ("http://[::1]/{a}?%5b^", "http://[::1]/%7Ba%7D?%5b%5E")],
)
def test_a_feeds_address_is_written_valid_and_read_back_exactly(address, valid):
    result = feedhub.convert(opml(f'<outline text="A" xmlUrl="{address}"/>'), "opml")
    assert select(result.body, "opml", "//outline/@xmlUrl") == [valid]
    assert "url-repaired" in [note.code for note in result.notes]
    assert feedhub.validate(result.body).valid
    [outline] = feedhub.parse_subscriptions(result.body).outlines
    assert (outline.xml_url, outline.attributes) == (address, {})


def test_an_edited_address_wins_over_the_exact_one():
    written = feedhub.convert(opml(f'<outline text="A" xmlUrl="{URL}?tag[]=x"/>'), "opml").body
    [outline] = feedhub.parse_subscriptions(written.replace(b"%5B%5D", b"")).outlines
    assert (outline.xml_url, outline.attributes) == (f"{URL}?tag=x", {})
