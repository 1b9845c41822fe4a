"""What validation answers."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from feedhub.syntax.printing import printable
from feedhub.validation.catalogue import RULES
from feedhub.validation.catalogue.rule import Severity
from feedhub.validation.wording import counted, quote

_JSON_FIELDS = ("code", "severity", "message", "fix", "path", "line", "column", "count")


@dataclass(frozen=True, slots=True)
class Finding:
    """One fault at one place. Lines and columns count characters, from 1."""

    code: str
    severity: Severity
    message: str
    fix: str
    path: str = "/"
    line: int = 1
    column: int = 1
    count: int = 1  # how often the document has this fault, listed or not
    unlisted: int = 0  # on the last listed finding of a repeated fault, how many more there are
    fixable: bool = False  # whether `fix` knows the one right answer here
    offset: int | None = field(default=None, repr=False)  # in `Report.source`

    @classmethod
    def of(cls, code: str, name: str = "", value: str = "", expected: str = "", fix: str = "", **place: Any) -> Self:
        """Make a finding in the catalogue's words. `fix` replaces the rule's general advice."""
        rule = RULES[code]
        message = rule.message.format(name=name, value=quote(value), expected=expected)
        return cls(
            code, rule.severity, printable(message[0].upper() + message[1:]), printable(fix or rule.fix), **place
        )

    def as_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _JSON_FIELDS}


@dataclass(frozen=True, slots=True)
class Report:
    """`format` is `rss1`, `rss2`, `atom`, `json` or `opml`, or None where none could be told."""

    format: str | None
    findings: list[Finding]
    dialect: str | None = None  # for people, such as "RSS 0.91"
    source: str = field(default="", repr=False, compare=False)
    ignored: frozenset[str] = field(default=frozenset(), repr=False, compare=False)

    @property
    def valid(self) -> bool:
        return not self.having("error")

    @property
    def verdict(self) -> str:
        """The result in a few words, such as "Not valid RSS 2.0: 1 error, 3 warnings"."""
        totals = (("error", self.total("error")), ("warning", self.total("warning")))
        counts = ", ".join(counted(total, noun) for noun, total in totals if total)
        judgement = f"{'Valid' if self.valid else 'Not valid'} {self.dialect or ''}".strip()
        return f"{judgement}: {counts}" if counts else judgement

    def having(self, severity: Severity) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == severity]

    def total(self, severity: Severity) -> int:
        """Count the faults, with the repeats that are not listed."""
        return sum(1 + finding.unlisted for finding in self.having(severity))

    def with_findings(self, *findings: Finding) -> Self:
        """Add faults that the document alone does not show, such as those of the response that carried it."""
        added = [finding for finding in findings if finding.code not in self.ignored]
        return replace(self, findings=[*added, *self.findings])

    def as_json(self) -> dict[str, Any]:
        return {
            "valid": self.valid,
            "format": self.format,
            "dialect": self.dialect,
            "findings": [finding.as_json() for finding in self.findings],
        }
