import socket
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feedhub.bundled import SAMPLES
from feedhub.conversion import convert
from feedhub.errors import LimitExceeded, UsageError
from feedhub.validation import Finding, validate, validate_channel_value
from feedhub.validation.excerpts import excerpt
from tests.support.fragments import FRAMES, OF_DOCUMENTS, channel, codes, errors, item, only, outlines, report_on


def test_a_repeated_fault_is_listed_a_few_times_with_its_count():
    report = report_on(channel("<item><title>a</title><pubDate>soon</pubDate></item>" * 5000))
    listed = report.having("error")
    assert [finding.path for finding in listed] == [f"/rss/channel/item[{n}]/pubDate" for n in (1, 2, 3)]
    assert [(finding.count, finding.unlisted) for finding in listed] == [(5000, 0), (5000, 0), (5000, 4997)]
    assert report.verdict == "Not valid RSS 2.0: 5,000 errors, 5,001 warnings"


def test_a_common_fault_does_not_hide_a_rare_one_with_the_same_code():
    document = channel("<item><title>a</title><mood/></item>" * 10 + "<weather/>")
    assert "/rss/channel/weather" in [finding.path for finding in report_on(document).findings]


def test_endless_different_faults_give_a_bounded_report():
    report = report_on(channel("".join(f"<own{number}/>" for number in range(3000))))
    assert len(report.having("error")) < 20
    assert report.total("error") == 3000


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"", "an empty document"),
        (b"<!doctype html><html><p>Hello", "an HTML page"),
        (b"\x89PNG\r\n", "a PNG image"),
        (b"<urlset/>", "a sitemap"),
        (b'{"error": "gone"}', "JSON of some other kind"),
        (b"[]", "JSON of some other kind"),
    ],
)
def test_what_is_no_feed_gets_an_invalid_report_that_says_what_it_is(data, kind):
    report = validate(data)
    assert (report.valid, report.format) == (False, None)
    assert [finding.message for finding in report.findings] == [f"This is {kind}, not a feed."]


def test_a_wholly_mislabelled_document_is_still_checked():
    text = '<?xml version="1.0" encoding="utf-8"?>' + channel("<copyright>גינה ירוקה</copyright><ttl>x</ttl>")
    data = text.replace("é", "e").encode("cp1255")
    assert errors(data) == ["encoding-mismatch", "bad-number"]
    assert [finding.code for finding in validate(data, encoding="windows-1255").having("error")] == ["bad-number"]


def test_a_document_past_a_limit_is_refused():
    with pytest.raises(LimitExceeded):
        report_on(outlines('<outline text="a">' * 300 + "</outline>" * 300))


def test_the_future_is_judged_by_the_clock_that_is_passed_in():
    data = item("<pubDate>Mon, 06 May 2024 09:00:00 GMT</pubDate>").encode()
    assert "future-date" not in codes(data)
    assert "future-date" in [finding.code for finding in validate(data, now=datetime(2024, 5, 4, tzinfo=UTC)).findings]


def test_messages_are_short_printable_lines():
    message = only("bad-number", channel("<ttl>a\n\u009b31m\u202e" + "9" * 9000 + "</ttl>")).message
    assert message.startswith('<ttl> is "a\\n\\x9b31m\\u202e999')
    assert len(message) < 200


def test_no_connection_is_opened(monkeypatch, server):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: pytest.fail("A name was looked up."))
    doctype = f'<!DOCTYPE rss SYSTEM "{server.origin}/rss.dtd" [<!ENTITY note SYSTEM "{server.origin}/note">]>'
    assert "external-entity" in codes(doctype + item("<description>&note;</description><author>a@host</author>"))
    assert not server.requests


def test_findings_from_outside_the_document_join_a_report():
    report = report_on(channel())
    extended = report.with_findings(Finding.of("unknown-encoding", value="x-garden"))
    assert (report.valid, extended.valid) == (True, False)
    assert '"x-garden"' in extended.as_json()["findings"][0]["message"]


def test_a_channel_value_is_checked_in_the_validators_words():
    assert validate_channel_value("language", " en-GB ") is None
    assert validate_channel_value("language", "en_GB").fix == 'Write "en-GB".'
    in_a_feed = only("bad-number", channel("<image><width>200</width></image>"))
    assert validate_channel_value("image/width", "200").message == in_a_feed.message
    with pytest.raises(UsageError):
        validate_channel_value("ttl/colour", "red")


@pytest.mark.parametrize("to", ["rss1", "rss2", "atom", "json"])
@pytest.mark.parametrize("name", ["podcast.rss", "gina.atom", "niwa.rdf", "notes.json"])
def test_a_valid_sample_converts_to_a_valid_feed(name, to):
    data = (SAMPLES / name).read_bytes()
    assert errors(data) == []
    assert errors(convert(data, to).body) == []


@given(
    st.sampled_from(OF_DOCUMENTS),
    st.integers(0, 200),
    st.integers(0, 4),
    st.text("<>&\"'/:= {}[],a1\né", max_size=3),
)
def test_a_slip_of_the_keyboard_gets_a_report_with_places_inside_the_source(rule, start, length, typed):
    within, _, text = rule.example
    start %= len(text) + 1
    report = report_on(FRAMES[within](text[:start] + typed + text[start + length :]))
    assert report.format or not report.valid
    for finding in report.findings:
        assert 1 <= finding.line <= report.source.count("\n") + 1
        assert finding.offset is None or any(line.marked for line in excerpt(report.source, finding))
