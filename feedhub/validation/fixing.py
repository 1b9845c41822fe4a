"""Fixing a document in place: check it, make the corrections that its faults name, and check it again."""

import gzip
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from feedhub.errors import NotAFeed
from feedhub.syntax.edits import Edit, Revision
from feedhub.validation.catalogue import RULES
from feedhub.validation.corrections import Action, Correction, Declare, Rename, Replace, WithOther
from feedhub.validation.diffs import Diff, Version
from feedhub.validation.findings import Places, correction_of, findings_of, lines_and_columns
from feedhub.validation.json_edits import json_edits
from feedhub.validation.patch import Patch
from feedhub.validation.report import Finding, Report
from feedhub.validation.run import Followed, Repeats, Run, Sighting
from feedhub.validation.validator import check, checked_base, clock, known_codes, refusal_report, report_of
from feedhub.validation.xml_edits import XmlEditor, written_name

# Corrections that overlap, or that uncover another fault, take a pass each. Real documents need three at most.
_MAX_PASSES = 12


@dataclass(frozen=True, slots=True)
class FixResult:
    """`fixed` has its places in the original. `report` is on `body`, the fixed document."""

    body: bytes
    fixed: list[Finding]
    report: Report
    _old: Version = field(default=Version(), repr=False, compare=False)
    _new: Version = field(default=Version(), repr=False, compare=False)
    _revisions: list[Revision] = field(default_factory=list, repr=False, compare=False)

    def diff(self) -> Diff:
        """Return the lines that changed. `diff().unified(name)` is a patch."""
        return Diff(self._old, self._new, self._revisions)

    @property
    def remaining(self) -> list[Finding]:
        return self.report.findings

    @property
    def text(self) -> str:
        """The fixed document, decoded."""
        return self._new.text

    @property
    def total_fixed(self) -> int:
        """The number of faults that were fixed, with the repeats that are not listed."""
        return sum(1 + finding.unlisted for finding in self.fixed)


def fix(
    data: bytes,
    *,
    strict: bool = False,
    ignore: str | Iterable[str] = (),
    every: bool = False,
    base: str | None = None,
    encoding: str | None = None,
    charset: str | None = None,
    followed: Mapping[str, Followed] | None = None,
    now: datetime | None = None,
) -> FixResult:
    """Correct the errors that have one right answer, and keep every other byte. `strict` corrects warnings too.

    The other options are those of `validate`. A fault whose code is ignored is neither fixed nor listed.
    """
    ignored, now, base = known_codes(ignore), clock(now), checked_base(base)
    fixed: list[Finding] = []
    revisions: list[Revision] = []
    run = Run(now, ignored, True, base, followed)
    try:
        places = Places(check(run, data, encoding, charset))
    except NotAFeed as refusal:
        return FixResult(data, [], refusal_report(refusal, run))
    original = places.document
    while len(revisions) < _MAX_PASSES and (corrected := (corrector := Corrector(run, places)).correct(strict)):
        fixed += (_before(revisions, finding) for finding in findings_of(corrected, run, places, every))
        body, revision = corrector.patch.apply()
        revisions.append(revision)
        if corrector.patch.saves_as_utf8:
            encoding = charset = None
        run = Run(now, ignored, True, base, followed)
        places = Places(check(run, body, encoding, charset))
    report, last = report_of(run, places, every), places.document
    if not revisions:
        return FixResult(data, [], report, Version.of(last), Version.of(last))
    body = last.data if original.data == data else gzip.compress(last.data, mtime=0)
    return FixResult(
        body, _placed_in(original.source, fixed), report, Version.of(original), Version.of(last), revisions
    )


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
        corrections = ((sighting, correction_of(sighting, self._run)) for sighting in repeats.sightings)
        return [(sighting, correction) for sighting, correction in corrections if correction is not None]

    def _locate(self, planned: list[list[tuple[Sighting, Correction]]]) -> None:
        if (root := self._places.document.root) is not None:
            wanted = [one.where for plan in planned for one, _ in plan if not isinstance(one.where, int)]
            others = (one.other for plan in planned for _, one in plan if isinstance(one, WithOther))
            wanted += (other for other in others if other is not None)
            self._places.xml.prepare([root, *wanted])

    def _take(self, sighting: Sighting, correction: Correction) -> bool:
        where, patch = sighting.where, self.patch
        if isinstance(correction, Replace):
            return patch.add([Edit(correction.start, correction.end, correction.text)])
        if isinstance(correction, Declare):
            return self._declare(correction.prefix)
        if isinstance(where, int):
            patch.saves_as_utf8 |= correction is Action.SAVE_AS_UTF8
            return correction is Action.SAVE_AS_UTF8
        if isinstance(where, tuple):
            edits = json_edits(self._places.document.mended, self._places.json.member(where), correction)
            return patch.add(patch.in_source(edits))
        if isinstance(correction, Rename) and not sighting.attribute:
            name, is_declared = written_name(correction.name, where)
            if not name or not (is_declared or self._declare(name.partition(":")[0])):
                return False
            correction = Rename(name)
        return patch.add(patch.in_source(self._xml.edits(where, sighting.attribute, correction)))

    def _declare(self, prefix: str) -> bool:
        """Have a prefix declared at the end of this pass. Returns whether the root's start tag can take it."""
        if prefix not in self._prefixes and self._declaration([prefix]):
            self._prefixes[prefix] = None
        return prefix in self._prefixes

    def _declaration(self, prefixes: list[str]) -> list[Edit]:
        root = self._places.document.root
        return [] if root is None else self.patch.in_source(self._xml.declaration(root, prefixes))


def _before(revisions: list[Revision], finding: Finding) -> Finding:
    """Give a finding of a later pass its offset in the original."""
    offset = finding.offset or 0
    for revision in reversed(revisions):
        offset = revision.offset_before(offset)
    return replace(finding, offset=offset) if revisions else finding


def _placed_in(source: str, findings: list[Finding]) -> list[Finding]:
    findings = sorted(findings, key=lambda finding: finding.offset or 0)
    places = lines_and_columns(source, [finding.offset or 0 for finding in findings])
    return [
        finding if (finding.line, finding.column) == (line, column) else replace(finding, line=line, column=column)
        for finding, (line, column) in zip(findings, places, strict=True)
    ]
