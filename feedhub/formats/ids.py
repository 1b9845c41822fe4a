"""Ids that last: the same entry gets the same id in every format and every run."""

import re
from collections import Counter
from urllib.parse import quote, unquote

from feedhub.model import Entry, Feed
from feedhub.syntax.mend_text import FORBIDDEN_CHARACTER
from feedhub.syntax.urls import USUAL_URL, is_absolute_iri, is_valid_http_url

_ENCODED = "urn:feedhub:id:"
_DERIVED = "urn:feedhub:derived:"
_NEEDS_NO_ENCODING = re.compile(r"[A-Za-z0-9_.:=@,-]++")


def to_iri(identifier: str) -> str:
    """Return an id as an IRI: itself if it is one, else in an encoding that `from_iri` undoes."""
    if ":" in identifier and is_absolute_iri(identifier) and not identifier.startswith(_ENCODED):
        return identifier
    return _ENCODED + _percent_encode(identifier)


def from_iri(iri: str) -> str:
    """Return the id that `to_iri` encoded. Any other IRI stays as it is."""
    if not iri.startswith(_ENCODED):
        return iri
    original = unquote(iri[len(_ENCODED) :])
    return original if original and original == original.strip() and not FORBIDDEN_CHARACTER.search(original) else iri


def _percent_encode(text: str) -> str:
    return text if _NEEDS_NO_ENCODING.fullmatch(text) else quote(text, safe=":=@,").replace("~", "%7E")


def is_own_address(entry: Entry) -> bool:
    """Whether an entry's id is also its link. Formats other than RSS 2.0 then count it as a permalink."""
    return entry.id is not None and entry.id == entry.link() and can_be_permalink(entry.id)


def can_be_permalink(identifier: str) -> bool:
    """Whether RSS 2.0 allows this id as a permalink, which must be a web address in ASCII."""
    return USUAL_URL.fullmatch(identifier) is not None or (identifier.isascii() and is_valid_http_url(identifier))


def entry_ids(entries: list[Entry]) -> list[str]:
    """Return a distinct id for each entry: its own, unless that is missing or shared.

    No entry keeps a shared id, since a different entry would hold it as the feed moves on.
    """
    own = [entry.id for entry in entries if entry.id]
    if len(set(own)) == len(entries):
        return own
    uses = Counter(entry.id or entry.link() for entry in entries)
    taken = {identifier for identifier, count in uses.items() if count == 1}
    twins: Counter[str] = Counter()
    identifiers = []
    for entry in entries:
        identifier = entry.id or entry.link()
        if not identifier or uses[identifier] > 1 or not (entry.id or is_absolute_iri(identifier)):
            identifier = stem = _from_content(entry)
            while identifier in taken:
                twins[stem] += 1
                identifier = f"{stem}:{twins[stem] + 1}"
            taken.add(identifier)
        identifiers.append(identifier)
    return identifiers


def feed_id(feed: Feed) -> str:
    """Derive an id for a feed from its address, else from its title."""
    for address in (feed.link("self"), feed.link()):
        if address and is_absolute_iri(address):
            return address
    return _DERIVED + _digest(feed.title and feed.title.value)


def _from_content(entry: Entry) -> str:
    # The body is what publishers edit most, so it counts only where nothing else tells entries apart.
    words = entry.title or entry.summary or entry.content
    digest = _digest(entry.link(), words and words.value, entry.published, entry.link("enclosure"))
    return f"{_DERIVED}{_percent_encode(entry.id)}:{digest}" if entry.id else _DERIVED + digest


def _digest(*parts: object) -> str:
    from hashlib import sha256

    return sha256("\n".join(map(str, parts)).encode()).hexdigest()[:24]
