"""What the description says of one route, beside the path and the method that the route table gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, TypeAdapter

JSON = "application/json"
EXAMPLE_FEED = (
    '<rss version="2.0"><channel><title>Garden Notes</title><link>https://example.com/</link>'
    "<description>From the beds</description><item><title>Roses</title><link>https://example.com/1</link></item>"
    "</channel></rss>"
)
EXAMPLE_LIST = (
    '<opml version="2.0"><head/><body><outline text="Bench Notes" xmlUrl="https://example.org/feed.xml"/></body></opml>'
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Route:
    name: str  # the operationId
    section: str
    text: str  # its first sentence is the summary
    query: type[BaseModel] | None = None
    body: type[BaseModel] | type[bytes] | None = None  # bytes: a document, sent raw or as an upload
    example: Mapping[str, Any] | str | None = None  # of the body
    status: int = 200
    answers: Mapping[str, TypeAdapter[Any] | None] = field(default_factory=dict)  # by media type; None: a document
    headers: Sequence[str] = ()
    problems: Sequence[int] = ()
