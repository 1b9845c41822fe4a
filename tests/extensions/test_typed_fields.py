import copy
import json
import pickle
from datetime import UTC, datetime, timedelta

import pytest

import feedhub
from feedhub import Entry, Feed
from feedhub.errors import UsageError
from feedhub.extensions import ROWS, georss, itunes, media, podcast
from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Many, OwnField
from tests.support import fragments

YOUTUBE = """<yt:videoId xmlns:yt="http://www.youtube.com/xml/schemas/2015">abc</yt:videoId><media:group>
<media:title>Beans</media:title><media:content url="https://example.com/v/abc" type="application/x-shockwave-flash"/>
<media:thumbnail url="https://example.com/abc.jpg" width="480" height="360"/><media:description>Sow.</media:description>
<media:community><media:statistics views="40"/></media:community></media:group>"""


def entry_with(fragment):
    return feedhub.parse(fragments.item(fragment).encode()).entries[0]


def feed_with(fragment):
    return feedhub.parse(fragments.channel(fragment).encode())


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        *[("3723", 3723), ("62:03", 3723), (" 1:02:03 ", 3723), ("00:61:63", 3723), ("3723.0", 3723), ("0", 0)],
        *[("1h 2m 3s", 3723), ("PT1H2M3S", 3723), ("45 minutes", 2700)],
        *[("about an hour", None), ("", None), ("-5", None), ("1:2:3:4", None), ("12.30", None), ("9" * 30, None)],
    ],
)
def test_durations(text, seconds):
    duration = entry_with(f"<itunes:duration>{text}</itunes:duration>").itunes.duration
    assert duration == (None if seconds is None else timedelta(seconds=seconds))


@pytest.mark.parametrize(("text", "value"), [("Yes", True), ("clean", False), ("false", False), ("maybe", None)])
def test_explicit(text, value):
    assert entry_with(f"<itunes:explicit>{text}</itunes:explicit>").itunes.explicit is value


def test_what_is_absent_is_none_or_empty():
    entry = Entry()
    assert (entry.itunes.episode, entry.podcast.chapters, entry.media.thumbnails) == (None, None, [])
    assert not entry.itunes


def test_media_fields_look_inside_groups():
    entry = entry_with(YOUTUBE)
    assert (entry.yt.video_id, entry.media.description, entry.media.community.statistics.views) == ("abc", "Sow.", 40)
    assert entry.media.thumbnails == [media.Thumbnail(url="https://example.com/abc.jpg", width=480, height=360)]
    entry.media.thumbnails.append(media.Thumbnail(url="https://example.com/2.jpg"))
    assert len(entry.media.groups[0].thumbnails) == 1
    entry.media.thumbnails = []
    assert b"thumbnail" not in feedhub.write(Feed(entries=[entry]), "rss2").body


def test_podlove_chapters():
    chapters = '<chapter start="0" title="Hello"/><chapter start="01:02.5" title="Clay" href="https://example.com/"/>'
    entry = entry_with(f'<chapters xmlns="http://podlove.org/simple-chapters" version="1.2">{chapters}</chapters>')
    first, second = entry.psc.chapters.items
    assert (first.start, second.start.total_seconds(), second.title) == (timedelta(0), 62.5, "Clay")
    first.start = timedelta(hours=1, seconds=3)
    assert first.element.get("start") == "01:00:03.000"


def test_setting_changes_only_its_own_value():
    feed = feed_with('<podcast:locked owner="desk@example.com" a="b">no</podcast:locked><sy:other/>')
    feed.podcast.locked = True
    locked, _ = feed.extensions
    assert (locked.text, dict(locked.attrib)) == ("yes", {"owner": "desk@example.com", "a": "b"})
    feed.podcast.locked_owner = None
    assert (feed.podcast.locked, locked.keys()) == (True, ["a"])
    feed.podcast.locked = None
    assert len(feed.extensions) == 1


def test_a_list_and_its_records_are_views_of_the_elements():
    entry = Entry()
    first, second = (podcast.Transcript(url=f"https://example.com/{n}", type="text/vtt") for n in (1, 2))
    entry.podcast.transcripts += [first]
    entry.podcast.transcripts.insert(0, second)
    first.language = "de"
    assert [(one.url[-1], one.language) for one in entry.podcast.transcripts] == [("2", None), ("1", "de")]
    del entry.podcast.transcripts[0]
    assert entry.podcast.transcripts == [first] == [pickle.loads(pickle.dumps(first))]


def test_a_record_from_another_entry_is_copied():
    source, target = entry_with(YOUTUBE), Entry()
    target.media.thumbnails = source.media.thumbnails
    target.media.thumbnails[0].width = 1
    assert source == entry_with(YOUTUBE)


def test_categories_are_paths():
    feed = feed_with(
        '<itunes:category text="Arts"><itunes:category text="Books"/><itunes:category text="Food"/></itunes:category>'
        '<itunes:category text="Gardening"/>'
    )
    feed.itunes.categories.append("leisure>home and garden")
    assert feed.itunes.categories == ["Arts > Books", "Arts > Food", "Gardening", "Leisure > Home & Garden"]


