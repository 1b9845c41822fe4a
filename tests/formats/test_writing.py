import pytest

import feedhub
from feedhub.syntax.namespaces import URIS
from tests.support.documents import XML_FORMATS, atom, first_entry, note_codes, rss, sample, select


@pytest.mark.parametrize(
    ("to", "media_type"),
    [("rss1", "application/rdf+xml"), ("rss2", "application/rss+xml"), ("atom", "application/atom+xml")],
)
def test_xml_starts_with_its_declaration(to, media_type):
    result = feedhub.convert(sample("gina.atom"), to)
    assert result.body.startswith(b'<?xml version="1.0" encoding="UTF-8"?>')
    assert (result.media_type, "יומן הגינה".encode() in result.body) == (media_type, True)


def test_rss2_dates_are_english_and_keep_their_offset_without_touching_the_locale(monkeypatch):
    monkeypatch.setattr("locale.setlocale", None)
    assert select(sample("niwa.rdf"), "rss2", "//item[1]/pubDate/text()") == ["Tue, 09 Jul 2024 17:00:00 +0900"]
    assert select(sample("niwa.rdf"), "rss2", "//lastBuildDate | //docs | //generator") == []


def test_rss2_author_is_only_for_an_email_address():
    document = atom("<author><name>A</name><email>a@example.com</email></author><author><name>B</name></author>")
    assert select(document, "rss2", "//item/author/text() | //item/dc:creator/text()") == ["a@example.com (A)", "B"]


def test_an_enclosure_gets_its_three_attributes_and_reads_back_without_them():
    document = atom('<link rel="enclosure" href="https://example.com/a.mp3"/>')
    assert select(document, "rss2", "//enclosure/@*") == ["https://example.com/a.mp3", "0", "audio/mpeg"]
    assert first_entry(feedhub.convert(document, "rss2").body).links == first_entry(document).links


def test_missing_values_come_from_the_document_and_are_marked():
    document = rss("<description>A few words of body text.</description>")
    path = "//atom:author/atom:name/text() | //atom:entry/atom:title/text() | //atom:entry/atom:updated/text()"
    assert select(document, "atom", path) == ["Notes", "A few words of body text.", "1970-01-01T00:00:00+00:00"]
    assert select(document, "atom", "//atom:entry/atom:link/@href") == ["https://example.com/"]
    assert feedhub.parse(feedhub.convert(document, "atom").body) == feedhub.parse(document)
    assert "value-derived" in note_codes(document, "atom")


def test_a_link_that_cannot_be_derived_is_noted_and_not_invented():
    assert select(atom("<title>a</title>"), "rss2", "//channel/link") == []
    assert "value-missing" in note_codes(atom("<title>a</title>"))


def test_an_id_that_is_no_iri_is_encoded_and_comes_back():
    document = rss('<title>a</title><guid isPermaLink="false">post 1/ä</guid>')
    assert select(document, "atom", "//atom:entry/atom:id/text()") == ["urn:feedhub:id:post%201%2F%C3%A4"]
    assert select(feedhub.convert(document, "atom").body, "rss2", "//guid/text()") == ["post 1/ä"]


def test_derived_ids_do_not_change_as_the_feed_moves_on():
    def ids(*titles):
        items = "</item><item>".join(f"<title>{title}</title><guid>same</guid>" for title in titles)
        return select(rss(items), "atom", "//atom:entry/atom:id/text()")

    assert ids("c", "b", "a")[1:] == ids("b", "a")
    assert len(set(ids("a", "a", "a"))) == 3


@pytest.mark.parametrize("to", XML_FORMATS)
@pytest.mark.parametrize(
    ("item", "channel", "value"),
    [
        ("<pubDate>03/04/2024</pubDate>", "", "03/04/2024"),
        ("<title>Second title</title>", "", "Second title"),
        ("<mood>sunny</mood>", "", "sunny"),
        ("stray words", "", "stray words"),
        ('<category nicename="greens">a</category>', "", "greens"),
        ('<enclosure url="https://example.com/a" length="big" type="mp3"/>', "", "big"),
        ("", "<ttl>soon</ttl>", "soon"),
        ("", "<language>Klingon!</language>", "Klingon!"),
        ("", "<image><url>https://example.com/a.png</url><width>1400</width></image>", "1400"),
        ("", '<cloud domain="rpc.example.com"/>', "rpc.example.com"),
        ("", "<skipDays><day>Funday</day></skipDays>", "Funday"),
    ],
)
def test_a_faulty_core_value_is_carried_in_a_valid_document(item, channel, value, to):
    result = feedhub.convert(rss(f"<title>a</title>{item}", channel), to)
    assert value.encode() in result.body
    assert "value-carried" in {note.code for note in result.notes}
    assert feedhub.validate(result.body).valid


def test_a_plain_fault_in_an_extension_is_repaired_and_any_other_is_left():
    document = rss("<title>a</title><itunes:explicit>Yes</itunes:explicit><itunes:duration>long</itunes:duration>")
    assert select(document, "rss2", "//itunes:*/text()") == ["true", "long"]


def test_rss1_puts_only_unsound_extensions_in_one_literal():
    [literal] = select(sample("podcast.rss"), "rss1", "//rss1:item[1]/*[@rdf:parseType='Literal']")
    assert [child.tag for child in literal] == [f"{{{URIS['podcast']}}}transcript"]
    assert select(sample("podcast.rss"), "rss1", "//rss1:item[1]/itunes:duration/text()") == ["1200"]


def test_repeated_notes_are_counted():
    document = rss("</item><item>".join(["<title>a</title><pubDate>2024-07-09</pubDate>"] * 500))
    [note] = [note for note in feedhub.convert(document).notes if note.code == "date-without-zone"]
    assert (note.count, note.place) == (500, "/rss/channel/item[1]/pubDate")
