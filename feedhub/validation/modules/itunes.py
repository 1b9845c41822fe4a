"""Apple's iTunes tags, with those that Apple has retired but still reads or ignores."""

from feedhub.model import Element
from feedhub.syntax.namespaces import ITUNES as _ITUNES
from feedhub.syntax.namespaces import URIS
from feedhub.validation.checks import contacts, dates, links, scalars
from feedhub.validation.modules.itunes_categories import PRESENT, RETIRED
from feedhub.validation.modules.module import Module
from feedhub.validation.rss_item import URL
from feedhub.validation.run import Fault, Run
from feedhub.validation.schema import TEXT, Children, Node, Table, many, required, within
from feedhub.validation.wording import closest, write


def _category(run: Run, category: Element, children: Children) -> None:
    name = category.get("text")
    if name is None or not _check_listed(run, category, name, tuple(PRESENT), tuple(RETIRED), "Apple's categories"):
        return
    for child in children.get(_ITUNES + "category", ()):
        if (subname := child.get("text")) is not None:
            _check_listed(
                run, child, subname, PRESENT.get(name, ()), RETIRED.get(name, ()), f"the subcategories of {name}"
            )


def _check_listed(
    run: Run, element: Element, name: str, present: tuple[str, ...], retired: tuple[str, ...], among: str
) -> bool:
    if name not in present:
        code = "retired-itunes-category" if name in retired else "bad-itunes-category"
        run.report(code, element, name, attribute="text", expected=among, fix=lambda: write(closest(name, present)))
    return name in present or name in retired


def _artwork(value: str, run: Run) -> Fault | None:
    if fault := links.web_url(value, run):
        return fault
    is_other = links.extension(value) not in ("", "jpg", "jpeg", "png")
    return Fault("unsupported-by-apple", "artwork in JPEG or PNG") if is_other else None


def _switch(value: str, run: Run) -> Fault | None:
    """Apple takes any word but yes for no, so another word is no error."""
    return (_loose_yes_or_no if value else scalars.YES_OR_NO)(value, run)


_loose_yes_or_no = scalars.advisory(scalars.YES_OR_NO)
_SHORT = Node(scalars.at_most(255))
_duration = scalars.matching(r"\d++(?::[0-5]?\d){0,2}", "a duration: whole seconds, MM:SS or HH:MM:SS", "bad-duration")
_SUBCATEGORY = many(Node(children={}, needs={"text": None}))
_BOTH: Table = {
    "author": _SHORT,
    "block": Node(_switch, exact=True),
    "explicit": Node(scalars.ANY_CASE_BOOLEAN, exact=True),
    "image": Node(children={}, needs={"href": _artwork}),
    "keywords": _SHORT,
    "subtitle": _SHORT,
    "summary": Node(scalars.at_most(4000)),
    "title": TEXT,
}
_SHOW: Table = {
    "applepodcastsverify": TEXT,
    "category": many(Node(children={_ITUNES + "category": _SUBCATEGORY}, needs={"text": None}, rule=_category)),
    "complete": Node(_switch),
    "new-feed-url": URL,
    "owner": Node(children=within(_ITUNES, {"email": required(Node(contacts.contact)), "name": _SHORT})),
    "pubDate": Node(dates.rfc822),
    "type": Node(scalars.one_of("episodic", "serial", any_case=True)),
}
_EPISODE: Table = {
    "duration": Node(_duration),
    "episode": Node(scalars.POSITIVE),
    "episodeType": Node(scalars.one_of("full", "trailer", "bonus", any_case=True)),
    "isClosedCaptioned": Node(scalars.YES_OR_NO),
    "order": Node(scalars.POSITIVE),
    "season": Node(scalars.POSITIVE),
}

ITUNES = Module(URIS["itunes"], both=_BOTH, feed=_SHOW, entry=_EPISODE)
