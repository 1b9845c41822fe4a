"""The limits on a document, and the refusals that name them."""

from feedhub.errors import LimitExceeded
from feedhub.settings import max_document_bytes

# libxml2's own limits.
MAX_DEPTH = 256
MAX_TEXT_BYTES = 10_000_000


def check_size(size: int) -> None:
    if size > max_document_bytes():
        raise too_large()


def too_large() -> LimitExceeded:
    return LimitExceeded(
        f"The document is larger than the limit of {max_document_bytes():,} bytes. "
        "Send fewer entries, or raise FEEDHUB_MAX_DOCUMENT_BYTES."
    )


def too_deep() -> LimitExceeded:
    return LimitExceeded(f"The document nests deeper than the limit of {MAX_DEPTH} levels. Flatten its markup.")


def parser_limit(message: str) -> LimitExceeded | None:
    """The limit that an error of libxml2's speaks of, if any."""
    message = message.lower()
    if "excessive depth" in message:
        return too_deep()
    if "amplification" in message or "entity reference loop" in message or "entity nesting" in message:
        return LimitExceeded("The document's entities expand to far more than its own size. Write their text out.")
    if "huge" in message or "too big" in message or "too long" in message:
        return LimitExceeded(f"One value is longer than the limit of {MAX_TEXT_BYTES:,} bytes. Shorten or split it.")
    return None
