"""One subscription list out of several."""

from feedhub.merging.duplicates import comparable_url
from feedhub.model import Outline, SubscriptionList
from feedhub.notes import Notes
from feedhub.syntax.urls import escape

# They count the outlines of one list.
_BY_POSITION = ("expansionState", "vertScrollState")


def merge_lists(lists: list[SubscriptionList], notes: Notes) -> SubscriptionList:
    """Join folders of the same name, and keep each feed where it first stands. The head is the first list's."""
    seen: set[str] = set()
    folders: dict[tuple[int, str, str | None], Outline] = {}

    def add(outlines: list[Outline], to: list[Outline]) -> None:
        for outline in outlines:
            children, outline.children = outline.children, []
            if not outline.xml_url:
                key = id(to), outline.text.strip().casefold(), outline.attributes.get("url") or outline.html_url
                if (folder := folders.setdefault(key, outline)) is outline:
                    to.append(outline)
                add(children, folder.children)
            elif (url := comparable_url(escape(outline.xml_url)) or outline.xml_url) in seen:
                notes.add("subscription-repeated", "body")
                add(children, to)
            else:
                seen.add(url)
                to.append(outline)
                add(children, outline.children)

    head = {name: value for name, value in lists[0].head.items() if name not in _BY_POSITION}
    merged = SubscriptionList(head=head, extensions=lists[0].extensions)
    for one in lists:
        add(one.outlines, merged.outlines)
        merged.prefixes |= one.prefixes
    return merged
