"""Choosing the corrections of one run, and putting their edits into a patch."""

from itertools import chain

from feedhub.syntax.edits import Edit
from feedhub.validation.catalogue import RULES
from feedhub.validation.corrections import Action, Correction, Declare, Rename, Replace, WithOther
from feedhub.validation.findings import Places, correction_of
from feedhub.validation.json_edits import json_edits
from feedhub.validation.patch import Patch
from feedhub.validation.run import Repeats, Run, Sighting, Where
from feedhub.validation.xml_edits import XmlEditor, written_name


class Corrector:
    """Puts the corrections of one run's faults into a patch."""

    def __init__(self, run: Run, places: Places) -> None:
        self._run = run
        self._places = places
        self._prefixes: dict[str, None] = {}  # to declare on the root, in order
        self._xml = XmlEditor(places.document, places.xml)
        self.patch = Patch(places.document)

    def correct(self, strict: bool) -> list[Repeats]:
        """Return the faults whose corrections were taken. One that overlaps another waits for the next pass."""
        if self._run.format is None:
            return []
        planned = [self._plan(repeats, strict) for repeats in self._run.faults.values()]
        if not any(planned):
            return []
        self._locate(planned)
        taken = [[sighting for sighting, correction in plan if self._take(sighting, correction)] for plan in planned]
        if self._prefixes:
            self.patch.add(self._declaration(list(self._prefixes)))
        return [Repeats(sightings, len(sightings)) for sightings in taken if sightings]

    def _plan(self, repeats: Repeats, strict: bool) -> list[tuple[Sighting, Correction]]:
        rule = RULES[repeats.sightings[0].fault.code]
        if not rule.fixable or not (strict or rule.severity == "error" or repeats.is_followed):
            return []
        run = self._run
        return [(one, correction) for one in repeats.sightings if (correction := correction_of(one, run)) is not None]

    def _locate(self, planned: list[list[tuple[Sighting, Correction]]]) -> None:
        if (root := self._places.document.root) is None:
            return
        wanted: list[Where] = [root]
        for sighting, correction in chain.from_iterable(planned):
            if not isinstance(sighting.where, int):
                wanted.append(sighting.where)
            if isinstance(correction, WithOther) and correction.other is not None:
                wanted.append(correction.other)
        self._places.xml.prepare(wanted)

    def _take(self, sighting: Sighting, correction: Correction) -> bool:
        where, patch = sighting.where, self.patch
        if isinstance(where, int):
            return self._take_in_source(correction)
        if isinstance(where, tuple):
            edits = json_edits(self._places.document.mended, self._places.json.member(where), correction)
            return patch.add(patch.in_source(edits))
        if isinstance(correction, Rename) and not sighting.attribute:
            name, is_declared = written_name(correction.name, where)
            if not name or not (is_declared or self._declare(name.partition(":")[0])):
                return False
            correction = Rename(name)
        return patch.add(patch.in_source(self._xml.edits(where, sighting.attribute, correction)))

    def _take_in_source(self, correction: Correction) -> bool:
        if isinstance(correction, Replace):
            return self.patch.add([Edit(correction.start, correction.end, correction.text)])
        if isinstance(correction, Declare):
            return self._declare(correction.prefix)
        self.patch.saves_as_utf8 |= correction is Action.SAVE_AS_UTF8
        return correction is Action.SAVE_AS_UTF8

    def _declare(self, prefix: str) -> bool:
        """Have a prefix declared at the end of this pass. Returns whether the root's start tag can take it."""
        if prefix not in self._prefixes and self._declaration([prefix]):
            self._prefixes[prefix] = None
        return prefix in self._prefixes

    def _declaration(self, prefixes: list[str]) -> list[Edit]:
        root = self._places.document.root
        return [] if root is None else self.patch.in_source(self._xml.declaration(root, prefixes))
