"""Turning a run's faults into findings, each with its words and its place."""

from collections.abc import Iterator
from typing import Any

from feedhub.syntax.document import Document
from feedhub.syntax.paths import name_of, path_of
from feedhub.syntax.printing import printable
from feedhub.validation.json_places import JsonPlaces
from feedhub.validation.names import usual_name
from feedhub.validation.report import Finding
from feedhub.validation.run import Run, Sighting
from feedhub.validation.wording import shorten
from feedhub.validation.xml_places import XmlPlaces


def findings_of(run: Run, document: Document) -> list[Finding]:
    """In the order of the source."""
    if not run.faults:
        return []
    source = document.source
    xml = XmlPlaces(document, [sighting.where for repeats in run.faults.values() for sighting in repeats.listed])
    json = JsonPlaces(document.mended)
    placed = []
    for repeats in run.faults.values():
        spots = sorted(((*_place(one, xml, json), one) for one in repeats.listed), key=lambda spot: spot[0])
        for number, spot in enumerate(spots, 1):
            placed.append((*spot, repeats.count, repeats.count - number if number == len(spots) else 0))
    placed.sort(key=lambda spot: spot[0])
    return [
        word(sighting, name, path=path, line=line, column=column, count=count, unlisted=unlisted, offset=offset)
        for (offset, name, path, sighting, count, unlisted), (line, column) in zip(
            placed, _lines_and_columns(source, [spot[0] for spot in placed]), strict=True
        )
    ]


def word(sighting: Sighting, name: str, path: str, **place: Any) -> Finding:
    code, expected, fix, _ = sighting.fault
    fix = fix if isinstance(fix, str) else fix()
    return Finding.of(code, name, sighting.value, expected, fix, path=printable(path), **place)


def _place(sighting: Sighting, xml: XmlPlaces, json: JsonPlaces) -> tuple[int, str, str]:
    """The offset, the name for the message, and the path."""
    where = sighting.where
    if isinstance(where, tuple):
        keys = [shorten(step) for step in where if isinstance(step, str)]
        name = (
            "the feed" if not keys else f'"{keys[-1]}"' if isinstance(where[-1], str) else f'a member of "{keys[-1]}"'
        )
        steps = (shorten(str(step)).replace("~", "~0").replace("/", "~1") for step in where)
        return json.offset(where), name, "/" + "/".join(steps)
    if isinstance(where, int):
        owner = xml.element_at(where)
        return (where, "the document", "/") if owner is None else (where, f"<{name_of(owner)}>", path_of(owner))
    name, path = f"<{name_of(where)}>", path_of(where)
    if not sighting.attribute:
        return xml.offset(where), name, path
    attribute = usual_name(sighting.attribute, where)
    return xml.attribute_offset(where, attribute), f"the {attribute} attribute of {name}", f"{path}/@{attribute}"


def _lines_and_columns(source: str, offsets: list[int]) -> Iterator[tuple[int, int]]:
    """One pass over the source for all of the ascending offsets."""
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
