"""Telling when two feeds carry the same article."""

import re
from collections import Counter
from hashlib import sha256

from feedhub.formats.ids import entry_ids
from feedhub.merging.selection import date_of
from feedhub.model import Entry, Feed
from feedhub.syntax.urls import has_http_scheme, is_absolute_iri

_TRACKING = re.compile(
    r"(?:utm_\w*|mtm_\w+|pk_\w+|at_(?:medium|campaign)|fbclid|gclid|dclid|gbraid|wbraid|msclkid|yclid|twclid|igshid"
    r"|mc_cid|mc_eid|_hsenc|_hsmi|mkt_tok|xtor|wt_mc|cmpid|ncid|ocid|smid)(?:=.*)?"
    r"|(?:ref|from|src|source)=(?:rss|atom|feed).*|",
    re.I,
)
_RANDOM_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{24,}", re.I)


def pin_ids(feed: Feed) -> None:
    """Settle the ids that depend on the other entries, so that a filter cannot change them."""
    for entry, identifier in zip(feed.entries, entry_ids(feed.entries), strict=True):
        if identifier != (entry.id or entry.link()):
            entry.id, entry.permalink = identifier, False


def scope_ids(feed: Feed, name: str) -> None:
    """An id such as `42` is unique only in its own feed. It is scoped always, so that no later clash changes it."""
    scope = sha256(name.encode(errors="replace")).hexdigest()[:12]
    for entry in feed.entries:
        if entry.id and not is_absolute_iri(entry.id) and not _RANDOM_ID.fullmatch(entry.id):
            entry.id = f"{scope}:{entry.id}"


def distinct(feeds: list[Feed]) -> list[Entry]:
    """Each article once, in the feeds' order. The earliest copy stays, as the one that subscribers saw first."""
    keyed = [pair for feed in feeds for pair in _with_keys(feed)]
    seen: set[str] = set()
    kept: set[int] = set()
    for entry, keys in sorted(keyed, key=lambda pair: (date_of(pair[0]) is None, date_of(pair[0]) or 0)):
        if seen.isdisjoint(keys):
            kept.add(id(entry))
        seen.update(keys)
    return [entry for entry, _ in keyed if id(entry) in kept]


def _with_keys(feed: Feed) -> list[tuple[Entry, list[str]]]:
    """A link that several entries of one feed share, as a podcast's home page, identifies none of them."""
    links = [_essence(entry.link()) for entry in feed.entries]
    uses = Counter(links)
    return [
        (entry, [f"id {entry.id or entry.link()}", *([f"link {link}"] if link and uses[link] == 1 else [])])
        for entry, link in zip(feed.entries, links, strict=True)
    ]


def _essence(url: str | None) -> str | None:
    """Without the scheme and the tracking parameters."""
    if url is None or not has_http_scheme(url):
        return None
    address, _, fragment = url.partition("://")[2].partition("#")
    address, _, query = address.partition("?")
    host, _, path = address.partition("/")
    parameters = "&".join(part for part in query.split("&") if not _TRACKING.fullmatch(part))
    return f"{host.lower()}/{path}?{parameters}#{'' if _TRACKING.fullmatch(fragment) else fragment}"
