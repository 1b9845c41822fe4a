"""The page of a validation: the findings, then the fix as a diff, and then the full rewrite as a second choice."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Any, NamedTuple

from feedhub.conversion import convert
from feedhub.errors import DocumentError
from feedhub.formats import FORMATS
from feedhub.notes import Note
from feedhub.validation import Finding, FixResult, Report, fix, validate
from feedhub.validation.catalogue import RULES
from feedhub.validation.diffs import Excerpt
from feedhub.validation.excerpts import excerpt
from feedhub.web.documents import Posted, data_url, render_with_download

_SHOWN_CHANGES = 25


class Download(NamedTuple):
    filename: str
    url: str


class Fix(NamedTuple):
    result: FixResult
    download: Download
    changes: list[Excerpt]
    more_changes: int


class Rewrite(NamedTuple):
    """The document converted to its own format, with the errors that remain; or why it cannot be."""

    download: Download | None = None
    notes: Sequence[Note] = ()
    errors: Sequence[Finding] = ()
    refusal: str = ""


def render_report(report: Report, posted: Posted, options: dict[str, Any]) -> bytes:
    """Render the report. `options` are those that `validate` was given."""
    shown: dict[str, Any] = {"report": report, "filename": posted.filename or options["base"]}
    if report.format and any(finding.offset is not None and finding.severity != "info" for finding in report.findings):
        name = PurePath(posted.filename or f"feed.{FORMATS[report.format].suffix}")
        shown |= {"fix": _fix(report, posted, name, options), "rewrite": _rewrite(report.format, posted, name, options)}
    return render_with_download("validate/report.html", rules=RULES, excerpt=excerpt, **shown)


def _fix(report: Report, posted: Posted, name: PurePath, options: dict[str, Any]) -> Fix | None:
    if report.valid:
        return None
    # The browser has decoded pasted text, so its download is UTF-8 and has to declare that.
    if posted.is_pasted:
        options = {**options, "encoding": None}
    result = fix(posted.data, **options)
    if not result.fixed:
        return None
    diff = result.diff()
    changes = list(map(diff.excerpt, diff.blocks[:_SHOWN_CHANGES]))
    download = Download(f"{name.stem}-fixed{name.suffix}", data_url(result.body))
    return Fix(result, download, changes, len(diff.blocks) - len(changes))


def _rewrite(to: str, posted: Posted, name: PurePath, options: dict[str, Any]) -> Rewrite:
    try:
        result = convert(posted.data, to, base=options["base"], encoding=options["encoding"], charset=posted.charset)
        errors = validate(result.body, ignore=options["ignore"]).having("error")
    except DocumentError as error:
        return Rewrite(refusal=str(error))
    return Rewrite(Download(f"{name.stem}-rewritten.{FORMATS[to].suffix}", data_url(result.body)), result.notes, errors)
