"""The channel's fields as the owner sees and sets them. The validator judges each."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationInfo, field_validator

from feedhub.fetch.errors import BadUrl
from feedhub.fetch.urls import from_typed
from feedhub.formats.parts.people import spell_person
from feedhub.model import Feed, parse_person
from feedhub.publishing import extension_elements
from feedhub.publishing.extension_elements import ElementReport
from feedhub.publishing.field_types import Count, KeptElements, Line, Names, RemovedElements
from feedhub.publishing.podcasts import PodcastChanges, PodcastReport, describe_show
from feedhub.site.inputs import Input
from feedhub.syntax.markup import plain
from feedhub.syntax.urls import without_credentials
from feedhub.validation import Finding, validate_channel_value

# Each field's place in an RSS 2.0 channel.
_ELEMENTS = {
    **{name: name for name in ("title", "description", "language", "copyright", "ttl")},
    "managing_editor": "managingEditor",
    "web_master": "webMaster",
    "categories": "category",
    "image": "image/url",
}
# The validator's own advice is for those who edit XML, and some of it would be refused here.
_ADVICE = {
    "language": "Give a code such as en or pt-BR.",
    "ttl": "Give a number of minutes, such as 60.",
    "image": "Give the whole address of a GIF, JPEG or PNG file, such as https://example.com/logo.png.",
    **dict.fromkeys(("managing_editor", "web_master"), "Write it like desk@example.com (Garden Desk)."),
}


class ChannelChanges(Input):
    """A field that is left out stays as it is; null clears it."""

    title: Line = None
    description: Line = None
    language: Line = Field(default=None, description="Such as `en` or `pt-BR`.")
    copyright: Line = None
    managing_editor: Line = Field(default=None, description="As `address (Name)`.")
    web_master: Line = Field(default=None, description="As `address (Name)`.")
    categories: Names = Field(default_factory=list)
    image: Line = Field(default=None, description="The address of a GIF, JPEG or PNG file.")
    ttl: int | None = Field(default=None, lt=2**31, description="How many minutes readers may keep the feed.")
    hub: Line = Field(default=None, description="The address of a WebSub hub.")
    feed_length: Count = Field(default=None, description="Posts in each feed. By default 50, and all for a podcast.")
    podcast: PodcastChanges | None = None
    extensions: KeptElements = Field(default_factory=list)
    remove_extensions: RemovedElements = Field(default_factory=list)

    @field_validator("managing_editor", "web_master")
    @classmethod
    def _spell_as_rss_does(cls, typed: str | None) -> str | None:
        return typed and spell_person(parse_person(typed))

    @field_validator(*_ELEMENTS.keys() - {"ttl"})
    @classmethod
    def _is_valid(cls, value: Any, info: ValidationInfo) -> Any:
        _refuse_errors(info.field_name or "", value)
        return value

    @field_validator("ttl", mode="before", json_schema_input_type=Annotated[int, Field(ge=1, lt=2**31)] | str | None)
    @classmethod
    def _is_valid_ttl(cls, value: Any) -> Any:
        typed = None if value is None else str(value).strip() or None
        _refuse_errors("ttl", typed)
        return typed and int(typed)

    @field_validator("hub")
    @classmethod
    def _can_be_pinged(cls, typed: str | None) -> str | None:
        try:
            url = typed and from_typed(typed)
        except BadUrl as error:
            raise ValueError(str(error)) from None
        if url and url != without_credentials(url):
            raise ValueError("The feeds show this address to everyone, so give one with no password.")
        return url


class ChannelReport(BaseModel):
    title: str | None
    description: str | None
    language: str | None
    copyright: str | None
    managing_editor: str | None
    web_master: str | None
    categories: list[str]
    image: str | None
    ttl: int | None
    hub: str | None
    feed_length: int | None
    podcast: PodcastReport | None
    extensions: list[str] = Field(description="The names of its extension elements.")
    extension_elements: list[ElementReport]
    warnings: list[str] = Field(default_factory=list, description="What the validator advises against.")


def describe(feed: Feed, hub: str | None, feed_length: int | None) -> ChannelReport:
    report = ChannelReport(
        title=plain(feed.title) or None,
        description=plain(feed.description) or None,
        language=feed.language,
        copyright=plain(feed.rights) or None,
        managing_editor=spell_person(feed.authors[0]) if feed.authors else None,
        web_master=spell_person(feed.webmaster) if feed.webmaster else None,
        categories=[category.term for category in feed.categories],
        image=feed.image.url if feed.image else None,
        ttl=feed.ttl,
        hub=hub,
        feed_length=feed_length,
        podcast=describe_show(feed),
        extensions=extension_elements.names(feed),
        extension_elements=extension_elements.describe(feed),
    )
    report.warnings = [text for name in _ELEMENTS for text in _messages(name, getattr(report, name), "warning")]
    if report.podcast and report.podcast.owner_name and not report.podcast.owner_email:
        report.warnings.append("The feeds name the podcast's owner only once there is an email address too.")
    return report


def _refuse_errors(field: str, value: object) -> None:
    for message in _messages(field, value, "error"):
        raise ValueError(message)


def _messages(field: str, value: object, severity: str) -> Iterator[str]:
    for one in value if isinstance(value, list) else [] if value is None else [value]:
        finding: Finding | None = validate_channel_value(_ELEMENTS[field], str(one))
        if finding and finding.severity == severity:
            yield f"{finding.message} {_ADVICE.get(field, 'Write plain text.')}"
