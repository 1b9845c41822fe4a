"""`write` gives valid output, or an error that names the field."""

from copy import deepcopy
from dataclasses import fields, is_dataclass
from datetime import UTC, date, datetime, timedelta, timezone
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

import feedhub
from feedhub.errors import UsageError
from feedhub.model import Category, Entry, Feed, Image, Link, Outline, Person, SubscriptionList, Text
from feedhub.syntax.namespaces import ITUNES, MEDIA
from tests.formats.strategies import WHOLE_FEEDS, feeds
from tests.support.documents import SAMPLE_FEEDS, XML_FORMATS, rss, sample

FORMATS = (*XML_FORMATS, "json")
NAIVE = datetime(2025, 1, 2, 3)  # noqa: DTZ001
MISTAKES = [
    *("", " ", "words", " padded ", "a\x0bb", "\ud800", "<b>", "/a b", "N/A", "https://example.com/ä ö", "en_GB"),
    *(None, 0, -1, 500, 1.5, True, b"bytes", [], ["words"], [None], {"a b": "c"}, {"a": "b"}),
    *(NAIVE, date(2025, 1, 2), datetime.min, NAIVE.replace(tzinfo=timezone(timedelta(seconds=3208)))),  # noqa: DTZ901
    *(Text(""), Text("<p>", "xhtml"), Text("a", "markdown"), Text("?", "image/png"), Text("a", "html", src="a")),
    *([Person()], [Link("https://example.com/a"), Link("https://example.com/b")], [etree.Element("bare")]),
]


def built(**values):
    entry = Entry(title=Text("Hello"), links=[Link("https://example.com/1")])
    for name, value in values.items():
        setattr(entry, name, value)
    return Feed(title=Text("Notes"), links=[Link("https://example.com/")], entries=[entry])


def errors(result):
    return [f"{finding.path}: {finding.message}" for finding in feedhub.validate(result.body).having("error")]


def places(part):
    """Each field of a model, at any depth, with the object that has it."""
    for field in fields(part):
        if field.compare and field.name != "permalink":
            yield part, field.name
            value = getattr(part, field.name)
            for inner in filter(is_dataclass, value if isinstance(value, list) else [value]):
                yield from places(inner)


def publishable(feed):
    """With an address, and without the iTunes and Media RSS elements, which are generated in any place and number."""
    feed.links.append(Link("https://example.com/feed", "self"))
    for part, name in list(places(feed)):
        if name == "extensions" and part.extensions:
            part.extensions[:] = [one for one in part.extensions if not one.tag.startswith((ITUNES, MEDIA))]
    return feed


@settings(max_examples=40, parent=WHOLE_FEEDS)
@given(feeds.map(publishable), st.booleans())
def test_a_generated_feed_is_written_validly(feed, plain):
    for to in FORMATS:
        result = feedhub.write(feed, to, plain=plain)
        assert errors(result) == []
        assert not plain or to == "json" or b"urn:feedhub:ns:" not in result.body


@settings(max_examples=40, parent=WHOLE_FEEDS)
@given(feeds.map(publishable), st.integers().map(Random))
def test_any_mistake_gives_valid_output_or_an_error_that_names_the_field(sound, random):
    for _ in range(10):
        feed = deepcopy(sound)
        part, name = random.choice(list(places(feed)))
        try:
            setattr(part, name, deepcopy(random.choice(MISTAKES)))
            outcome = errors(feedhub.write(feed, random.choice(FORMATS), plain=random.random() < 0.5))
        except UsageError as error:
            # A text's parts must fit each other, and a feed needs a link.
            named = name in str(error) or isinstance(part, Text | Person) or "<link>" in str(error)
            outcome = [] if named else [str(error)]
        assert outcome == [], (name, getattr(part, name))


