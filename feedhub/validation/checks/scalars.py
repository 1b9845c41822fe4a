"""Numbers, keywords, languages, media types and other short values."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from feedhub.syntax import values
from feedhub.validation.run import Check, Fault, Run
from feedhub.validation.wording import closest, either, write

_DECIMAL = re.compile(r"[+-]?(?:\d++(?:\.\d*+)?|\.\d++)(?:[eE][+-]?\d++)?", re.ASCII)
_LOOSE_NUMBER = re.compile(r"\s*+\+?(\d++|\d{1,3}(?:[, ]\d{3}){2,})(?:\.00?)?\s*+")
_BOOLEAN_SYNONYMS = {"yes": "true", "1": "true", "explicit": "true", "no": "false", "0": "false", "clean": "false"}
_COUNTRIES = """
    ad ae af ag ai al am ao aq ar as at au aw ax az ba bb bd be bf bg bh bi bj bl bm bn bo bq br bs bt bv bw by bz ca
    cc cd cf cg ch ci ck cl cm cn co cr cu cv cw cx cy cz de dj dk dm do dz ec ee eg eh er es et fi fj fk fm fo fr ga
    gb gd ge gf gg gh gi gl gm gn gp gq gr gs gt gu gw gy hk hm hn hr ht hu id ie il im in io iq ir is it je jm jo jp
    ke kg kh ki km kn kp kr kw ky kz la lb lc li lk lr ls lt lu lv ly ma mc md me mf mg mh mk ml mm mn mo mp mq mr ms
    mt mu mv mw mx my mz na nc ne nf ng ni nl no np nr nu nz om pa pe pf pg ph pk pl pm pn pr ps pt pw py qa re ro rs
    ru rw sa sb sc sd se sg sh si sj sk sl sm sn so sr ss st sv sx sy sz tc td tf tg th tj tk tl tm tn to tr tt tv tw
    tz ua ug um us uy uz va vc ve vg vi vn vu wf ws ye yt za zm zw
"""


def matching(pattern: str, expected: str, code: str = "bad-value") -> Check:
    """Make a check of a pattern. That is compiled at first use, since most are never needed."""
    return lambda value, run: None if re.fullmatch(pattern, value, re.ASCII) else Fault(code, expected)


def one_of(*words: str, any_case: bool = False, synonyms: Mapping[str, str] | None = None) -> Check:
    allowed, expected = frozenset(words), either(f'"{word}"' for word in words)
    spellings = {word.lower(): word for word in words} | dict(synonyms or {})

    def check(value: str, run: Run) -> Fault | None:
        if value in allowed or (any_case and value.lower() in allowed):
            return None
        right = spellings.get(value.strip().lower())
        return Fault("bad-keyword", expected, "" if right else lambda: write(closest(value, words)), right=right)

    return check


def whole_number(least: int = 0, most: int | None = None) -> Check:
    expected = f"a whole number of {least} or more" if most is None else f"a whole number from {least} to {most}"

    def check(value: str, run: Run) -> Fault | None:
        number = values.whole_number(value.strip())
        in_range = number is not None and least <= number and (most is None or number <= most)
        return None if in_range else Fault("bad-number", expected, f"Write {expected}, in digits alone.")

    return repaired(check, _in_digits)


def _in_digits(value: str) -> str | None:
    """Respell 1,234,567 or 12.0. One separator before three digits may be a decimal mark, so that stays."""
    match = _LOOSE_NUMBER.fullmatch(value)
    return re.sub("[, ]", "", match[1]) if match else None


def decimal(expected: str = "a decimal number", least: float = float("-inf"), most: float = float("inf")) -> Check:
    def check(value: str, run: Run) -> Fault | None:
        in_range = _DECIMAL.fullmatch(value) and least <= float(value) <= most
        return None if in_range else Fault("bad-number", expected, f"Write {expected}, with no unit.")

    return check


def language(value: str, run: Run) -> Fault | None:
    if values.is_language(value):
        return None
    return Fault("bad-language", right=lambda: values.repair_language(value))


def countries(value: str, run: Run) -> Fault | None:
    if value and all(len(code) == 2 and code in _COUNTRIES for code in value.lower().split()):
        return None
    return Fault("bad-value", "made of ISO 3166 country codes, such as US or GB")


def media_type(value: str, run: Run) -> Fault | None:
    return (
        None
        if values.MEDIA_TYPE.fullmatch(value)
        else Fault("bad-media-type", right=lambda: values.repair_media_type(value))
    )


def form_name(value: str, run: Run) -> Fault | None:
    if values.FORM_NAME.fullmatch(value):
        return None
    return Fault("bad-value", "a letter followed by letters, digits, colons, dots, hyphens or underscores")


def at_most(length: int, code: str = "too-long") -> Check:
    return lambda value, run: Fault(code, f"{length:,}") if len(value) > length else None


def repaired(check: Check, repair: Callable[[str], str | None]) -> Check:
    """Give the check's faults the value that `repair` makes of the text, provided that it passes the check."""

    def right(value: str, run: Run) -> str | None:
        candidate = repair(value)
        return None if candidate is None or check(candidate, run) else candidate

    def check_and_repair(value: str, run: Run) -> Fault | None:
        fault = check(value, run)
        return fault and fault._replace(right=partial(right, value, run))

    return check_and_repair


def without_correction(check: Check) -> Check:
    """Keep the check from changing an id: readers would show an entry again if its id changed."""

    def check_only(value: str, run: Run) -> Fault | None:
        fault = check(value, run)
        return fault and fault._replace(right=None)

    return check_only


def or_empty(check: Check) -> Check:
    return lambda value, run: check(value, run) if value else None


def or_blank_warning(check: Check) -> Check:
    """Make an empty value a warning, since readers take it for absent."""
    return lambda value, run: check(value, run) if value else Fault("blank-value")


def advisory(check: Check) -> Check:
    """Make the check's faults warnings, for values that the spec only suggests."""

    def softened(value: str, run: Run) -> Fault | None:
        fault = check(value, run)
        return fault and fault._replace(code="unusual-value")

    return softened


COUNT = whole_number()
POSITIVE = whole_number(1)
INTEGER = matching(r"[+-]?\d+", "a whole number", "bad-number")
DECIMAL = decimal()
NON_NEGATIVE = decimal("a decimal number of 0 or more", 0)
BOOLEAN = one_of("true", "false", synonyms=_BOOLEAN_SYNONYMS)
ANY_CASE_BOOLEAN = one_of("true", "false", any_case=True, synonyms=_BOOLEAN_SYNONYMS)
YES_OR_NO = one_of("yes", "no", any_case=True, synonyms={"true": "yes", "false": "no"})
