"""A podcast's fields, for the channel and for an episode. Their only store is the iTunes and Podcasting 2.0 tags."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, field_validator

from feedhub.errors import UsageError
from feedhub.extensions import itunes, podcast
from feedhub.model import Entry, Feed, media_type_of
from feedhub.model.attachments import UNKNOWN_TYPE
from feedhub.publishing.extension_elements import ElementReport
from feedhub.publishing.field_types import Count, Duration, Email, Names, OptionalUrl, ShortLine, Switch, lower_or_none
from feedhub.site.inputs import Input

# The elements that the fields below show and set.
_FIELD_ELEMENTS = {
    *(f"itunes:{name}" for name in ("image", "category", "explicit", "owner", "type")),
    *(f"itunes:{name}" for name in ("duration", "episode", "season", "episodeType")),
    *(f"podcast:{name}" for name in ("locked", "funding", "transcript", "chapters")),
}
APPLE_CATEGORIES = [
    path for top, below in itunes.CATEGORIES.items() for path in (top, *(f"{top} > {name}" for name in below))
]

_ARTWORK = "The address of a square JPEG or PNG file, of 1400 to 3000 pixels."


class PodcastChanges(Input):
    """A field that is left out stays as it is; null clears it."""

    artwork: OptionalUrl = Field(default=None, description=_ARTWORK)
    categories: Names = Field(default_factory=list, description="Apple's, such as `Leisure > Home & Garden`.")
    explicit: Switch = Field(default=None, description="Whether the show is for adults only: yes or no.")
    author: ShortLine = Field(default=None, description="Who makes the show, as podcast apps name them.")
    owner_name: ShortLine = Field(default=None, description="Who answers for the show.")
    owner_email: Email = Field(default=None, description="Where directories write to. The feeds show it to everyone.")
    type: Annotated[Literal["episodic", "serial"] | None, BeforeValidator(lower_or_none)] = Field(
        default=None, description="`serial` is heard from the first episode on, and `episodic` in any order."
    )
    locked: Switch = Field(default=None, description="Whether other hosts must refuse to import the show: yes or no.")
    funding: OptionalUrl = Field(default=None, description="The address of a page where listeners can give money.")

    @field_validator("categories")
    @classmethod
    def _spell_as_apple_does(cls, typed: list[str]) -> list[str]:
        return list(dict.fromkeys(map(_apple_category, typed)))


class EpisodeChanges(Input):
    """A field that is left out stays as it is; null clears it."""

    duration: Duration = Field(default=None, description="In seconds, or as `H:MM:SS`.")
    number: Count = Field(default=None, description="The episode's number, from 1.")
    season: Count = Field(default=None, description="The season's number, from 1.")
    type: Annotated[Literal["full", "trailer", "bonus"] | None, BeforeValidator(lower_or_none)] = Field(
        default=None, description="`full`, `trailer` or `bonus`."
    )
    explicit: Switch = Field(default=None, description="Whether this episode is for adults only: yes or no.")
    artwork: OptionalUrl = Field(default=None, description=_ARTWORK)
    transcript: OptionalUrl = Field(default=None, description="The address of a VTT, SRT, JSON, HTML or text file.")
    chapters: OptionalUrl = Field(default=None, description="The address of a JSON chapters file.")


class PodcastReport(BaseModel):
    artwork: str | None
    categories: list[str]
    explicit: bool | None
    author: str | None
    owner_name: str | None
    owner_email: str | None
    type: str | None
    locked: bool | None
    funding: str | None


class EpisodeReport(BaseModel):
    duration: int | None = Field(description="In seconds.")
    number: int | None
    season: int | None
    type: str | None
    explicit: bool | None
    artwork: str | None
    transcript: str | None
    chapters: str | None


def _apple_category(typed: str) -> str:
    """Return the category as Apple spells it. A subcategory's name is enough."""
    whole = [path for path in APPLE_CATEGORIES if path.lower().endswith(f"> {typed.lower()}")]
    show = Feed().itunes
    for spelling in (typed, *whole):
        try:
            show.categories = [spelling]
        except UsageError:
            continue
        return show.categories[0]
    top = typed.partition(">")[0].strip().lower()
    choices = [path for path in APPLE_CATEGORIES if path.lower().startswith(f"{top} >")] or itunes.CATEGORIES
    raise ValueError(f"Apple has no category “{typed}”. Choose among: {', '.join(choices)}.")


