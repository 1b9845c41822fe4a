"""Taking the wrappings and local habits off a date, before it is read."""

import re
import unicodedata

from feedhub.syntax.markup import unescape

_TIME_ELEMENT = re.compile(r"""<time\b[^<>]*?\sdatetime=["']([^"'<>]++)""")
_NORTH_AMERICA = r"(Eastern|Central|Mountain|Pacific)(?: (Standard|Daylight))? Time$"
_RESPELLINGS = (
    ("\u2212", "-"),
    (r"(:\d\d ?(?:Z|([+-]\d\d:?\d\d)))(?: ?Z|\[[\w/+-]++\]| \2)$", r"\1"),  # the zone, said again
    (r"(?<=\d{4} )(\d\d)\.(\d\d)\.(\d\d)\b", r"\1:\2:\3"),
    (r"(?<=:\d\d) 0000$", " +0000"),
    (r"(?i)([a-z] \d\d(?:\d\d)?) (\d\d)(\d\d)(?= [A-Z+-])", r"\1 \2:\3"),  # RFC 733's time has no colon
    (r"^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)\b", r"\1-\2-\3 \4:\5:\6"),
)


def tidy(text: str) -> str:
    if "<" in text and (element := _TIME_ELEMENT.search(text)):
        text = element[1]
    return " ".join(unicodedata.normalize("NFKC", unescape(text)).split())


def respell(text: str) -> str:
    """The rarer habits, which are worth looking for only in a date that cannot be read as it is."""
    for habit, spelling in _RESPELLINGS:
        text = re.sub(habit, spelling, text)
    return re.sub(_NORTH_AMERICA, lambda name: f"{name[1][0]}{(name[2] or '')[:1]}T", text)
