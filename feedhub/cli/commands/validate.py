"""`feedhub validate`"""

import os
import sys
from collections.abc import Iterator
from typing import Any

import click

from feedhub.cli.inputs import is_url
from feedhub.cli.linter import text_output
from feedhub.cli.linter.checking import Job, Outcome, check_file
from feedhub.cli.linter.config import Config
from feedhub.cli.linter.files import feeds_in, is_feed
from feedhub.cli.linter.progress import progress
from feedhub.errors import UsageError
from feedhub.validation.validator import known_codes

_FORMATS = click.Choice(["text", "json", "github", "sarif", "junit"], case_sensitive=False)
# Below this much work, starting processes takes longer than they save. A file costs as much as this many more bytes.
_PARALLEL_BYTES, _BYTES_PER_FILE = 2_000_000, 10_000


@click.command("validate")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--fix", is_flag=True, help="Correct the errors that have one right answer, in place.")
@click.option("--diff", is_flag=True, help="Print what --fix would change.")
@click.option("--strict", is_flag=True, help="Fail on warnings too, and fix those too.")
@click.option("--ignore", metavar="CODE", multiple=True, help="Leave out this rule. Repeat it, or use commas.")
@click.option("--all", "every", is_flag=True, help="List every occurrence of a fault, not only the first three.")
@click.option("--follow", is_flag=True, help="Fetch and check each feed of an OPML list.")
@click.option("--output-format", type=_FORMATS, default="text", help="How to print the findings.")
@click.option("--json", "as_json", is_flag=True, help="Short for --output-format json.")
@click.option("--only-feeds", is_flag=True, help="Pass over named files that are no feeds, as in a folder.")
@click.option("--base", metavar="URL", help="The feed's address, against which --fix resolves relative URLs.")
@click.option("--encoding", metavar="NAME", help="Read the files in this encoding, whatever they declare.")
def command(
    files: tuple[str, ...], ignore: tuple[str, ...], output_format: str, as_json: bool, only_feeds: bool, **options: Any
) -> None:
    """Check and fix RSS, Atom, JSON Feed and OPML documents.

    A FILE can be a folder to search, a URL, or - for standard input. More codes to ignore can stand under
    [tool.feedhub] in pyproject.toml. Exits with 0 if all are valid, and with 1 otherwise.
    """
    output_format = "json" if as_json else output_format
    _refuse_conflicts(files, output_format, options["fix"], options["diff"])
    ignored, config = known_codes(ignore), Config()
    excerpts = output_format == "text" and sys.stdout.isatty()
    names = [name for given in files for name in _names(given, only_feeds)]
    if options["fix"] or options["diff"]:  # a file can be changed only once
        names = list(dict.fromkeys(names))
    outcomes = _check_all(
        [Job(name, ignored | config.ignored_for(name), excerpts=excerpts, **options) for name in names]
    )
    _print(outcomes, output_format, as_list=len(files) > 1 or names != list(files))
    raise SystemExit(int(any(outcome.failed for outcome in outcomes)))


def _refuse_conflicts(files: tuple[str, ...], output_format: str, fix: bool, diff: bool) -> None:
    if fix and any(map(is_url, files)):
        raise UsageError("--fix cannot change a URL. Use --diff to see the change, or save the feed first.")
    if fix and "-" in files and (len(files) > 1 or output_format != "text"):
        raise UsageError("--fix prints the document from standard input, so it takes no other file or output format.")
    if diff and output_format != "text":
        raise UsageError(f"--diff prints a diff, so it cannot print {output_format} too.")


def _names(given: str, only_feeds: bool) -> Iterator[str]:
    if os.path.isdir(given):
        found = list(feeds_in(given))
        # An empty folder is a build that failed, and must not pass. Checking the folder itself reports it.
        yield from found or [given] * (not only_feeds)
    elif not only_feeds or not os.path.isfile(given) or is_feed(given):
        yield given


def _check_all(jobs: list[Job]) -> list[Outcome]:
    are_local = len(jobs) > 1 and all(os.path.isfile(job.name) and not job.follow for job in jobs)
    if not are_local or sum(os.path.getsize(job.name) + _BYTES_PER_FILE for job in jobs) < _PARALLEL_BYTES:
        return list(
            progress(map(check_file, jobs), sum(not job.follow and job.name != "-" for job in jobs), "Checking")
        )
    from feedhub.pool.batch import map_on_all_cores

    with map_on_all_cores(check_file, jobs) as outcomes:
        return list(progress(outcomes, len(jobs), "Checking"))


def _print(outcomes: list[Outcome], output_format: str, as_list: bool) -> None:
    if output_format == "text":
        for outcome in outcomes:
            text_output.print_output(outcome)
            text_output.print_findings(outcome)
            text_output.print_verdict(outcome)
        if sys.stdout.isatty():
            text_output.print_summary(outcomes)
        return
    from feedhub.cli.linter import ci_output

    writers = {"github": ci_output.as_github, "sarif": ci_output.as_sarif, "junit": ci_output.as_junit}
    text = ci_output.as_json(outcomes, as_list) if output_format == "json" else writers[output_format](outcomes)
    click.echo(text, nl=bool(text))
    for outcome in outcomes:
        if outcome.error or output_format == "github":  # the log does not show an annotation's file
            text_output.print_verdict(outcome)
