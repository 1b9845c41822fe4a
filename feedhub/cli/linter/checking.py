"""Checking and fixing one file. A worker process can do it, so what goes in and comes out is small and pickles."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from feedhub import validation
from feedhub.cli.inputs import is_url, read_file
from feedhub.cli.linter.files import replace_file
from feedhub.errors import FeedhubError, UsageError
from feedhub.syntax.printing import printable
from feedhub.validation import Report
from feedhub.validation.excerpts import Line, excerpt
from feedhub.validation.run import Followed


@dataclass(frozen=True, slots=True)
class Job:
    """A file's name, with the command's options."""

    name: str
    ignore: frozenset[str]
    every: bool
    strict: bool
    fix: bool
    diff: bool
    follow: bool
    excerpts: bool
    base: str | None
    encoding: str | None


@dataclass(slots=True)
class Outcome:
    """`report` is on the file as it is afterwards. With `--diff` alone, it is on the file as it would be."""

    job: Job
    report: Report = field(default_factory=lambda: Report(None, []))
    error: str = ""  # why the file could not be checked
    fixed: int = 0
    excerpts: list[list[Line]] = field(default_factory=list)  # for each finding
    output: bytes = b""  # the diff, or the fixed document from standard input

    @property
    def failed(self) -> bool:
        is_left_unfixed = self.fixed and not self.job.fix
        is_warned = self.job.strict and self.report.having("warning")
        return bool(self.error or not self.report.valid or is_warned or is_left_unfixed)


def check_file(job: Job) -> Outcome:
    if os.path.isdir(job.name):
        return Outcome(job, error="This folder holds no feed. Give the folder that the site is built into.")
    try:
        outcome = _check_url(job) if is_url(job.name) else _check(job, read_file(job.name))
    except UsageError:
        raise
    except FeedhubError as error:
        return Outcome(job, error=str(error))
    if job.excerpts:
        outcome.excerpts = [excerpt(outcome.report.source, finding) for finding in outcome.report.findings]
    outcome.report = replace(outcome.report, source="")
    return outcome


def _check_url(job: Job) -> Outcome:
    from feedhub.cli.fetching import own_client
    from feedhub.remote.inspection import inspect, visit

    visited = visit(own_client().get, job.name)
    report, fetched = inspect(visited, encoding=job.encoding, ignore=job.ignore, every=job.every), visited.fetched
    if not report.format or not (job.diff or job.follow):
        return Outcome(job, report)
    outcome = _check(replace(job, base=job.base or fetched.base), fetched.body, fetched.charset)
    outcome.report = outcome.report.with_findings(*(one for one in report.findings if one.offset is None))
    return outcome


def _check(job: Job, data: bytes, charset: str | None = None) -> Outcome:
    options: dict[str, Any] = {"ignore": job.ignore, "every": job.every, "base": job.base, "encoding": job.encoding}
    options |= {"charset": charset, "followed": _follow(job, data, charset)}
    if not (job.fix or job.diff):
        return Outcome(job, validation.validate(data, **options))
    result = validation.fix(data, strict=job.strict, **options)
    outcome = Outcome(job, result.report, fixed=result.total_fixed)
    if job.diff:
        path = job.name if is_url(job.name) else os.path.relpath(job.name).replace(os.sep, "/")
        outcome.output = result.diff().unified("stdin" if job.name == "-" else printable(path))
    elif job.name == "-":
        outcome.output = result.body
    if job.fix and job.name != "-" and result.fixed:
        replace_file(job.name, data, result.body)
    return outcome


def _follow(job: Job, data: bytes, charset: str | None) -> Mapping[str, Followed] | None:
    if not job.follow:
        return None
    from feedhub.cli.linter.following import follow

    return follow(data, job.encoding, charset)
