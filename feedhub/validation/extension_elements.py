"""Validating the extension elements of one feed or entry, with no document around them."""

from datetime import UTC, datetime
from typing import NamedTuple

from feedhub.syntax import Element
from feedhub.syntax.paths import name_of
from feedhub.validation import modules
from feedhub.validation.catalogue import RULES
from feedhub.validation.findings import word
from feedhub.validation.names import usual_name
from feedhub.validation.report import Finding
from feedhub.validation.run import Run
from feedhub.validation.schema import Node
from feedhub.validation.walker import walk

_FEED, _ENTRY = Node(children=modules.FEED), Node(children=modules.ENTRY)


class ExtensionError(NamedTuple):
    element: Element
    attribute: str  # empty if the fault is the element's own
    finding: Finding


def extension_errors(parent: Element, *, in_feed: bool) -> list[ExtensionError]:
    """Return the errors in the children of `parent`, which stands for a feed or else for an entry."""
    run = Run(datetime.now(UTC), keep_all=True)
    walk(run, parent, _FEED if in_feed else _ENTRY)
    errors = []
    for sighting in (one for repeats in run.faults.values() for one in repeats.sightings):
        element, attribute = sighting.where, sighting.attribute
        if RULES[sighting.fault.code].severity == "error" and not isinstance(element, int | tuple):
            name = f"<{name_of(element)}>"
            name = f"the {usual_name(attribute, element)} attribute of {name}" if attribute else name
            errors.append(ExtensionError(element, attribute, word(sighting, run, name, path="/")))
    return errors
