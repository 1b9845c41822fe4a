"""Reports as text: a line for each finding, and on a terminal its source too."""

import shutil
import sys
from unicodedata import combining, east_asian_width

import click

from feedhub.cli.linter.checking import Outcome
from feedhub.syntax.printing import printable
from feedhub.validation import Finding
from feedhub.validation.excerpts import Line
from feedhub.validation.wording import counted

_COLOURS = {"error": "red", "warning": "yellow", "info": "blue"}
_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def shown_name(outcome: Outcome) -> str:
    return "<stdin>" if outcome.job.name == "-" else printable(outcome.job.name)


def print_findings(outcome: Outcome) -> None:
    """Print to standard output, for editors and grep, unless a diff or a document goes there."""
    job = outcome.job
    to_stderr = job.diff or (job.fix and job.name == "-")
    for number, finding in enumerate(outcome.report.findings):
        place = f"{shown_name(outcome)}:{finding.line}:{finding.column}:"
        text = _with_source(place, finding, outcome.excerpts[number]) if job.excerpts else _in_one_line(place, finding)
        click.echo(text, err=to_stderr)


def print_output(outcome: Outcome) -> None:
    """Print the diff or the fixed document: byte for byte, but on a terminal in colour and made harmless."""
    if not sys.stdout.isatty():
        click.echo(outcome.output, nl=False)
        return
    for line in outcome.output.decode(errors="replace").splitlines():
        colour = _DIFF_COLOURS.get(line[:1]) if outcome.job.diff else None
        click.secho(printable(line.expandtabs(4)), fg=colour)


def print_verdict(outcome: Outcome) -> None:
    """Print to standard error, since the verdict is for people."""
    name, verdict, job = shown_name(outcome), outcome.report.verdict, outcome.job
    if outcome.error:
        click.echo(
            printable(outcome.error if f" {job.name}:" in outcome.error else f"{name}: {outcome.error}"), err=True
        )
    elif outcome.fixed:
        faults = counted(outcome.fixed, "fault")
        done = f"Fixed {faults}. Now" if job.fix else f"Would fix {faults}. Then"
        click.echo(f"{name}: {done} {verdict[0].lower()}{verdict[1:]}", err=True)
    else:
        click.echo(f"{name}: {verdict}", err=True)


def print_summary(outcomes: list[Outcome]) -> None:
    """Tell a person at a terminal the total, and whether `--fix` would help."""
    if len(outcomes) > 1:
        failed = sum(outcome.failed for outcome in outcomes)
        click.secho(f"{counted(len(outcomes), 'file')} checked, {failed:,} failed.", err=True, bold=True)
    for outcome in outcomes:
        if any(one.fixable and (outcome.job.strict or one.severity == "error") for one in outcome.report.findings):
            if not (outcome.job.fix or outcome.job.diff):
                click.echo("Some of this has one right answer: --diff shows it, and --fix applies it.", err=True)
            return


def with_repeats(finding: Finding) -> str:
    """Return the advice, and how many more there are of this fault."""
    return f"{finding.fix} ({finding.unlisted:,} more like this)" if finding.unlisted else finding.fix


def _in_one_line(place: str, finding: Finding) -> str:
    return f"{place} {finding.severity} {finding.code} {finding.message} {with_repeats(finding)}"


def _with_source(place: str, finding: Finding, lines: list[Line]) -> str:
    colour = _COLOURS[finding.severity]
    title = click.style(f"{finding.severity} {finding.code}", colour, bold=True)
    rows = [f"{click.style(place, bold=True)} {title} {finding.message}"]
    for number, before, marked, after in (line for line in lines if line.marked):
        margin = f"  {number} | "
        # The row must not wrap, or the marks would stand under other text.
        room = max(shutil.get_terminal_size().columns - len(margin) - 1, 20)
        before = _clipped(before[::-1], max(room // 3, room - _width(marked + after)))[::-1]
        marked = _clipped(marked, room - _width(before))
        after = _clipped(after, room - _width(before + marked))
        rows.append(click.style(margin, dim=True) + before + click.style(marked, colour) + after)
        marks = click.style("^" * _width(marked), colour, bold=True)
        rows.append(click.style("| ".rjust(len(margin)), dim=True) + " " * _width(before) + marks)
    return "\n".join([*rows, f"  {click.style('Fix:', 'green')} {with_repeats(finding)}", ""])


def _clipped(text: str, columns: int) -> str:
    """Shorten a text to so many columns, ending it in an ellipsis."""
    while _width(text) > columns:
        text = text[:-2] + "…" * (len(text) > 1)
    return text


def _width(text: str) -> int:
    """Count the columns that a text takes on a terminal."""
    return sum(0 if combining(character) else 1 + (east_asian_width(character) in "WF") for character in text)