def describe_show(feed: Feed) -> PodcastReport | None:
    """Return the channel's podcast fields, or None if it has none."""
    show, owner = feed.itunes, feed.itunes.owner
    report = PodcastReport(
        artwork=show.image,
        categories=list(show.categories),
        explicit=show.explicit,
        author=show.author,
        owner_name=owner.name if owner else None,
        owner_email=owner.email if owner else None,
        type=show.type,
        locked=feed.podcast.locked,
        funding=next((one.url for one in feed.podcast.funding), None),
    )
    return report if _has_values(report) else None


def describe_episode(entry: Entry) -> EpisodeReport | None:
    """Return the post's episode fields, or None if it has none."""
    if not entry.extensions:
        return None
    episode, chapters = entry.itunes, entry.podcast.chapters
    report = EpisodeReport(
        duration=None if episode.duration is None else round(episode.duration.total_seconds()),
        number=episode.episode,
        season=episode.season,
        type=episode.episode_type,
        explicit=episode.explicit,
        artwork=episode.image,
        transcript=next((one.url for one in entry.podcast.transcripts), None),
        chapters=chapters.url if chapters else None,
    )
    return report if _has_values(report) else None


def _has_values(report: BaseModel) -> bool:
    return any(value not in (None, []) for _, value in report)


def change_show(feed: Feed, changes: PodcastChanges | None) -> None:
    """Set the podcast fields in the feed's own elements. None clears them all."""
    new = _new_values(changes, PodcastChanges, describe_show(feed))
    _set(feed.itunes, new, artwork="image", categories="categories", explicit="explicit", author="author", type="type")
    _set(feed.podcast, new, locked="locked")
    if "owner_name" in new or "owner_email" in new:
        owner = feed.itunes.owner or itunes.Owner.of()
        _set(owner, new, owner_name="name", owner_email="email")
        feed.itunes.owner = owner if owner.name or owner.email else None
    if "funding" in new:
        old = list(feed.podcast.funding)
        text = (old[0].text if old else None) or "Support the show"
        feed.podcast.funding = [podcast.Funding(url=new["funding"], text=text), *old[1:]] if new["funding"] else []


def change_episode(entry: Entry, changes: EpisodeChanges | None) -> None:
    """Set the episode fields in the entry's own elements. None clears them all."""
    new = _new_values(changes, EpisodeChanges, describe_episode(entry))
    _set(entry.itunes, new, number="episode", season="season", type="episode_type")
    _set(entry.itunes, new, explicit="explicit", artwork="image")
    if "duration" in new:
        entry.itunes.duration = None if new["duration"] is None else timedelta(seconds=new["duration"])
    if "transcript" in new:
        entry.podcast.transcripts = _transcripts(list(entry.podcast.transcripts), new["transcript"])
    if "chapters" in new:
        url = new["chapters"]
        entry.podcast.chapters = podcast.Chapters(url=url, type="application/json+chapters") if url else None


def _new_values(changes: Input | None, model: type[Input], present: BaseModel | None) -> dict[str, Any]:
    """Return the given values that differ from the present ones. A None is always among them, to clear faulty tags."""
    given = model().model_dump() if changes is None else changes.model_dump(exclude_unset=True)
    return {name: value for name, value in given.items() if value is None or value != getattr(present, name, None)}


def _set(fields: object, new: dict[str, Any], **attributes: str) -> None:
    for name, attribute in attributes.items():
        if name in new:
            setattr(fields, attribute, new[name])


def _transcripts(old: list[podcast.Transcript], url: str | None) -> list[podcast.Transcript]:
    """Return the transcripts with `url` as the first. Those in other formats or languages stay."""
    if url is None:
        return []
    first = old[0] if old else podcast.Transcript(url=url, type="text/html")
    kind = media_type_of(url)
    first.url, first.type = url, (first.type or "text/html") if kind == UNKNOWN_TYPE else kind
    return [first, *old[1:]]


def without_field(elements: list[ElementReport]) -> list[ElementReport]:
    """Return the elements that no field stands for: those of other names, the faulty, and the repeated."""
    counts = Counter(one.name for one in elements if one.name != "itunes:category")
    return [one for one in elements if one.name not in _FIELD_ELEMENTS or one.fault or counts[one.name] > 1]


def is_episode(entry: Entry) -> bool:
    """Whether the entry has a recording."""
    return any(link.rel == "enclosure" and (link.type or "").startswith(("audio/", "video/")) for link in entry.links)


def looks_like_podcast(channel: Feed, newest: Sequence[Entry]) -> bool:
    """Whether a site with no Apple category is a podcast: it has mostly episodes, or episodes and podcast fields.

    Fields alone do not count, since newsletter hosts put them into every feed.
    """
    episodes = list(filter(is_episode, newest))
    has_fields = bool(episodes) and bool(describe_show(channel) or any(map(describe_episode, episodes)))
    return has_fields or 2 * len(episodes) > len(newest)
