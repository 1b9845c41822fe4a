"""What the public routes and all errors answer: their JSON, their statuses and their headers."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from feedhub.notes import Note
from feedhub.validation.catalogue.rule import Severity

PROBLEMS = {
    400: "A parameter or a field cannot be used.",
    401: "The admin token is missing or wrong.",
    403: "The address is not public, and no setting allows its network.",
    404: "There is no such source, post, category or page.",
    409: "This feed is a source already.",
    413: "The request or the document is past a limit of size or nesting.",
    422: "The document cannot be read, or is not of the kind that is needed.",
    429: "This client has sent too many wrong tokens, or caused too many fetches.",
    502: "The other server failed.",
    503: "The server is busy, or its database or disk is unavailable. Try again.",
    504: "The other server was too slow.",
    508: "The request came from a feedhub that is itself fetching for a stranger.",
}
HEADERS = {
    "ETag": ("string", "Send it back as `If-None-Match`, to get a 304 while nothing has changed."),
    "Feedhub-Notes": ("integer", "How many notes the conversion made."),
    "Last-Modified": ("string", "Can be sent back as `If-Modified-Since`."),
    "Retry-After": ("integer", "The seconds to wait."),
    "WWW-Authenticate": ("string", "`Bearer`"),
}
PROBLEM_HEADERS = {401: ["WWW-Authenticate"], 429: ["Retry-After"]}


class _Answer(BaseModel):
    # The views build these by hand, so a member that is not described here must fail the tests.
    model_config = ConfigDict(extra="forbid")


class ConversionReport(_Answer):
    body: str = Field(description="The converted document.")
    media_type: str
    notes: list[Note] = Field(description="What was repaired, derived or dropped.")


class Finding(_Answer):
    code: str = Field(description="Stable. `/validate/rules/CODE` explains it.")
    severity: Severity
    message: str
    fix: str
    path: str = Field(description="An XPath for XML, a JSON Pointer for JSON Feed, or `/` for the whole document.")
    line: int = Field(ge=1)
    column: int = Field(ge=1, description="In characters.")
    count: int = Field(ge=1, description="How often the document has this fault. Only the first three are listed.")


class ValidationReport(_Answer):
    valid: bool = Field(description="Whether no finding is an error.")
    format: str | None = Field(description="A value of `to`; null for what is no feed or is broken beyond mending.")
    dialect: str | None = Field(description="For people, such as `RSS 0.91`.")
    findings: list[Finding]


class OfferedFeed(_Answer):
    url: str
    title: str | None
    type: str | None = Field(description="The media type.")


class FoundFeed(OfferedFeed):
    found_in: Literal["address", "page", "opml"]


class Discovery(_Answer):
    feeds: list[FoundFeed]


class Problem(_Answer):
    """An error, as RFC 9457 describes it. A request that accepts `text/html` by name gets a page instead."""

    type: Literal["about:blank"]
    title: str = Field(description="The status in words.")
    status: int
    code: str = Field(description="Stable, for programs, such as `not-a-feed`.")
    detail: str = Field(description="The cause, and what to do. Its wording may change.")
    feeds: list[OfferedFeed] = Field(default=[], description="With the code `several-feeds`, those to choose among.")
