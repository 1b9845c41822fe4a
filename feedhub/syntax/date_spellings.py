"""Rewriting the habits of programs and languages in a date, so that one grammar reads them all."""

import html
import re
import unicodedata

from feedhub.syntax.calendars import with_numeric_persian_month
from feedhub.syntax.html_tree import parse_html, visible_text

_MONTHS = re.findall("...", "janfebmaraprmayjunjulaugsepoctnovdec")
_NORTH_AMERICA = r"(Eastern|Central|Mountain|Pacific)(?: (Standard|Daylight))? Time\b"
_CLOCK = r"\d\d?:\d\d?(?::\d\d?)?"
_RESPELLINGS = (
    (r"^\{ts '(.*)'\}$|^[\"'](.*)[\"']$", r"\1\2"),  # ColdFusion; JSON
    (r" m=[+-][\d.]++$", ""),  # Go's monotonic clock
    (r"(:[\d.]++ ?(?:Z|([+-]\d\d(?::?\d\d)?)))(?: ?Z|\[[\w/+:-]++\]| \2)$", r"\1"),  # the zone, said again
    (r"(?<=[+-]\d{4}) [+-]\d\d$", ""),
    (r"^(\d{4}):(\d\d):(\d\d) ", r"\1-\2-\3 "),  # Exif
    (r"(?<=[/-]\d{4}):|(?<=\d{4}-\d\d-\d\d)[:_-](?=\d\d:)", " "),  # Apache's log
    (r"(?<=:\d\d:\d\d):(\d{3})", r".\1"),  # SQL Server
    (r"(?<=\d\d[ T])(\d\d?)[.-](\d\d)[.-](\d\d)(?!\d)", r"\1:\2:\3"),
    (r"(?<=\d{4})(,? (?:klo |kl\.? |um |pukul )?)(\d\d?)\.(\d\d)(?![\d.])", r" \2:\3"),
    (r"(?<=:\d\d) (0\d00|0\d:00)$", r" +\1"),  # a plus sign that was decoded as a space
    (r"(?i)([a-z] \d\d(?:\d\d)?) (\d\d)(\d\d)(?= [A-Z+-])", r"\1 \2:\3"),  # RFC 733's time has no colon
    (r"^(\d{4})(\d\d)(\d\d) ?(\d\d)(\d\d)(\d\d)?\b", r"\1-\2-\3 \4:\5:\6"),
    (r"(\d\d?) ?[時时点시] ?(\d\d?) ?[分분](?: ?(\d\d?) ?[秒초])?", r" \1:\2:\3"),
    (r"(?<=\d):(?!\d)", ""),  # the seconds that those two did not find
    (r"\b(\d\d?) ?h ?(\d\d)\b", r"\1:\2"),
    (r"(?i)(?<![\d:.])(\d\d?) ?(?=[ap]\.? ?m\b)", r"\1:00 "),  # Django writes "9 a.m.", "noon" and "midnight"
    (r"(?i)\b(?:12 )?noon\b", "12:00"),
    (r"(?i)\b(?:12 )?midnight\b", "0:00"),
    (rf"(?:午前|上午|凌晨|오전|ÖÖ) *({_CLOCK})|({_CLOCK}) ?(?:ص|صباح\S*|π\.?μ\.?|ق\.ظ\.?|SA|ÖÖ)(?!\w)", r" \1\2 am"),
    (rf"(?:午後|下午|晚上|오후|ÖS) *({_CLOCK})|({_CLOCK}) ?(?:م|مساء\S*|μ\.?μ\.?|ب\.ظ\.?|CH|ÖS)(?!\w)", r" \1\2 pm"),
    (r"(?i)\b(?:thứ|th) ?[2-7]\b|\bT[2-7],", ""),  # Vietnamese numbers its weekdays
    (r"(?i)Coordinated Universal Time|Greenwich Mean Time", "UTC"),
    (r"(?i)Central European Summer Time", "CEST"),
    (r"(?i)Central European(?: Standard)? Time", "CET"),
)


def tidy(text: str) -> str:
    """Take markup and entities off a date, and give it ASCII digits and single spaces."""
    if "<" in text:
        stated = parse_html(text).find(".//*[@datetime]")
        text = visible_text(text) if stated is None else stated.get("datetime", "")
    elif "&" in text:
        text = html.unescape(text)
    if not text.isascii():
        text = re.sub("[\u200e\u200f\u202a-\u202e\u061c\ufeff]", "", unicodedata.normalize("NFKC", text))
        text = re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text.replace("\u2212", "-"))
    return " ".join(text.split())


def respell(text: str) -> str:
    """Rewrite the rarer habits, which are worth looking for only in a date that cannot be read as it is."""
    for habit, spelling in _RESPELLINGS:
        text = re.sub(habit, spelling, text)
    text = re.sub(_NORTH_AMERICA, lambda name: f"{name[1][0]}{(name[2] or '')[:1]}T", text)
    text = re.sub(r"(?i)(?<!\d)(0?[1-9]|1[0-2]) ?[月월]|(?:tháng|thg) ?(0?[1-9]|1[0-2])\b", _month_name, text)
    return " ".join(with_numeric_persian_month(text).split())


def _month_name(month: re.Match[str]) -> str:
    return f" {_MONTHS[int(month[1] or month[2]) - 1]} "
