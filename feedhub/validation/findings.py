"""Turning a run's faults into findings, each with its words and its place."""

from collections.abc import Iterable, Iterator
from typing import Any

from feedhub.syntax import urls
from feedhub.syntax.document import Document
from feedhub.syntax.paths import name_of
from feedhub.syntax.printing import printable
from feedhub.validation.catalogue import RULES
from feedhub.validation.corrections import Correction, Resolve
from feedhub.validation.json_places import JsonPlaces
from feedhub.validation.names import usual_name
from feedhub.validation.report import Finding
from feedhub.validation.run import LISTED_REPEATS, Repeats, Run, Sighting
from feedhub.validation.wording import shorten, write
from feedhub.validation.xml_places import XmlPlaces


class Places:
    """Finds where things stand in one document, whether it is XML or JSON."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.xml = XmlPlaces(document)
        self.json = JsonPlaces(document)


def findings_of(faults: Iterable[Repeats], run: Run, places: Places) -> list[Finding]:
    """List the faults in the order of the source: the first few of each kind, or all that the run keeps."""
    listed = [
        (one.sightings if run.keep_all or one.is_followed else one.sightings[:LISTED_REPEATS], one.count)
        for one in faults
    ]
    if not listed:
        return []
    places.xml.prepare(sighting.where for sightings, _ in listed for sighting in sightings)
    placed = []
    for sightings, count in listed:
        spots = sorted(((*_place(one, places), one) for one in sightings), key=lambda spot: spot[0])
        for number, spot in enumerate(spots, 1):
            placed.append((*spot, count, count - number if number == len(spots) else 0))
    placed.sort(key=lambda spot: spot[0])
    return [
        word(sighting, run, name, path=path, line=line, column=column, count=count, unlisted=unlisted, offset=offset)
        for (offset, name, path, sighting, count, unlisted), (line, column) in zip(
            placed, lines_and_columns(places.document.source, [spot[0] for spot in placed]), strict=True
        )
    ]


def word(sighting: Sighting, run: Run, name: str, path: str, **place: Any) -> Finding:
    """Make the finding. Where the rule has no advice of its own, a right value is the advice."""
    code, expected, advice, _, _ = sighting.fault
    right = correction_of(sighting, run)
    advice = (advice if isinstance(advice, str) else advice()) or (write(right) if isinstance(right, str) else "")
    fixable = right is not None and RULES[code].fixable
    return Finding.of(code, name, sighting.value, expected, advice, path=printable(path), fixable=fixable, **place)


def correction_of(sighting: Sighting, run: Run) -> Correction | None:
    """Work out the fault's correction, if it has one here."""
    right, where = sighting.fault.right, sighting.where
    correction = right() if callable(right) else right
    if run.is_encoding_unsure and isinstance(correction, str | Resolve) and not sighting.value.isascii():
        return None  # the value may be misread
    if not isinstance(correction, Resolve):
        return correction
    xml_base = getattr(where, "base", None)
    url = urls.resolve(correction.url, urls.resolve(xml_base, run.base) if xml_base else run.base)
    url = urls.to_uri(url) if correction.in_ascii else url
    return url if urls.is_absolute_iri(url) else None


def _place(sighting: Sighting, places: Places) -> tuple[int, str, str]:
    """Return the offset, the name for the message, and the path."""
    where, xml = sighting.where, places.xml
    if isinstance(where, tuple):
        keys = [shorten(step) for step in where if isinstance(step, str)]
        name = (
            "the feed" if not keys else f'"{keys[-1]}"' if isinstance(where[-1], str) else f'a member of "{keys[-1]}"'
        )
        steps = (shorten(str(step)).replace("~", "~0").replace("/", "~1") for step in where)
        return places.json.offset(where), name, "/" + "/".join(steps)
    if isinstance(where, int):
        owner = xml.element_at(where)
        return (where, "the document", "/") if owner is None else (where, f"<{name_of(owner)}>", xml.path(owner))
    name, path = f"<{name_of(where)}>", xml.path(where)
    if not sighting.attribute:
        return xml.offset(where), name, path
    attribute = usual_name(sighting.attribute, where)
    return xml.attribute_offset(where, attribute), f"the {attribute} attribute of {name}", f"{path}/@{attribute}"


def lines_and_columns(source: str, offsets: list[int]) -> Iterator[tuple[int, int]]:
    """Yield the line and column of each of the ascending offsets, in one pass over the source."""
    line, line_start, position = 1, 0, 0
    for offset in offsets:
        passed = source[position:offset]
        line += passed.count("\n")
        if "\r" in passed:
            line += passed.count("\r") - passed.count("\r\n") - (source[offset - 1 : offset + 1] == "\r\n")
        if (last_break := max(passed.rfind("\n"), passed.rfind("\r"))) >= 0:
            line_start = position + last_break + 1
        position = offset
        yield line, offset - line_start + 1
