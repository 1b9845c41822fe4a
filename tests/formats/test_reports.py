"""Each input in reports/ shows one kind of fault. The expected values are model-labelled."""

import html
import json
from pathlib import Path
from time import strftime

import pytest

import feedhub
from tests.support.documents import read_independently, select

INPUTS = sorted(path for path in (Path(__file__).parent / "reports").iterdir() if path.suffix != ".json")


def seen_in_atom(document):
    feed = read_independently(feedhub.convert(document, "atom").body)
    entry = feed.entries[0]
    bodies = [*entry.get("content", []), *filter(None, [entry.get("summary_detail")])]
    is_html = entry.title_detail.type != "text/plain"
    return {
        "feed_title": feed.feed.title,
        "count": len(feed.entries),
        "title": html.unescape(entry.title) if is_html else entry.title,
        "link": entry.get("link"),
        "id": entry.id,
        "published": strftime("%Y-%m-%dT%H:%M:%SZ", entry.get("published_parsed") or entry.updated_parsed),
        "author": entry.get("author_detail", {}).get("name"),
        "enclosure": next((enclosure.href for enclosure in entry.enclosures), None),
        "content": " ".join(html.escape(b.value) if b.type == "text/plain" else b.value for b in bodies),
    }


def seen_in_opml(document):
    outlines = select(document, "opml", "//outline[@xmlUrl]")
    return {"urls": [o.get("xmlUrl") for o in outlines], "titles": [o.get("text") for o in outlines]}


@pytest.mark.parametrize("path", INPUTS, ids=lambda path: path.stem)
def test_an_independent_reader_sees_the_right_values(path):
    expected = json.loads(path.with_suffix(".expected.json").read_text(encoding="utf-8"))
    seen = (seen_in_opml if path.suffix == ".opml" else seen_in_atom)(path.read_bytes())
    assert expected.pop("content_contains", "") in seen.get("content", "")
    assert {key: seen[key] for key in expected} == expected
