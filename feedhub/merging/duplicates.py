"""Telling when two feeds carry the same article."""

import re
from collections import Counter
from hashlib import sha256

from feedhub.model import Entry, Feed
from feedhub.syntax.urls import has_http_scheme, is_absolute_iri

_TRACKING = re.compile(
    r"(?:utm_\w*|mtm_\w+|pk_\w+|at_(?:medium|campaign)|fbclid|gclid|dclid|gbraid|wbraid|msclkid|yclid|twclid|igshid"
    r"|mc_cid|mc_eid|_hsenc|_hsmi|mkt_tok|xtor|wt_mc|cmpid|ncid|ocid|smid)(?:=.*)?"
    r"|(?:ref|from|src|source)=(?:rss|atom|feed).*|",
    re.I,
)
_RANDOM_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{24,}", re.I)


def scope_ids(feed: Feed, name: str, shared: bool) -> None:
    """Prefix ids such as `42`, which are unique only in their own feed. `shared` says that another has the same name.

    It is done always, so that no later clash changes an id.
    """
    if shared and feed.entries:
        name += f" {feed.entries[-1].link()} {feed.entries[-1].title}"
    scope = sha256(name.encode(errors="replace")).hexdigest()[:12]
    for entry in feed.entries:
        if entry.id and not is_absolute_iri(entry.id) and not _RANDOM_ID.fullmatch(entry.id):
            entry.id = f"{scope}:{entry.id}"


def distinct(feeds: list[Feed]) -> list[Entry]:
    """Return each article once, in the feeds' order. The earliest copy stays, as the one that subscribers saw first."""
    keyed = [pair for feed in feeds for pair in _with_keys(feed)]
    seen: set[str] = set()
    kept: set[int] = set()
    for entry, keys in sorted(keyed, key=lambda pair: (pair[0].date is None, pair[0].date or 0, pair[1])):
        if seen.isdisjoint(keys):
            kept.add(id(entry))
        seen.update(keys)
    return [entry for entry, _ in keyed if id(entry) in kept]


def _with_keys(feed: Feed) -> list[tuple[Entry, list[str]]]:
    """Pair each entry with its id and link. A link that several share, such as a podcast's home page, is left out."""
    links = [comparable_url(entry.link()) for entry in feed.entries]
    uses = Counter(links)
    return [
        (entry, [f"id {entry.id or entry.link()}", *([f"link {link}"] if link and uses[link] == 1 else [])])
        for entry, link in zip(feed.entries, links, strict=True)
    ]


def comparable_url(url: str | None) -> str | None:
    """Return an http or https URL without its scheme, `www.`, final slash and tracking parameters."""
    if url is None or not has_http_scheme(url):
        return None
    address, _, fragment = url.partition("://")[2].partition("#")
    address, _, query = address.partition("?")
    host, _, path = address.partition("/")
    parameters = "&".join(part for part in query.split("&") if not _TRACKING.fullmatch(part))
    host, path = host.lower().removeprefix("www."), path.removesuffix("/")
    return f"{host}/{path}?{parameters}#{'' if _TRACKING.fullmatch(fragment) else fragment}"
