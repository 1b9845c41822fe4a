"""Intervals as people write them."""

import re

DEFAULT_MINUTES = 24 * 60

_UNITS = {"week": 7 * 24 * 60, "day": 24 * 60, "hour": 60, "minute": 1}
_SPELLINGS = {
    **{spelling: size for unit, size in _UNITS.items() for spelling in (unit, unit + "s", unit[0])},
    "weekly": _UNITS["week"],
    "daily": _UNITS["day"],
    "hourly": 60,
    "hr": 60,
    "hrs": 60,
    "min": 1,
    "mins": 1,
}
_INTERVAL = re.compile(r"([0-9]{1,7}(?:\.[0-9]{1,3})?)? ?([a-z]++)")


def parse(text: str) -> int:
    """Return the minutes in `90m`, `6 hours` or `daily`. A number with no unit is ambiguous, so it is refused."""
    match = _INTERVAL.fullmatch(" ".join(text.lower().split()))
    if not match or match[2] not in _SPELLINGS:
        raise ValueError("Give a number and a unit, such as 30 minutes, 6 hours or 1 day.")
    return round(float(match[1] or 1) * _SPELLINGS[match[2]])


def describe(minutes: int) -> str:
    unit, size = next((unit, size) for unit, size in _UNITS.items() if minutes % size == 0)
    return f"{minutes // size} {unit}{'' if minutes == size else 's'}"
