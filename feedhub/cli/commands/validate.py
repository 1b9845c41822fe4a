"""`feedhub validate`"""

import json

import click

from feedhub.cli.inputs import is_url, read_file
from feedhub.errors import FeedhubError, UsageError
from feedhub.syntax.printing import printable
from feedhub.validation import Finding, Report, validate

_COLOURS = {"error": "red", "warning": "yellow", "info": "blue"}


@click.command("validate")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON; for several files, a list of them.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--encoding", metavar="NAME", help="Read the files in this encoding, whatever they declare.")
def command(files: tuple[str, ...], as_json: bool, strict: bool, encoding: str | None) -> None:
    """Check RSS, Atom, JSON Feed and OPML documents. A FILE can be a URL, or - for standard input.

    Exits with 0 if all are valid, and with 1 otherwise.
    """
    answers, failed = [], False
    for name in files:
        try:
            report = _validate(name, encoding)
        except FeedhubError as error:
            if isinstance(error, UsageError):
                raise
            click.echo(printable(str(error) if f" {name}:" in str(error) else f"{name}: {error}"), err=True)
            answers.append({"file": name, "valid": False, "format": None, "findings": [], "error": str(error)})
            failed = True
            continue
        failed = failed or not report.valid or (strict and bool(report.having("warning")))
        answers.append({"file": name, **report.as_json()})
        if not as_json:
            _print_report("<stdin>" if name == "-" else printable(name), report)
    if as_json:
        click.echo(json.dumps(answers if len(files) > 1 else answers[0], indent=2))
    raise SystemExit(int(failed))


def _validate(name: str, encoding: str | None) -> Report:
    if not is_url(name):
        return validate(read_file(name), encoding=encoding)
    from feedhub.cli.fetching import own_client
    from feedhub.remote.inspection import inspect, visit

    return inspect(visit(own_client(), name), encoding).report


def _print_report(name: str, report: Report) -> None:
    """Findings go to standard output, one a line, for editors and grep. The verdict is for people."""
    for finding in report.findings:
        click.echo(f"{name}:{finding.line}:{finding.column}: {_describe(finding)}")
    click.echo(f"{name}: {report.verdict}", err=True)


def _describe(finding: Finding) -> str:
    severity = click.style(finding.severity, fg=_COLOURS[finding.severity], bold=True)
    more = f" ({finding.unlisted:,} more like this)" if finding.unlisted else ""
    return f"{severity} {finding.code} {finding.message} {click.style(finding.fix, dim=True)}{more}"
