"""What the owner can say about a post."""

from typing import Literal

from pydantic import Field, field_validator

from feedhub.publishing.field_types import Date, Line, Lines, Names, OptionalUrl, WebUrl
from feedhub.site.inputs import Input
from feedhub.syntax.values import MEDIA_TYPE

BodyFormat = Literal["markdown", "html", "xhtml", "text"]


class Enclosure(Input):
    url: WebUrl
    length: int | None = Field(default=None, ge=0, lt=10**18, description="In bytes.")
    type: Line = Field(default=None, description="The media type. By default it follows from the file's name.")

    @field_validator("type")
    @classmethod
    def _is_media_type(cls, typed: str | None) -> str | None:
        if typed and not MEDIA_TYPE.fullmatch(typed):
            raise ValueError("Give a media type, such as audio/mpeg.")
        return typed


class PostChanges(Input):
    """A field that is left out stays as it is; null clears it."""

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
    draft: bool = False


class NewPost(PostChanges):
    """A post needs a title, a body or a summary."""
