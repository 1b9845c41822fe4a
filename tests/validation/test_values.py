from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feedhub import validate
from feedhub.syntax.dates import format_rfc822
from tests.support.fragments import channel, codes, entry, errors, item, only, report_on


def faults(document):
    return [code for code in codes(document) if code not in ("missing-guid", "missing-self-link")]


@pytest.mark.parametrize(
    ("date", "expected"),
    [
        ("6 May 2024 09:00 EDT", []),
        ("\n  Mon, 06 May 2024 09:00:00 -0234\n", []),
        ("Sat, 31 Dec 2016 23:59:60 GMT", []),
        ("mon, 06 MAY 2024 09:00:00 gmt", ["obsolete-date-form"]),
        ("Mon, 06 May 2024 09:00:00 +0200 (CEST (summer))", ["obsolete-date-form"]),
        ("Mon, 06 May 2024 09:00:00 Q", ["obsolete-date-form"]),
        ("Mon, 01 Jan 0001 00:00:00 +0000", ["implausible-date"]),
        ("Fri, 31 Dec 9999 23:59:59 -1200", ["future-date"]),
        ("Mon, 06 May 2024 09:00:00 UTC", ["bad-rfc822-date"]),
        ("Mon, 06 May 2024 09:00:00", ["bad-rfc822-date"]),
        ("Mon, 06 May 2024 24:00:00 GMT", ["bad-rfc822-date"]),
        ("30 Feb 2024 09:00:00 GMT", ["bad-rfc822-date"]),
        ("2024-05-06T09:00:00Z", ["bad-rfc822-date"]),
        ("", ["bad-rfc822-date"]),
    ],
)
def test_rfc822_dates(date, expected):
    assert faults(item(f"<pubDate>{date}</pubDate>")) == expected


@pytest.mark.parametrize(
    ("date", "in_atom", "in_dublin_core"),
    [
        ("2024-05-06T09:00:00.25+02:00", True, True),
        ("2016-12-31T23:59:60Z", True, True),
        ("2024-05-06T09:00Z", False, True),
        ("2024-05", False, True),
        ("2024-13", False, False),
        ("2024-05-06T09:00:00", False, False),
        ("2024-05-06t09:00:00z", False, False),
        ("2024-05-06T09:00:00+0200", False, False),
    ],
)
def test_iso_dates(date, in_atom, in_dublin_core):
    assert report_on(entry(f"<published>{date}</published>")).valid == in_atom
    assert report_on(item(f"<dc:date>{date}</dc:date>")).valid == in_dublin_core


@given(st.integers(0, 10**9), st.integers(-12 * 4, 14 * 4))
def test_the_fix_for_a_date_is_the_same_moment_and_passes(seconds, quarters):
    moment = datetime.fromtimestamp(7 * 10**8 + seconds, timezone(timedelta(minutes=15 * quarters)))
    right = format_rfc822(moment)
    assert only("bad-rfc822-date", item(f"<pubDate>{moment}</pubDate>")).fix == f'Write "{right}".'
    assert faults(item(f"<pubDate>{right}</pubDate>")) == []


@pytest.mark.parametrize(
    ("document", "code", "fix"),
    [
        (item("<pubDate>Fri, 06 May 2024 09:00 +0200</pubDate>"), "wrong-weekday", '"Mon, 06 May 2024 09:00 +0200"'),
        (entry("<published>6 May 2024</published>"), "bad-rfc3339-date", '"2024-05-06T00:00:00+00:00". That takes'),
        (item("<pubDate>03/04/2024</pubDate>"), "bad-rfc822-date", "Write a real date in the form"),
        (item("<link>https://example.com/a b</link>"), "bad-url", '"https://example.com/a%20b"'),
        (item("<link>https://bücher.example/ü</link>"), "non-ascii-url", '"https://xn--bcher-kva.example/%C3%BC"'),
        (item("<link>www.example.com</link>"), "relative-url", '"https://www.example.com"'),
        (item("<author>Desk (desk@example.com)</author>"), "bad-email", '"desk@example.com (Desk)"'),
        (item("<itunes:explicit>Clean</itunes:explicit>"), "bad-keyword", '"false"'),
        (channel("<sy:updateFequency>1</sy:updateFequency>"), "unknown-element", "<sy:updateFrequency>"),
        (item('<guid ispermalink="true">https://example.com/1</guid>'), "unknown-attribute", "isPermaLink"),
        (channel('<itunes:category text="true crime"/>'), "bad-itunes-category", '"True Crime"'),
    ],
    ids=lambda value: value if len(value) < 25 else "",
)
def test_the_fix_gives_the_right_value_where_it_can_be_known(document, code, fix):
    assert fix in only(code, document).fix


@pytest.mark.parametrize(
    ("identifier", "expected"),
    [
        ("tag:desk@example.com,2024-05:beans#1", []),
        ("https://例え.example/庭", []),
        ("http://[::1]:8080/", []),
        ("urn:feedhub:id:a%20b", []),
        ("tag:example.com,2024-5:beans", ["bad-tag-uri"]),
        ("http:/example.com", ["bad-url"]),
        ("https://example.com/100%", ["bad-url"]),
        ("beans", ["relative-url"]),
    ],
)
def test_iris(identifier, expected):
    assert errors(item(f"<atom:id>{identifier}</atom:id>")) == expected


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ('<a href="#top">Up</a> <img src="//example.com/a.png"> <a href="mailto:desk@example.com">Write</a>', []),
        ('<code>&lt;script&gt; href="/a" onclick="go()"</code>', []),
        ('<img src="https://example.com/a.png" onerror="go()">', ["script-in-body"]),
        ('<a href="javascript:go()">Go</a>', ["script-in-body"]),
        ("<SCRIPT>go()</SCRIPT><a href=../a>A</a>", ["script-in-body", "relative-url-in-body"]),
    ],
)
def test_bodies(html, expected):
    assert faults(item(f"<content:encoded><![CDATA[{html}]]></content:encoded>")) == expected


def test_a_relative_url_is_quoted_and_is_fine_under_xml_base():
    body = "&lt;a href='https://example.com/'>&lt;img src='../a.png'>"
    assert '"../a.png"' in only("relative-url-in-body", entry(f'<content type="html">{body}</content>')).message
    assert faults(entry(f'<content type="html" xml:base="https://example.com/">{body}</content>')) == []


def test_a_title_about_a_tag_is_not_html():
    assert faults(channel("<item><title>The &lt;dialog> element &amp; AT&amp;T</title></item>")) == []


@pytest.mark.parametrize(
    "host", ["localhost", "LOCALHOST:4000", "blog.localhost", "127.0.0.1:1313", "0.0.0.0", "[::1]"]
)
def test_links_to_localhost_are_reported_unless_the_feed_is_there_too(host):
    document = entry(f'<link rel="related" href="http://{host}/a"/>')
    assert "localhost" in only("localhost-url", document).message
    assert "localhost-url" not in {one.code for one in validate(document.encode(), base="http://localhost/").findings}


def test_ids_and_lookalike_hosts_are_no_localhost_links():
    assert "localhost-url" not in codes(entry().replace("urn:example:garden", "http://localhost/1"))
    assert "localhost-url" not in codes(item("<link>https://localhost.example.com/</link>"))


def test_valid_shift_jis_with_a_wave_dash_is_valid():
    document = '<?xml version="1.0" encoding="Shift_JIS"?>' + channel().replace("café", "1〜2月")
    assert errors(document.encode("shift_jis")) == []
