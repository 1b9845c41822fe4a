"""Seeded documents with faults in any combination."""

import io
import re

import feedparser
from hypothesis import given, settings
from hypothesis import strategies as st

import feedhub
from tests.support.fragments import AUTHOR, DATED, NOW, channel, feed, json_items

WORDS = ["Beans", "Q&A", "café&nbsp;crème", "a &amp; b", "<![CDATA[R&D]]>", "1 < 2", "<!-- & -->May", "&bed;"]
BODIES = [*WORDS, "<p>Sow <b>now</b></p>", "Sow<br>now & then", "&lt;p&gt;Sow&lt;/p&gt;", "<![CDATA[<p>Sow</p>]]>"]
DATES = [
    "Mon, 06 May 2024 09:00:00 GMT",
    "Tue, 06 May 2024 09:00 EST",
    "2024-05-06T09:00:00Z",
    " 2024-05-06 09:00 ",
    "May 6, 2024 9:00 PM +0200",
    "",
    "soon",
]
URLS = ["https://example.com/1", "/a b", "https://example.com/?a=1&b=2", "https://example.com/é", "N/A", ""]


def element(tag, values):
    return st.sampled_from(["", *(f"<{tag}>{value}</{tag.split()[0]}>" for value in values)])


def entries(tag, *parts):
    shuffled = st.tuples(*parts).flatmap(st.permutations)
    separators = st.sampled_from(["", "\n  "])
    one = st.builds(lambda parts, gap: f"<{tag}>{gap}{gap.join(parts)}{gap}</{tag}>\n", shuffled, separators)
    return st.lists(one, min_size=1, max_size=3).map("".join)


rss = entries(
    "item",
    st.sampled_from(WORDS).map("<title>{}</title>".format),
    element("description", BODIES),
    element("pubDate", DATES),
    element("link", URLS),
    st.sampled_from(["42", "/42", "https://example.com/a b", "urn:example:1"]).map("<guid>{}</guid>".format),
    element("author", ["Desk", "desk@example.com", "Desk (desk@example.com)", "A & B"]),
    element("itunes:explicit", ["yes", "false", " No "]),
).map(channel)
atom = entries(
    "entry",
    st.just(DATED + AUTHOR),
    element("published", DATES),
    element('summary type="html"', BODIES),
    element("content", ["Sow", "Q&A"]) | element('content type="xhtml"', ["<p>Sow</p>", "<div>Q&A</div>", ""]),
    st.sampled_from(URLS).map('<link href="{}"/>'.format),
).map(feed)
json_feed = st.builds(
    '{{"id": {}, "content_text": "Sow", "date_published": "{}",\n"url": "{}"{}}}'.format,
    st.sampled_from(["1", '"a"']),
    st.sampled_from(DATES),
    st.sampled_from(URLS),
    st.sampled_from(["", ",", ', "tags": "beans"']),
).map(json_items)


@st.composite
def documents(draw):
    text = draw(rss | atom | json_feed)
    codec = "utf-8"
    if text[0] == "<":
        codec = draw(st.sampled_from(["utf-8", "utf-16", "iso-8859-1"]))
        text = draw(st.sampled_from(["", "\n"])) + f'<?xml version="1.0" encoding="{codec}"?>\n{text}'
        text = re.sub(r' xmlns:(?:dc|itunes)="[^"]*"', "", text) if draw(st.booleans()) else text
    return text.replace("\n", draw(st.sampled_from(["\n", "\r\n"]))).encode(codec)


def essentials(data):
    return [(one.id, str(one.title), one.date, one.text) for one in feedhub.parse(data).entries]


def error_codes(report):
    return {finding.code for finding in report.having("error")}


def patched(text, diff):
    """Apply a unified diff, checking its context and its counts."""
    lines, result, position = text.splitlines(keepends=True), [], 0
    hunks = re.split(r"(?m)^@@ -(\d+),(\d+) \+(\d+),(\d+) @@\n", diff.replace("\n\\ No newline at end of file", ""))[1:]
    for start, count, new_start, new_count, body in zip(*[iter(hunks)] * 5, strict=True):
        result += lines[position : int(start) - 1]
        position = int(start) - 1 + int(count)
        old, new = ([line[1:] for line in body.split("\n") if line[:1] in (" ", sign)] for sign in "-+")
        assert old == [line.removesuffix("\n") for line in lines[int(start) - 1 : position]]
        assert (len(result) + 1, len(new)) == (int(new_start), int(new_count))
        result += (line + "\n" for line in new)
    return "".join(result + lines[position:])


@settings(max_examples=250)
@given(documents())
def test_fixing_settles_adds_no_error_and_keeps_every_entry(data):
    before, result = feedhub.validate(data, now=NOW), feedhub.fix(data, now=NOW)
    assert result.report == feedhub.validate(result.body, now=NOW)
    assert error_codes(result.report) <= error_codes(before)
    assert result.report.total("error") <= before.total("error") - bool(result.fixed)
    assert (result.body == data) == (not result.fixed)
    assert feedhub.fix(result.body, now=NOW).body == result.body
    assert essentials(result.body) == essentials(data)
    if result.report.valid and result.report.format != "json":
        assert not feedparser.parse(io.BytesIO(result.body)).bozo


@settings(max_examples=100)
@given(documents())
def test_the_diff_leads_from_the_original_to_the_result(data):
    diff = feedhub.fix(data, now=NOW).diff()
    unified = diff.unified("feed").decode("latin-1" if b"iso-8859-1" in data else "utf-8")
    assert patched(diff.old, unified).rstrip("\n") == diff.new.rstrip("\n")
