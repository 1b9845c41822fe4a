"""The source lines around a finding, with its place marked."""

import re
from typing import NamedTuple

from feedhub.syntax.printing import printable
from feedhub.validation.report import Finding

_REACH = 2000
_BEFORE, _WIDTH = 60, 180
_BREAK = re.compile(r"\r\n?|\n")
# An element with its short text, a start tag, an attribute, a JSON member, a reference, or else one character.
_MARKED = re.compile(
    r"""<([^\s<>/]++)[^<>]*+>[^<]{0,120}+</\1>|<[^<>]++>|[\w:.-]++=(?:"[^"]*+"|'[^']*+')"""
    r"""|"[^"]*+"(?:\s*+:\s*+(?:"[^"]*+"|[\w.-]++))?|&#?\w++;|."""
)


class Line(NamedTuple):
    number: int
    before: str
    marked: str = ""
    after: str = ""


def excerpt(source: str, finding: Finding) -> list[Line]:
    """Return the finding's line and its neighbours, cut to fit a page. Empty for a finding with no place."""
    if finding.offset is None:
        return []
    *above, before = _BREAK.split(source[max(finding.offset - _REACH, 0) : finding.offset])
    rest, *below = _BREAK.split(source[finding.offset : finding.offset + _REACH])
    mark = _MARKED.match(rest[:_WIDTH])
    marked = mark[0] if mark else ""
    before = "…" + before[-_BEFORE:] if len(before) > _BEFORE else before
    lines = [Line(finding.line, _shown(before), _shown(marked) or " ", _shown(rest[len(marked) :]))]
    # The first line in reach may have lost its start.
    if len(above) > 1 or (above and finding.offset <= _REACH):
        lines.insert(0, Line(finding.line - 1, _shown(above[-1])))
    if below and below[0].strip():
        lines.append(Line(finding.line + 1, _shown(below[0])))
    return lines


def _shown(text: str) -> str:
    return printable((text if len(text) <= _WIDTH else text[:_WIDTH] + "…").replace("\t", "  "))
