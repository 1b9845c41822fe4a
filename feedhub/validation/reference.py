"""The rule reference, as Markdown. `python -m feedhub.validation.reference > docs/rules.md` writes it."""

import re
import sys

from feedhub.validation.catalogue import SECTIONS
from feedhub.validation.catalogue.rule import Rule

_INTRODUCTION = """\
# Validation rules

Every code that the [validator](validation.md) reports. A running server has the same pages at `/validate/rules`.
This file is generated from `feedhub/validation/catalogue/` by `python -m feedhub.validation.reference > docs/rules.md`.
"""


def markdown() -> str:
    parts = [_INTRODUCTION]
    for section, rules in SECTIONS.items():
        rows = (
            f"| [`{rule.code}`](#{rule.code}) | {rule.severity} | {_prose(rule.title)} | {'yes' * rule.fixable} |\n"
            for rule in rules
        )
        parts.append(f"## {section}\n\n| Code | Severity | Fault | Has a fix |\n|---|---|---|---|\n{''.join(rows)}")
        parts.extend(map(_entry, rules))
    return "\n".join(parts)


def _entry(rule: Rule) -> str:
    within, wrong, right = rule.example
    changes = [f"{sign} {line}\n" for sign, text in (("-", wrong), ("+", right)) if text for line in text.split("\n")]
    fixing = f"`{rule.fix_options}` corrects it where there is one right answer.\n\n" if rule.fixable else ""
    return (
        f"### {rule.code}\n\n{_prose(rule.why)} {_prose(rule.fix)} See [{rule.spec.name}]({rule.spec.url}).\n\n"
        f"{fixing}In {within}:\n\n```diff\n{''.join(changes)}```\n"
    )


def _prose(text: str) -> str:
    """Put tags and references into code spans, so that Markdown shows them."""
    return re.sub(r"<[^<>]*>|&#?\w+;|[<&]|\]\]>", lambda markup: f"`{markup[0]}`", text)


if __name__ == "__main__":
    sys.stdout.buffer.write(markdown().encode())
