"""Reading single values, whatever the format: repaired where the meaning is plain, and always with a note."""

import re
from datetime import datetime

from feedhub.model import Link, Text
from feedhub.notes import Notes
from feedhub.syntax import urls
from feedhub.syntax.dates import DateReader
from feedhub.syntax.limits import Repetition
from feedhub.syntax.markup import resolve_urls
from feedhub.syntax.values import is_language

_BARE_HOST = re.compile(r"\s*+(www\.)?([a-z0-9-]++(?:\.[a-z0-9-]++)++)(?:/|\s*+$)", re.I)
_ESCAPED_AMPERSAND = re.compile(r"&(?:amp;|#0*+38;)++")  # once too often, as inside CDATA
_LINK_ORDER = {"alternate": 0, "enclosure": 1}


class Values:
    """Knows one document's notes, the present base URL and the budget for odd dates. A `spot` is where a value is."""

    def __init__(self, notes: Notes, base: str | None) -> None:
        self.notes = notes
        self.base = base
        self.repetition = Repetition()
        self._dates = DateReader()

    def note(self, code: str, spot: object, value: str = "") -> None:
        self.notes.add(code, str(spot), str(spot).rpartition("/")[2], value)

    def fall_back_to(self, *addresses: str | None) -> None:
        """Take the first absolute address as the base, unless one was given."""
        if self.base is None:
            self.base = next((urls.escape(url) for url in addresses if url and urls.has_http_scheme(url.strip())), None)

    def resolve(self, url: str) -> str:
        self.repetition.add(len(self.base or ""))
        return urls.resolve(url, self.base)

    def date(self, text: str, spot: object) -> datetime | None:
        moment, remark = self._dates.read(text)
        if remark:
            self.note(remark, spot, text)
        return moment

    def url(self, text: str, spot: object) -> str | None:
        """An IRI, absolute where there is a base. None where the text cannot be made into one."""
        if urls.USUAL_URL.fullmatch(text) and ";" not in text:
            return text
        url = urls.escape(self._with_scheme(_ESCAPED_AMPERSAND.sub("&", text) if "?" in text else text))
        if url != text:
            self.note("url-repaired", spot, text)
        if not urls.has_scheme(url):
            url = self.resolve(url)
            if urls.has_scheme(url):
                self.note("url-resolved", spot, self.base or "")
            elif urls.is_iri_reference(url):
                self.note("url-unresolved", spot, text)
                return url or None
        return url if urls.is_absolute_iri(url) else None

    def _with_scheme(self, text: str) -> str:
        """For an address that starts with a host, which would otherwise pass for a folder."""
        host = _BARE_HOST.match(text)
        scheme, _, rest = (self.base or "").partition("://")
        if host and host[2].lower() == rest.partition("/")[0].lower().removeprefix("www."):
            return f"{scheme}://{text.strip()}"
        return f"http://{text.strip()}" if host and host[1] else text

    def uri(self, text: str, spot: object) -> str | None:
        url = self.url(text, spot)
        return url and urls.to_uri(url)

    def language(self, text: str, spot: object) -> str | None:
        if is_language(text):
            return text
        repaired = re.sub(r"[_ ]", "-", re.sub(r"(?i)\.(?:utf-?8|iso-?8859-\d+)$", "", text.strip()))
        if not is_language(repaired):
            return None
        self.note("value-repaired", spot, text)
        return repaired

    def html(self, markup: str, spot: object, kind: str = "html") -> Text:
        if self.base and (resolved := resolve_urls(markup, self.base, self.repetition)) != markup:
            self.note("url-resolved", spot, self.base)
            return Text(resolved, kind)
        return Text(markup, kind)

    def tidy_links(self, links: list[Link], spot: object) -> None:
        """Put links in an order that every format can keep, and leave one alternate for each type and language."""
        seen: dict[tuple[str | None, str | None], Link] = {}
        for link in links:
            if link.rel == "alternate" and seen.setdefault((link.type, link.hreflang), link) is not link:
                self.note("value-repaired", spot, f"a second alternate link, {link.href}")
                link.rel = "related"
        links.sort(key=lambda link: _LINK_ORDER.get(link.rel, 2 if is_comments_page(link) else 3))


def is_comments_page(link: Link) -> bool:
    return link.rel == "replies" and link.type == "text/html"
