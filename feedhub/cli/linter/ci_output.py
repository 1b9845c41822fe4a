"""Reports for programs: JSON, GitHub's annotations, SARIF 2.1.0 and JUnit XML."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

from lxml import etree

from feedhub.cli.inputs import is_url
from feedhub.cli.linter.checking import Outcome
from feedhub.cli.linter.text_output import shown_name, with_repeats
from feedhub.syntax.printing import printable
from feedhub.validation import Finding
from feedhub.validation.catalogue import RULES

_SARIF_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_SARIF_LEVELS = {"error": "error", "warning": "warning", "info": "note"}
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "info": "notice"}


def as_json(outcomes: list[Outcome], as_list: bool) -> str:
    reports = []
    for outcome in outcomes:
        report = {"file": outcome.job.name, **outcome.report.as_json()}
        if outcome.error:
            report |= {"valid": False, "error": outcome.error}
        elif outcome.job.fix:
            report["fixed"] = outcome.fixed
        reports.append(report)
    return json.dumps(reports if as_list else reports[0], indent=2)


def as_github(outcomes: list[Outcome]) -> str:
    """Return workflow commands, which GitHub Actions shows at their lines in a pull request."""
    commands = []
    for outcome in outcomes:
        file = printable(_path(outcome)).replace("%", "%25").replace(":", "%3A").replace(",", "%2C")
        if outcome.error:
            commands.append(f"::error file={file}::{printable(outcome.error).replace('%', '%25')}")
        for finding in outcome.report.findings:
            place = f"file={file},line={finding.line},col={finding.column},title={finding.code}"
            commands.append(f"::{_GITHUB_LEVELS[finding.severity]} {place}::{_text(finding).replace('%', '%25')}")
    return "\n".join(commands)


def as_sarif(outcomes: list[Outcome]) -> str:
    from importlib.metadata import version

    codes = sorted({finding.code for outcome in outcomes for finding in outcome.report.findings})
    failures = [
        {"level": "error", "message": {"text": outcome.error}, "locations": [_sarif_location(outcome)]}
        for outcome in outcomes
        if outcome.error
    ]
    run = {
        "tool": {"driver": {"name": "feedhub", "version": version("feedhub"), "rules": list(map(_sarif_rule, codes))}},
        "invocations": [{"executionSuccessful": not failures, "toolExecutionNotifications": failures}],
        "columnKind": "unicodeCodePoints",
        "results": [result for outcome in outcomes for result in _sarif_results(outcome, codes)],
    }
    return json.dumps({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def as_junit(outcomes: list[Outcome]) -> str:
    """Return a suite for each file, with a case for each finding that fails it, or else one case that passes."""
    root = etree.Element("testsuites", name="feedhub")
    root.extend(map(_junit_suite, outcomes))
    for element in (root, *root):
        for total, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(total, str(len(element.findall(f".//{tag}"))))
    return etree.tostring(root, encoding="ascii", pretty_print=True).decode().rstrip()


def _text(finding: Finding) -> str:
    return f"{finding.message} {with_repeats(finding)}"


def _path(outcome: Outcome) -> str:
    """Return the name as CI systems match it to a repository: relative, where it is below the working folder."""
    name = outcome.job.name
    if is_url(name) or name == "-":
        return shown_name(outcome)
    path = Path(os.path.abspath(name))
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()


def _sarif_rule(code: str) -> dict[str, Any]:
    rule = RULES[code]
    return {
        "id": code,
        "shortDescription": {"text": rule.title},
        "fullDescription": {"text": rule.why},
        "help": {"text": rule.fix},
        "helpUri": rule.spec.url,
        "defaultConfiguration": {"level": _SARIF_LEVELS[rule.severity]},
    }


def _sarif_results(outcome: Outcome, codes: list[str]) -> Iterator[dict[str, Any]]:
    location = _sarif_location(outcome)["physicalLocation"]
    for finding in outcome.report.findings:
        region = {"startLine": finding.line, "startColumn": finding.column}
        yield {
            "ruleId": finding.code,
            "ruleIndex": codes.index(finding.code),
            "level": _SARIF_LEVELS[finding.severity],
            "message": {"text": _text(finding)},
            "locations": [{"physicalLocation": location | {"region": region}}],
        }


def _sarif_location(outcome: Outcome) -> dict[str, Any]:
    path = _path(outcome)
    uri = Path(path).as_uri() if os.path.isabs(path) else quote(os.fsencode(path), "/:?&=%" if is_url(path) else "/")
    return {"physicalLocation": {"artifactLocation": {"uri": uri}}}


def _junit_suite(outcome: Outcome) -> etree._Element:
    name, failing = shown_name(outcome), ("error", "warning") if outcome.job.strict else ("error",)
    suite, remarks = etree.Element("testsuite", name=name), []
    for finding in outcome.report.findings:
        line = f"{name}:{finding.line}:{finding.column}: {finding.severity} {finding.code} {_text(finding)}"
        if finding.severity in failing:
            case = etree.SubElement(suite, "testcase", name=f"{finding.code} at {finding.line}:{finding.column}")
            case.attrib.update({"classname": name, "file": name, "line": str(finding.line)})
            etree.SubElement(case, "failure", type=finding.code, message=finding.message).text = line
        else:
            remarks.append(line)
    if not len(suite):
        case = etree.SubElement(suite, "testcase", name="valid", classname=name, file=name)
        if outcome.error:
            etree.SubElement(case, "error", message=printable(outcome.error))
    if remarks:
        etree.SubElement(suite, "system-out").text = "\n".join(remarks)
    return suite