@pytest.mark.parametrize(
    ("node", "name", "value", "said"),
    [
        (Entry, "episode", 0, "itunes:episode cannot be 0. Give a whole number of 1 or more."),
        (Entry, "episode", True, "itunes:episode"),
        (Entry, "duration", timedelta(seconds=-1), "itunes:duration"),
        (Entry, "duration", float("nan"), "itunes:duration"),
        (Entry, "episode_type", "teaser", "full, trailer, bonus"),
        (Entry, "image", "cover.jpg", "absolute URL"),
        (Entry, "title", "a\x00", "itunes:title"),
        (Entry, "author", "a" * 256, "255 characters"),
        (Feed, "block", "true", "itunes:block"),
        (Feed, "owner", "Garden Desk", "itunes.Owner"),
        (Feed, "categories", ["Leisure > Gardens"], "Home & Garden"),
    ],
)
def test_a_wrong_value_is_refused_and_changes_nothing(node, name, value, said):
    target = node()
    with pytest.raises(UsageError) as refusal:
        setattr(target.itunes, name, value)
    assert said in str(refusal.value)
    assert target == node()


def test_a_record_needs_its_required_values():
    with pytest.raises(UsageError, match="needs a value for email"):
        itunes.Owner(name="Garden Desk")
    with pytest.raises(UsageError, match=r"Transcript\.url cannot be None"):
        podcast.Transcript(url="https://example.com/1.vtt", type="text/vtt").url = None


def test_elements_are_found_by_the_usual_prefix_or_the_documents():
    found = entry_with(
        '<i:season xmlns:i="http://www.itunes.com/dtds/podcast-1.0.dtd">2</i:season>'
        '<own:soil xmlns:own="https://example.com/ns">clay</own:soil>'
    ).extensions
    names = ("itunes:season", "i:season", "own:soil", "{https://example.com/ns}soil", "own:other")
    assert [found.text(name) for name in names] == ["2", "2", "clay", "clay", None]


_TEXTS = (
    *("1 2 3", "https://example.com/a.png", "desk@example.com", "en", "audio/mpeg", "1,2", "geo:1,2", "R1"),
    "5f0c7d1e-3b52-5a86-9c41-7e2d90a6b3f8",
)
_BY_CLASS = {
    v.Flag: True,
    v.Presence: True,
    v.Whole: 3,
    v.Number: 1.5,
    v.Duration: timedelta(seconds=3723),
    v.Date: datetime(2024, 5, 6, tzinfo=UTC),
    v.Point: (1.5, 2.0),
    v.String: "urn:example:text",
}
# The validator holds these to more than their types.
_WITH_RULES = {
    itunes.Show.categories: ["Leisure > Home & Garden"],
    georss.Place.where: georss.Where(point=georss.Point(position=georss.Positions(coordinates="1 2"))),
    media.Hash.value: "0" * 32,
    media.Restriction.value: "us",
    podcast.Location.country: "US",
    podcast.TimeSplit.remote_item: None,
}


def example_for(field):
    """A right value for a field, made from its declaration."""
    if field in _WITH_RULES:
        return copy.deepcopy(_WITH_RULES[field])
    if not isinstance(field, OwnField) and field.record:
        value = field.record(**{name: example_for(inner) for name, inner in field.record.public_fields.items()})
    else:
        value = example_of(field.type if isinstance(field, OwnField) else field.value.type)
    return [value] if isinstance(field, Many) else value


def example_of(kind):
    if isinstance(kind, v.Keyword):
        return kind.words[0]
    if isinstance(kind, v.Points):
        return [(1.5, 2.0)] * kind.least
    known = (value for cls, value in _BY_CLASS.items() if isinstance(kind, cls))
    return next(known, None) or next(filter(kind.is_right, _TEXTS))


@pytest.mark.parametrize("to", ["rss2", "atom", "rss1", "json"])
@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.name)
def test_every_declared_field_is_set_and_read_back_from_every_format(row, to):
    feed = Feed(title="Notes", url="https://example.com/", entries=[Entry(title="One", url="https://example.com/1")])
    for node in (feed, *feed.entries):
        fields = getattr(node, row.name)
        for name, field in fields.public_fields.items():
            setattr(fields, name, example_for(field))
            assert getattr(fields, name) == example_for(field)
    result = feedhub.write(feed, to)
    back = feedhub.parse(result.body)
    assert (back.extensions, back.entries[0].extensions) == (feed.extensions, feed.entries[0].extensions)
    assert not {"value-dropped", "value-faulty", "value-repaired"} & {note.code for note in result.notes + back.notes}
    assert b"ns0" not in result.body
    assert json.dumps(feed.to_dict())
    assert feedhub.validate(result.body).valid


def test_a_list_is_a_real_one_and_an_old_one_loses_no_change():
    show = Feed().itunes
    early = show.categories
    show.categories.append("Music")
    early.append("History")
    assert json.dumps(show.categories) == json.dumps(pickle.loads(pickle.dumps(early))) == '["Music", "History"]'


def test_a_field_may_have_a_second_spelling():
    entry = entry_with("<slash:hitparade>3,2,1</slash:hitparade><georss:featureName>Bed</georss:featureName>")
    assert (entry.slash.hit_parade, entry.georss.feature_name) == ("3,2,1", "Bed")
