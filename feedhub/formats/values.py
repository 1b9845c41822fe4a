"""Reading single values in any format. A value is repaired where its meaning is plain, and always with a note."""

from collections.abc import Callable, Iterable
from datetime import datetime

from feedhub.model import Link, Text
from feedhub.notes import Notes
from feedhub.syntax import urls
from feedhub.syntax.dates import DateReader
from feedhub.syntax.html_urls import resolve_urls
from feedhub.syntax.limits import Repetition
from feedhub.syntax.markup import strip_escaped_cdata
from feedhub.syntax.values import MEDIA_TYPE, is_language, is_placeholder, repair_language, repair_media_type

_LINK_ORDER = {"alternate": 0, "enclosure": 1}


class Values:
    """Reads one document's values. A `spot` says where a value is, for its note.

    `date_texts` gives all of the document's dates, which may show whether the day or the month comes first.
    `find_language` gives its language, for the names of months that differ in meaning between languages.
    """

    def __init__(
        self,
        notes: Notes,
        base: str | None,
        date_texts: Callable[[], Iterable[str]] | None = None,
        find_language: Callable[[], str | None] | None = None,
    ) -> None:
        self.notes = notes
        self.base = base
        self.repetition = Repetition()
        # The present entry's HTML, which waits for the entry's link. None where `base` is to be used at once.
        self.waiting_html: list[tuple[Text, object]] | None = None
        self._dates = DateReader(date_texts, find_language)

    def note(self, code: str, spot: object, value: str = "") -> None:
        self.notes.add(code, str(spot), str(spot).rpartition("/")[2], value)

    def fall_back_to(self, *addresses: str | None) -> None:
        """Take the first absolute address as the base, unless one was given."""
        for address in addresses if self.base is None else ():
            if address and urls.has_http_scheme(address.strip()) and not is_placeholder(address):
                self.base = urls.escape(address)
                return

    def resolve(self, url: str) -> str:
        """Resolve a URL against the base."""
        self.repetition.add(len(self.base or ""))
        return urls.resolve(url, self.base)

    def date(self, text: str, spot: object) -> datetime | None:
        """Return a date with its offset, or None if it is unreadable or ambiguous."""
        moment, remark = self._dates.read(text)
        if remark:
            self.note(remark, spot, text)
        return moment

    def url(self, text: str, spot: object) -> str | None:
        """Return an IRI, absolute where there is a base, or None if the text cannot be made into one."""
        # A placeholder such as http://none is short.
        if urls.USUAL_URL.fullmatch(text) and ";" not in text and (len(text) > 20 or not is_placeholder(text)):
            return text
        if is_placeholder(text):
            self.note("url-placeholder", spot, text)
            return None
        url = urls.respell(text, self.base)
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

    def uri(self, text: str, spot: object) -> str | None:
        """Return the result of `url` in ASCII."""
        url = self.url(text, spot)
        return url and urls.to_uri(url)

    def language(self, text: str, spot: object) -> str | None:
        return text if is_language(text) else self._noted(repair_language(text), text, spot)

    def media_type(self, text: str, spot: object) -> str | None:
        return text if MEDIA_TYPE.fullmatch(text) else self._noted(repair_media_type(text), text, spot)

    def _noted(self, repaired: str | None, text: str, spot: object) -> str | None:
        if repaired:
            self.note("value-repaired", spot, text)
        return repaired

    def without_cdata_markers(self, text: str, spot: object, *, is_html: bool) -> str:
        """Remove CDATA markers that were escaped along with the text."""
        stripped = strip_escaped_cdata(text, is_html=is_html)
        if stripped is not text:
            self.note("cdata-escaped", spot)
        return stripped

    def html(self, markup: str, spot: object, kind: str = "html") -> Text:
        """Return the markup as a text. Its relative URLs are resolved now or, in an entry, by `end_entry`."""
        text = Text(markup, kind)
        if self.waiting_html is not None:
            self.waiting_html.append((text, spot))
        elif self.base:
            self._resolve_html(text, spot, self.base)
        return text

    def start_entry(self) -> None:
        """Let HTML wait for the entry's link, since that page is where its author saw its URLs work."""
        self.waiting_html = []

    def end_entry(self, link: str | None) -> None:
        """Resolve the URLs in the entry's HTML against its link, or else against the base."""
        if self.waiting_html and (base := link if link and urls.has_http_scheme(link) else self.base):
            for text, spot in self.waiting_html:
                self._resolve_html(text, spot, base)
        self.waiting_html = None

    def _resolve_html(self, text: Text, spot: object, base: str) -> None:
        resolved = resolve_urls(text.value, base, self.repetition)
        if resolved is not text.value and text.type != "text":
            self.note("url-resolved", spot, base)
            text.value = resolved

    def tidy_links(self, links: list[Link], spot: object) -> None:
        """Put links in an order that every format can keep, and leave one alternate for each type and language."""
        seen: dict[tuple[str | None, str | None], Link] = {}
        for link in links:
            if link.rel == "alternate" and seen.setdefault((link.type, link.hreflang), link) is not link:
                self.note("value-repaired", spot, f"a second alternate link, {link.href}")
                link.rel = "related"
        links.sort(key=_link_rank)


def _link_rank(link: Link) -> int:
    return _LINK_ORDER[link.rel] if link.rel in _LINK_ORDER else 2 if is_comments_page(link) else 3


def is_comments_page(link: Link) -> bool:
    return link.rel == "replies" and link.type == "text/html"
