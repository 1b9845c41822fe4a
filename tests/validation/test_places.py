import pytest

from feedhub.validation.excerpts import Line, excerpt
from tests.support.fragments import channel, item, json_items, only, report_on


def text_at(document, finding):
    return document.replace("\r\n", "\n").replace("\r", "\n").split("\n")[finding.line - 1][finding.column - 1 :]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_columns_count_characters_whatever_the_encoding_and_line_ends(line_end, encoding):
    document = channel("\n<copyright>גינה 🌱?</copyright> <ttl>soon</ttl>").replace("\n", line_end)
    finding = only("bad-number", document.encode(encoding))
    assert (finding.line, finding.column, finding.path) == (3, 32, "/rss/channel/ttl")


def test_an_attribute_is_placed_at_its_name():
    document = item('<enclosure url="https://example.com/?length=1"\n  type="a/b" length="big"/>')
    finding = only("bad-number", document)
    assert text_at(document, finding).startswith('length="big"')
    assert finding.path == "/rss/channel/item/enclosure/@length"


def test_tags_in_comments_and_cdata_do_not_shift_places():
    document = channel("<!-- <ttl/> --><copyright><![CDATA[<ttl>]]></copyright><?pi <ttl>?><ttl>x</ttl>")
    assert text_at(document, only("bad-number", document)).startswith("<ttl>x")


def test_faults_after_mended_ones_are_found_and_placed_in_the_original():
    document = '\n\n<?xml version="1.0"?>\n' + channel("<copyright>A & B&nbsp;</copyright><ttl>x</ttl>")
    places = {finding.code: text_at(document, finding)[:6] for finding in report_on(document).having("error")}
    assert places == {
        "content-before-declaration": "",
        "bare-ampersand": "& B&nb",
        "html-entity": "&nbsp;",
        "bad-number": "<ttl>x",
    }
    assert only("bare-ampersand", document).path == "/rss/channel/copyright"


def test_lines_are_exact_past_65535():
    assert only("bad-number", channel("\n" * 70_000 + "  <ttl>x</ttl>")).line == 70_002


def test_a_json_member_is_placed_at_its_key():
    document = json_items(
        '{"id": "1", "content_text": "\\"url\\": [{"},\n{"id": "2", "content_text": "é", "url": "/2"}'
    )
    finding = only("relative-url", document)
    assert text_at(document, finding).startswith('"url": "/2"')
    assert finding.path == "/items/1/url"


def test_unmendable_json_is_placed_where_it_breaks():
    document = json_items('{"id": "1" "content_text": "Sow now."}')
    assert text_at(document, only("malformed", document)).startswith('"content_text"')


def test_an_excerpt_marks_the_element_between_its_neighbours():
    document = channel("<docs>https://example.com/</docs>\n  <ttl>x</ttl> <!-- hourly -->")
    assert excerpt(document, only("bad-number", document)) == [
        Line(2, "<docs>https://example.com/</docs>"),
        Line(3, "  ", "<ttl>x</ttl>", " <!-- hourly -->"),
        Line(4, "</channel></rss>"),
    ]


def test_an_excerpt_of_one_long_line_is_short():
    padding = "<category>Beans</category>" * 5000
    document = channel(f"{padding}<ttl>x</ttl>{padding}")
    (line,) = excerpt(document, only("bad-number", document))
    assert line.marked == "<ttl>x</ttl>"
    assert len(line.before + line.after) < 300


def test_json_that_breaks_where_a_key_should_stand_still_gets_a_report():
    assert not report_on('{"version": "https://jsonfeed.org/version/1.1s": []}').valid
