"""RSS 2.0 with the RSS Best Practices Profile, and the 0.9x versions that led to it."""

from collections.abc import Callable

from feedhub.syntax import Element, values
from feedhub.syntax.dates import DAYS
from feedhub.syntax.namespaces import DC
from feedhub.validation import entries, modules
from feedhub.validation.atom_constructs import check_self_link
from feedhub.validation.checks import links, scalars
from feedhub.validation.checks.text import LABEL, PLAIN, label, plain
from feedhub.validation.corrections import REMOVE
from feedhub.validation.modules import apple_podcasts, history
from feedhub.validation.rss_item import CATEGORY, CONTACT, CORE, DATE, URL
from feedhub.validation.run import Check, Fault, Run
from feedhub.validation.schema import TEXT, Children, Node, Rule, Table, first_text, many, required, text_of
from feedhub.validation.wording import write

VERSIONS = ("2.0", "0.91", "0.92", "0.93", "0.94")
_MAX_ITEMS_091 = 15
_DC_DATE = DC + "date"


def _item(run: Run, item: Element, children: Children) -> None:
    if "title" not in children and "description" not in children:
        run.report("item-without-text", item)
    if "guid" not in children and run.dialect == "RSS 2.0":
        run.report("missing-guid", item)
    if len(children.get("enclosure", ())) > 1:
        run.report("several-enclosures", children["enclosure"][1])
    entries.remember(run, item, first_text(children, "pubDate") or first_text(children, _DC_DATE))


def _channel(run: Run, channel: Element, children: Children) -> None:
    if run.dialect == "RSS 2.0":
        check_self_link(run, channel, children, "atom:link", "application/rss+xml")
    _check_date_kinds(run, channel)
    _check_image_link(run, children)
    history.check_links(run, children)
    apple_podcasts.check(run, channel, children)


def _channel_091(run: Run, channel: Element, children: Children) -> None:
    _channel(run, channel, children)
    if len(children.get("item", ())) > _MAX_ITEMS_091:
        run.report("rss091-limit", channel, expected=f"{_MAX_ITEMS_091} items")
    if "language" not in children:
        run.report("rss091-language", channel)


def _check_date_kinds(run: Run, channel: Element) -> None:
    if next(channel.iter("pubDate"), None) is None:
        return
    for date in channel.iter(_DC_DATE):
        run.report("mixed-date-elements", date, text_of(date))


def _check_image_link(run: Run, children: Children) -> None:
    link = children["image"][0].find("link") if "image" in children else None
    site = first_text(children, "link")
    if link is not None and site and text_of(link).rstrip("/") != site.rstrip("/"):
        run.report("image-link-differs", link, text_of(link), fix=write(site))


def _hour(value: str, run: Run) -> Fault | None:
    if value == "24":
        return None if run.dialect == "RSS 0.91" else Fault("hour-24", right="0")
    return scalars.whole_number(0, 23)(value, run)


def _distinct(tag: str, meaning: Callable[[str], str]) -> Rule:
    def rule(run: Run, element: Element, children: Children) -> None:
        seen = set()
        for child in children.get(tag, ()):
            if meaning(text_of(child)) in seen:
                run.report("repeated-value", child, text_of(child), right=REMOVE)
            seen.add(meaning(text_of(child)))

    return rule


def _limited(check: Check, length: int) -> Node:
    excess = Fault("rss091-limit", f"{length} characters")
    return Node(lambda value, run: check(value, run) or (excess if len(value) > length else None))


_IMAGE: Table = {
    "url": required(Node(links.image_url)),
    "title": required(LABEL),
    "link": required(URL),
    "width": Node(scalars.whole_number(1, values.MAX_IMAGE_WIDTH)),
    "height": Node(scalars.whole_number(1, values.MAX_IMAGE_HEIGHT)),
    "description": PLAIN,
}
_TEXT_INPUT: Table = {
    "title": required(PLAIN),
    "description": required(PLAIN),
    "name": required(Node(scalars.form_name)),
    "link": required(URL),
}
_CLOUD = {
    "domain": None,
    "port": scalars.whole_number(1, 65535),
    "path": None,
    "registerProcedure": None,
    "protocol": scalars.one_of(*values.CLOUD_PROTOCOLS, any_case=True),
}
_CHANNEL: Table = modules.FEED | {
    "title": required(LABEL),
    "link": required(URL),
    "description": required(PLAIN),
    "language": Node(scalars.language),
    "copyright": PLAIN,
    "managingEditor": CONTACT,
    "webMaster": CONTACT,
    "pubDate": DATE,
    "lastBuildDate": DATE,
    "category": CATEGORY,
    "generator": TEXT,
    "docs": URL,
    "cloud": Node(children={}, needs=_CLOUD),
    "ttl": Node(scalars.POSITIVE),
    "image": Node(children=_IMAGE),
    "rating": TEXT,
    "textInput": Node(children=_TEXT_INPUT),
    "skipHours": Node(
        children={"hour": required(many(Node(_hour)))},
        rule=_distinct("hour", lambda hour: "" if hour == "24" else hour.lstrip("0")),
    ),
    "skipDays": Node(children={"day": required(many(Node(scalars.one_of(*DAYS))))}, rule=_distinct("day", str)),
    "item": many(Node(children=modules.ENTRY | CORE, rule=_item)),
}
_ITEM_091: Table = {
    "title": _limited(label, 100),
    "link": _limited(links.url, 500),
    "description": _limited(plain, 500),
}
_CHANNEL_091: Table = {
    **_CHANNEL,
    **{name: required(node) for name, node in _ITEM_091.items()},
    "textinput": _CHANNEL["textInput"],  # Netscape's spelling
    "item": many(Node(children=modules.ENTRY | CORE | _ITEM_091, rule=_item)),
}
_VERSION = {"version": scalars.one_of(*VERSIONS, synonyms={"2": "2.0"})}

CHANNEL = Node(children=_CHANNEL, rule=_channel)
RSS = Node(children={"channel": required(CHANNEL)}, needs=_VERSION)
RSS_091 = Node(children={"channel": required(Node(children=_CHANNEL_091, rule=_channel_091))}, needs=_VERSION)
