"""What the owner can say about a post."""

from typing import Literal

from pydantic import Field, field_validator

from feedhub.publishing.field_types import (
    Date,
    KeptElements,
    Line,
    Lines,
    Names,
    OptionalUrl,
    RemovedElements,
    Size,
    WebUrl,
)
from feedhub.publishing.podcasts import EpisodeChanges
from feedhub.site.inputs import Input
from feedhub.syntax.values import MEDIA_TYPE

BodyFormat = Literal["markdown", "html", "xhtml", "text"]


class Enclosure(Input):
    url: WebUrl = Field(description="The address of a recording or another file, which stays hosted there.")
    length: Size = Field(default=None, description="In bytes, or such as `12 MB`.")
    type: Line = Field(default=None, description="The media type. By default it follows from the file's name.")

    @field_validator("type")
    @classmethod
    def _is_media_type(cls, typed: str | None) -> str | None:
        if typed and not MEDIA_TYPE.fullmatch(typed):
            raise ValueError("Give a media type, such as audio/mpeg.")
        return typed


class NewPost(Input):
    """A post needs a title, a body or a summary."""

    title: Line = None
    body: Lines = None
    body_format: BodyFormat = Field(default="markdown", description="In Markdown, HTML tags are shown as text.")
    summary: Lines = None
    author: Line = Field(default=None, description="A name, or `address (Name)`.")
    categories: Names = Field(default_factory=list)
    date: Date = Field(
        default=None,
        description="Such as `2024-05-06T09:00:00+02:00`; by default, when it is published. Until then it is hidden.",
    )
    link: OptionalUrl = Field(default=None, description="What feeds link to, instead of the post's own page.")
    enclosure: Enclosure | None = None
    episode: EpisodeChanges | None = None
    draft: bool = False


class PostChanges(NewPost):
    """A field that is left out stays as it is; null clears it."""

    extensions: KeptElements = Field(default_factory=list)
    remove_extensions: RemovedElements = Field(default_factory=list)
