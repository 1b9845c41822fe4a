"""Write syntax/date_words.tsv from the Unicode CLDR. It needs Babel: `python -m tests.syntax.make_date_words`."""

import re
from pathlib import Path

from babel import Locale, core, localedata

from feedhub.syntax import date_words

# The languages that most feeds are in. Where a word is a month in several languages, these come first.
COMMON = (
    "ar bg ca cs da de el es et fa fi fr he hi hr hu id it ja ko lt lv nb nl no pl pt ro ru sk sl sr sv th tr uk vi zh"
)
# Spellings that programs print, and the CLDR does not have.
MORE_MONTHS = {"de": {2: ["Feber"], 3: ["Mrz", "Maerz"]}, "he": {3: ["מרס"]}, "fa": {8: ["آگست"]}}


def spellings(names, key):
    return {
        name
        for context in names.values()
        for width in context
        if width != "narrow"
        if (name := context[width].get(key))
    }


def words_of(locale):
    months = [spellings(locale.months, month) for month in range(1, 13)]
    for month, more in MORE_MONTHS.get(locale.language, {}).items():
        months[month - 1].update(more)
    if locale.language == "he":
        months = [names | {prefix + name for name in names for prefix in "בל"} for names in months]
    patterns = [form.pattern for form in locale.date_formats.values()] + list(
        map(str, locale.datetime_formats.values())
    )
    literals = " ".join(re.sub(r"'([^']*)'|[A-Za-z]+|\{\d\}", lambda part: f" {part[1] or ''} ", p) for p in patterns)
    return [*months, *(spellings(locale.days, day) for day in range(7)), set(literals.split())]


def folded(name):
    return "" if re.search(r"\d", name) else "".join(date_words.split(name))


def main():
    languages = {}
    for identifier in sorted(localedata.locale_identifiers()):
        locale = Locale.parse(identifier)
        if identifier != "root":
            columns = languages.setdefault(locale.language, [set() for _ in range(20)])
            for column, names in zip(columns, words_of(locale), strict=True):
                column.update(filter(None, map(folded, names)))
    for columns in languages.values():
        for months in columns[:12]:  # two letters are too often another word
            months -= {name for name in months if len(name) < 3 and name.isascii()}
    lines = [
        f"# From the Unicode CLDR {core.get_cldr_version()}, © Unicode, Inc., under the Unicode License v3"
        " (https://www.unicode.org/license.txt). Written by tests/syntax/make_date_words.py.",
        "# Language, rank, twelve months, seven weekdays from Monday, other words.",
    ]
    for language, columns in languages.items():
        rank = 0 if language == "en" else 1 if language in COMMON.split() else 3
        lines.append("\t".join([language, str(rank), *(" ".join(sorted(column)) for column in columns)]))
        if rank < 3:  # names cut short, as in "Sept" and "Thurs"
            short = [
                {name[:n] for name in column for n in (3, 4, 5)} - set().union(*columns) for column in columns[:19]
            ]
            lines.append("\t".join([language, str(2 * rank), *(" ".join(sorted(column)) for column in short), ""]))
    Path(date_words.__file__).with_suffix(".tsv").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
