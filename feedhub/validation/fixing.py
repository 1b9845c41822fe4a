"""Fixing a document in place: check it, make the corrections that its faults name, and check it again."""

import gzip
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from feedhub.errors import NotAFeed
from feedhub.syntax.document import Document
from feedhub.syntax.edits import Revision
from feedhub.validation.corrector import Corrector
from feedhub.validation.diffs import Diff, Version
from feedhub.validation.findings import Places, findings_of, lines_and_columns
from feedhub.validation.report import Finding, Report
from feedhub.validation.run import Followed, Run
from feedhub.validation.validator import check, checked_base, clock, known_codes, refusal_report, report_of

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
    new_run = partial(Run, clock(now), known_codes(ignore), every, checked_base(base), followed, keep_correctable=True)
    passes: list[_Pass] = []
    may_correct = True
    while True:
        run, last = new_run(), passes[-1] if passes else None
        decoding = (None, None) if any(one.saved_as_utf8 for one in passes) else (encoding, charset)
        try:
            document = check(run, last.body if last else data, *decoding)
        except NotAFeed as refusal:
            return FixResult(data, [], refusal_report(refusal, run))
        if last and (run.format is None or _syntax_faults(document) - last.syntax_faults):
            passes.pop()  # mending misread the document, so its edits did harm
            may_correct = False
        elif may_correct and len(passes) < _MAX_PASSES and (done := _correct(run, document, strict)):
            passes.append(done)
        else:
            return _result(data, passes, report_of(run, Places(document)), Version.of(document))
        del document  # so that only one tree is in memory


class _Pass(NamedTuple):
    """One round of corrections."""

    before: Version
    syntax_faults: set[str]  # before it
    fixed: list[Finding]
    revision: Revision
    body: bytes
    saved_as_utf8: bool


def _correct(run: Run, document: Document, strict: bool) -> _Pass | None:
    """Make the corrections that the run's faults name, if there are any."""
    places = Places(document)
    corrector = Corrector(run, places)
    if not (corrected := corrector.correct(strict)):
        return None
    body, revision = corrector.patch.apply()
    revision.text = ""  # only its edits are still needed
    fixed = findings_of(corrected, run, places)
    return _Pass(Version.of(document), _syntax_faults(document), fixed, revision, body, corrector.patch.saves_as_utf8)


def _syntax_faults(document: Document) -> set[str]:
    return {repair.code for repair in document.repairs}


def _result(data: bytes, passes: list[_Pass], report: Report, after: Version) -> FixResult:
    if not passes:
        return FixResult(data, [], report, after, after)
    before, body, revisions = passes[0].before, passes[-1].body, [one.revision for one in passes]
    fixed = [_before(revisions[:number], finding) for number, one in enumerate(passes) for finding in one.fixed]
    body = gzip.compress(body, mtime=0) if data.startswith(b"\x1f\x8b") else body
    return FixResult(body, _placed_in(before.text, fixed), report, before, after, revisions)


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
