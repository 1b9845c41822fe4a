"""The names of months and weekdays in the languages of the Unicode CLDR, which `date_words.tsv` lists."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import NamedTuple

_MAX_WORDS_IN_A_NAME = 4
_RARE = 3  # the rank of languages whose words count only beside a month of their own
_IGNORED_MARKS = re.compile("[\u0300-\u036f\u064b-\u0652\u200b-\u200f\u02bb\u02bc’'׳]")
_WORD = re.compile(r"[^\s\d!-@\[-`{-~،，、–—·•]++")
# These say nothing about the day, beside those that the table has for each language.
_FILLERS = re.findall(
    r"\S+",
    "st nd rd th er e o a of the on at posted published updated ad am um den der le il em las alle kl om "
    "de del as klo г ч года году в го року р о ngay nam luc 年 日 号 년 일 พศ คศ เวลา น",
)


class Month(NamedTuple):
    number: int
    language: str
    rank: int  # lower for a commoner language, and for a name that is not cut short


class _Vocabulary(NamedTuple):
    months: dict[str, list[Month]]
    weekdays: dict[str, list[tuple[str, int]]]  # language and day, from 0 for Monday
    languages: dict[str, set[str]]  # of each word that may stand beside a month
    joinable: set[str]  # those that may be several words; short ones in Latin letters would join by chance


def split(text: str) -> list[str]:
    """Split a text into words, in lower case and without accents, digits or punctuation."""
    text = text.casefold()
    if not text.isascii():
        text = unicodedata.normalize("NFC", _IGNORED_MARKS.sub("", unicodedata.normalize("NFKD", text)))
        text = text.replace("ı", "i")
    return _WORD.findall(text)


@cache
def _vocabulary() -> _Vocabulary:
    known = _Vocabulary(defaultdict(list), defaultdict(list), defaultdict(set), set())
    for line in files(__package__).joinpath("date_words.tsv").read_text(encoding="utf-8").splitlines()[2:]:
        language, rank, *columns = line.split("\t")
        for number, names in enumerate(columns[:12], 1):
            month = Month(number, language, int(rank))
            for name in names.split():
                known.months[name].append(month)
        if int(rank) < _RARE:
            for number, names in enumerate(columns[12:19]):
                for name in names.split():
                    known.weekdays[name].append((language, number))
        for name in " ".join(columns[12:]).split():
            known.languages[name].add(language)
    for name in _FILLERS:
        known.languages[name].add("*")
    known.joinable.update(name for name in (*known.months, *known.languages) if len(name) > 5 or not name.isascii())
    return known


def _names(text: str) -> list[str]:
    """Split a text into names, of which some have several words, such as `terça-feira`."""
    known, words, names = _vocabulary(), split(text), []
    while words:
        joined = ("".join(words[:count]) for count in range(min(len(words), _MAX_WORDS_IN_A_NAME), 1, -1))
        name = next((name for name in joined if name in known.joinable), words[0])
        names.append(name)
        while name:
            name = name.removeprefix(words.pop(0))
    return names


def months_named(text: str) -> list[Month]:
    """Return the months that the words of a date may name, in the languages that best explain all those words."""
    known, names = _vocabulary(), _names(text)
    by_foreign_words = defaultdict(list)
    for index, name in enumerate(names):
        others = names[:index] + names[index + 1 :]
        # The first five letters find a name in a case that the table lacks.
        for month in known.months.get(name) or known.months.get(name[:5], []):
            foreign = [other for other in others if known.languages.get(other, set()).isdisjoint((month.language, "*"))]
            # A weekday may be in another language, but any other word could change the meaning.
            if not foreign or (len(foreign) == 1 and foreign[0] in known.weekdays):
                by_foreign_words[len(foreign)].append(month)
    return by_foreign_words[min(by_foreign_words, default=0)]


def weekdays_named(text: str, language: str | None = None) -> set[int]:
    """Return the weekdays that a date may name, from 0 for Monday: in `language`, or else in English, or in any."""
    meanings = [meaning for name in _names(text) for meaning in _vocabulary().weekdays.get(name, ())]
    return {day for code, day in meanings if code == (language or "en")} or {day for _, day in meanings}


def says_nothing(text: str) -> bool:
    """Whether a date's words are only a weekday and the likes of "on"."""
    names = [name for name in _names(text) if name not in _FILLERS]
    return not names or (len(names) == 1 and names[0] in _vocabulary().weekdays)