@pytest.mark.parametrize("to", FORMATS)
def test_a_naive_datetime_is_utc_with_a_note(to):
    feed = built(published=NAIVE)
    result = feedhub.write(feed, to)
    assert feedhub.parse(result.body).entries[0].published == NAIVE.replace(tzinfo=UTC)
    assert [note.place for note in result.notes if note.code == "date-without-zone"] == ["feed.entries[0].published"]
    assert feed.entries[0].published.tzinfo is None


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"title": Text("a\x0bb")}, r"feed.entries\[0\].title.value holds U\+000B"),
        ({"content": Text("<p>", "xhtml")}, r"entries\[0\].content must be well-formed XML"),
        ({"authors": [Person("Desk", "desk")]}, r"authors\[0\].email must be an email address, and is 'desk'"),
        ({"links": [Link("https://example.com/a", "enclosure", "mp3")]}, r"links\[0\].type must be a media type"),
        ({"language": "English"}, "language must be a language tag"),
        ({"id": 7}, "id must be a string"),
        ({"updated": "yesterday"}, "updated must be a datetime"),
    ],
)
def test_an_error_names_the_field(values, message, to):
    with pytest.raises(UsageError, match=message):
        feedhub.write(built(**values), to)


def test_strings_that_were_added_to_lists_are_accepted():
    feed = built()
    entry = feed.entries[0]
    entry.authors.append("Garden Desk")
    entry.categories.append("Soil")
    feed.image = "https://example.com/logo.png"
    back = feedhub.parse(feedhub.write(feed, "rss2").body)
    assert (back.entries[0].authors, back.entries[0].categories) == ([Person("Garden Desk")], [Category("Soil")])
    assert back.image == Image("https://example.com/logo.png")


def test_a_relative_link_resolves_against_the_feeds_or_is_refused():
    feed = built(links=[Link("/a b")])
    assert b"<link>https://example.com/a%20b</link>" in feedhub.write(feed, "rss2").body
    feed.links = []
    with pytest.raises(UsageError, match=r"entries\[0\].links\[0\].href must be an absolute URL"):
        feedhub.write(feed, "rss2")


def test_rss_needs_a_link_and_atom_does_not():
    with pytest.raises(UsageError, match=r"valid RSS 2\.0.*<link>"):
        feedhub.write(Feed(title=Text("Notes")), "rss2")
    assert errors(feedhub.write(Feed(title=Text("Notes")), "atom")) == []


@pytest.mark.parametrize("to", XML_FORMATS)
def test_an_added_tag_gets_its_usual_prefix(to):
    feed = feedhub.parse(sample("niwa.rdf"))
    duration = etree.Element(ITUNES + "duration")
    duration.text = "600"
    feed.entries[0].extensions.append(duration)
    assert b"<itunes:duration>600</itunes:duration>" in feedhub.write(feed, to).body


def test_a_faulty_extension_is_refused_if_it_was_built_and_stays_if_it_was_read():
    with pytest.raises(UsageError, match="media:thumbnail"):
        feedhub.write(built(extensions=[etree.Element(MEDIA + "thumbnail")]), "rss2")
    read = feedhub.parse(rss("<title>a</title><itunes:duration>long</itunes:duration>"))
    assert b">long<" in feedhub.write(built(extensions=read.entries[0].extensions), "rss2").body


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("name", SAMPLE_FEEDS)
def test_writing_a_parsed_feed_is_converting_it(name, to):
    assert feedhub.write(feedhub.parse(sample(name)), to).body == feedhub.convert(sample(name), to).body


def test_a_subscription_list_is_checked_too():
    folder = Outline("Folder", children=[Outline("a\0", "https://example.com/feed")])
    with pytest.raises(UsageError, match=r"outlines\[0\].children\[0\].text holds U\+0000"):
        feedhub.write(SubscriptionList(outlines=[folder]), "opml")


def test_bytes_are_no_feed():
    with pytest.raises(UsageError, match="must be a Feed or a SubscriptionList"):
        feedhub.write(sample("niwa.rdf"), "atom")
