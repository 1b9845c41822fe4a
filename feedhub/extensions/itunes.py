"""Apple's iTunes tags, with those that Apple has retired but still reads or ignores."""

import html
from typing import Any

from lxml import etree

from feedhub.errors import UsageError
from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Many, Namespace, Record, attribute
from feedhub.extensions.itunes_categories import PRESENT, RETIRED
from feedhub.syntax import Element

ITUNES = Namespace("itunes")
CATEGORIES = PRESENT


class _Switch(v.Flag):
    """Apple takes any word but yes for no. So does this, and a repair never turns the switch on."""

    def __init__(self, *, exact: bool = False) -> None:
        super().__init__(v.YES_OR_NO.keyword, exact=exact)
        self.is_right = lambda text: text.lower() in ("yes", "no")

    def parse(self, text: str) -> bool | None:
        return text.lower() == "yes" if text else None

    def repair(self, text: str) -> str | None:
        return self.spell(self.parse(text)) if text.lower() in ("yes", "no", "false") else None

    def spell(self, value: bool | None) -> str:
        return "Yes" if value else "No"


class _CategoryName(v.Keyword):
    def parse(self, text: str) -> str | None:
        loose = " ".join(html.unescape(text).lower().split()).replace(" and ", " & ")
        return self._spellings.get(loose, text or None)


BLOCK, COMPLETE = _Switch(exact=True), _Switch()
ARTWORK = v.Url(web=True)
DURATION = v.Duration(r"\d++(?::[0-5]?\d){0,2}", "a duration: whole seconds, MM:SS or HH:MM:SS", whole=True)
CATEGORY_NAME = _CategoryName(
    *(name for listed in (PRESENT, RETIRED) for top, below in listed.items() for name in (top, *below))
)
_SHORT = v.String(255)


class Owner(Record):
    email = ITUNES.one("email", v.CONTACT, required=True)
    name = ITUNES.one("name", _SHORT)


class _Category(Record):
    name = attribute("text", CATEGORY_NAME, required=True)
    subcategories = ITUNES.many("category", CATEGORY_NAME, attribute="text", empty=True)


class _Categories(Many[str]):
    """Nested category elements, as strings such as "Leisure > Home & Garden"."""

    is_flat = True

    def values_in(self, elements: list[Element]) -> list[str]:
        paths = []
        for category in map(_Category.of, elements):
            if category.name:
                paths += [f"{category.name} > {name}" for name in category.subcategories] or [category.name]
        return paths

    def elements_for(self, values: list[Any], present: list[Element], strict: bool) -> list[Element]:
        had = self.values_in(present)
        return [self._element(path, strict and path not in had) for path in values]

    def _element(self, path: object, strict: bool) -> Element:
        names = [CATEGORY_NAME.parse(name.strip()) or "" for name in str(path).split(">")]
        is_listed = names[0] in PRESENT and (len(names) == 1 or names[1] in PRESENT[names[0]])
        if not isinstance(path, str) or not all(names) or len(names) > 2 or (strict and not is_listed):
            among = f"{names[0]} > " + ", ".join(PRESENT[names[0]]) if PRESENT.get(names[0]) else ", ".join(PRESENT)
            raise UsageError(f"itunes:category cannot be {path!r:.100}. Give one of Apple's categories: {among}.")
        category = self.new_element()
        category.set("text", names[0])
        for name in names[1:]:
            etree.SubElement(category, self.tag, text=name)
        return category


class _Shared(Fields):
    title = ITUNES.one("title", v.TEXT)
    subtitle = ITUNES.one("subtitle", _SHORT)
    summary = ITUNES.one("summary", v.String(4000))
    author = ITUNES.one("author", _SHORT)
    image = ITUNES.one("image", ARTWORK, attribute="href", empty=True)
    explicit = ITUNES.one("explicit", v.Flag(v.ANY_CASE_BOOLEAN.keyword, exact=True))
    keywords = ITUNES.one("keywords", _SHORT)
    block = ITUNES.one("block", BLOCK)


class Show(_Shared):
    categories = _Categories(ITUNES, "category", _Category, {})  # type: ignore[arg-type]  # it flattens the records
    owner = ITUNES.one("owner", Owner)
    type = ITUNES.one("type", v.Keyword("episodic", "serial", any_case=True))
    complete = ITUNES.one("complete", COMPLETE)
    new_feed_url = ITUNES.one("new-feed-url", v.URL)
    verification = ITUNES.one("applepodcastsverify", v.TEXT)
    published = ITUNES.one("pubDate", v.RFC822)


class Episode(_Shared):
    duration = ITUNES.one("duration", DURATION)
    episode = ITUNES.one("episode", v.POSITIVE)
    season = ITUNES.one("season", v.POSITIVE)
    episode_type = ITUNES.one("episodeType", v.Keyword("full", "trailer", "bonus", any_case=True))
    is_closed_captioned = ITUNES.one("isClosedCaptioned", v.YES_OR_NO)
    order = ITUNES.one("order", v.POSITIVE)
