"""The query parameters of the public routes. Their views read these more leniently than a schema can say."""

from typing import Annotated

from pydantic import BaseModel, Field

from feedhub.fetch.urls import MAX_URL_LENGTH
from feedhub.formats import FORMATS
from feedhub.remote.locating import MAX_URLS

_EXAMPLE = "https://example.com/feed.xml"

_Url = Annotated[str, Field(min_length=1, description=f"An http or https address, of up to {MAX_URL_LENGTH:,} bytes.")]


class Encoding(BaseModel):
    encoding: str = Field(default="", description="Overrides the document's label, such as `windows-1252`.")


class _Reading(Encoding):
    base: str = Field(default="", description="The address that relative URLs resolve against.")


class Converting(_Reading):
    to: str = Field(
        description="The target format. Only a subscription list can become `opml`.",
        examples=["atom"],
        json_schema_extra={"enum": list(FORMATS)},
    )
    report: str = Field(default="", description="`1` or `true` gives JSON, with the document and its notes.")


class Selecting(_Reading):
    url: list[_Url] = Field(
        min_length=1,
        description=f"A feed, or a page that advertises exactly one. Repeat it to merge up to {MAX_URLS}.",
        examples=[[_EXAMPLE]],
    )
    include: list[str] = Field(default=[], description="Keep only entries with one of these comma-separated phrases.")
    exclude: list[str] = Field(default=[], description="Drop entries with one of these comma-separated phrases.")
    limit: int | None = Field(default=None, ge=1, lt=10**9, description="Keep only so many of the newest entries.")
    title: str = Field(default="", description="The result's title.")


class Subscribing(Selecting, Converting):
    pass


class Inspecting(Encoding):
    url: _Url = Field(description="The feed's address.", examples=[_EXAMPLE])


class Discovering(BaseModel):
    url: _Url = Field(description="The address of a page, a site or a feed.", examples=["https://example.com/"])


class Paging(BaseModel):
    page: int = Field(default=1, ge=1, description="Each has 50 posts. One past the last is a 404.")
