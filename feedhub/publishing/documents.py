"""The stored form of a post or of the channel: an Atom document.

It holds all that the model does, and its spec is frozen, so it opens in any release however the model changes.
"""

from typing import cast

from feedhub import conversion
from feedhub.errors import LimitExceeded
from feedhub.formats import FORMATS
from feedhub.model import Feed
from feedhub.notes import Notes
from feedhub.syntax.document import parse_xml
from feedhub.syntax.limits import MAX_TEXT_BYTES


def pack(feed: Feed) -> str:
    """Write a feed as the document to store."""
    body = conversion.write_as_is(feed, "atom").body
    if len(body) > MAX_TEXT_BYTES:
        raise LimitExceeded(f"A post is larger than the limit of {MAX_TEXT_BYTES:,} bytes as Atom. Shorten it.")
    return body.decode()


def unpack(document: str) -> Feed:
    """Read a stored document. It bypasses `parse`, since a lowered limit must not lock away what is stored."""
    return cast(Feed, FORMATS["atom"].read(parse_xml(document.encode()), Notes(), None))
