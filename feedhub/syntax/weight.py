"""The limit on what a document grows into. Written out, a bare link or name takes several elements' worth of memory."""

from feedhub.errors import LimitExceeded
from feedhub.model import Feed, Node, Outline, SubscriptionList
from feedhub.syntax.limits import MAX_PARTS, have_more_parts

MAX_WEIGHT = 1_200_000
# No document up to this size can reach the limit.
LIGHT_BYTES = 1_000_000

# What each adds to its own elements and attributes.
_CATEGORY, _ENTRY, _LINK, _OUTLINE, _PERSON = 1, 3, 3, 5, 5


def check_weight(documents: list[bytes], *contents: Feed | SubscriptionList) -> None:
    """`contents` were read from `documents`."""
    weight = sum(_of_node(one) if isinstance(one, Feed) else _of_outlines(one.outlines) for one in contents)
    if weight > MAX_WEIGHT - MAX_PARTS and have_more_parts(documents, MAX_WEIGHT - weight):
        raise LimitExceeded(
            f"With its links, people and categories, this would take more than the limit of {MAX_WEIGHT:,} elements "
            "and attributes to write. Send fewer entries."
        )


def _of_node(node: Node) -> int:
    people = len(node.authors) + len(node.contributors)
    weight = _ENTRY + _LINK * len(node.links) + _PERSON * people + _CATEGORY * len(node.categories)
    if isinstance(node, Feed):
        weight += sum(_of_node(entry) + (_of_node(entry.source) if entry.source else 0) for entry in node.entries)
    return weight


def _of_outlines(outlines: list[Outline]) -> int:
    return sum(_OUTLINE + _of_outlines(outline.children) for outline in outlines)
