import pytest

from feedhub.syntax.dates import DateReader


@pytest.mark.parametrize(
    ("text", "moment", "remark"),
    [
        ("Tue, 09 Jul 2024 10:00:00 EDT", "2024-07-09T10:00:00-04:00", ""),
        ("2024-07-09T10:00:00.25Z", "2024-07-09T10:00:00.250000+00:00", ""),
        ("Mon, 09 Jul 2024 10:00:00 GMT", "2024-07-09T10:00:00+00:00", "date-repaired"),
        ("tue, 9 JUL 24 10:00 +02:00", "2024-07-09T10:00:00+02:00", "date-repaired"),
        ("Tuesday, July 9th, 2024 12:15 am JST", "2024-07-09T00:15:00+09:00", "date-repaired"),
        ("Tue Jul 09 2024 10:00:00 GMT+0200 (CEST)", "2024-07-09T10:00:00+02:00", "date-repaired"),
        ("Tue Jul  9 10:00:00 AEST 2024", "2024-07-09T10:00:00+10:00", "date-repaired"),
        ("Di, 31 Dez 2024 10:00:00 +0100", "2024-12-31T10:00:00+01:00", "date-repaired"),
        ("2024-07-09 10:00:00+0200", "2024-07-09T10:00:00+02:00", "date-repaired"),
        ("09 Jul 24 1000 GMT", "2024-07-09T10:00:00+00:00", "date-repaired"),
        ("Tue 2024 07 09 10:00:00 GMT", "2024-07-09T10:00:00+00:00", "date-repaired"),
        ("2024-07-09T10:00:00+02:00Z", "2024-07-09T10:00:00+02:00", "date-repaired"),
        ("2024-07-09T10:00:00+02:00[Europe/Paris]", "2024-07-09T10:00:00+02:00", "date-repaired"),
        ("2024-7-9T9:5:3Z", "2024-07-09T09:05:03+00:00", "date-repaired"),
        ("Tue, 09 Jul 2024 10:00:00 \u22120500", "2024-07-09T10:00:00-05:00", "date-repaired"),
        ("Tue, 09 Jul 2024 10:00:00 &#43;0200", "2024-07-09T10:00:00+02:00", "date-repaired"),
        ("Tue, 09 Jul 2024 10:00:00 +0200 +0200", "2024-07-09T10:00:00+02:00", "date-repaired"),
        ("Tue, 09 Jul 2024 10.00.00 0000", "2024-07-09T10:00:00+00:00", "date-repaired"),
        ("Tue, 09 Jul 2024 10:00:00 Europe/Berlin", "2024-07-09T10:00:00+02:00", "date-repaired"),
        ("Tue, 09 Jul 2024 10:00:00 ET", "2024-07-09T10:00:00-04:00", "date-repaired"),
        ("Tue, 09 Jan 2024 10:00:00 Eastern Time", "2024-01-09T10:00:00-05:00", "date-repaired"),
        ("Tue, 09 Jul 2024 10:00:00 Pacific Daylight Time", "2024-07-09T10:00:00-07:00", "date-repaired"),
        ('<time datetime="2024-07-09T10:00:00Z">9 July</time>', "2024-07-09T10:00:00+00:00", "date-repaired"),
        ("火, 09 7月 2024 10:00:00 +0900", "2024-07-09T10:00:00+09:00", "date-repaired"),
        ("2024년 7월 9일 10:00", "2024-07-09T10:00:00+00:00", "date-without-zone"),
        ("20240709100000", "2024-07-09T10:00:00+00:00", "date-without-zone"),
        ("Tue, 09 Jul 2024 10:00:00 Middle/Earth", None, "date-ambiguous"),
        ("2024-07-09 x", None, "date-unreadable"),
        ("9 Jul 2024 10:00:00 +0200 +0300", None, "date-unreadable"),
        ("1720512000", "2024-07-09T08:00:00+00:00", "date-repaired"),
        ("2024-07-09T10:00:00", "2024-07-09T10:00:00+00:00", "date-without-zone"),
        ("03.04.2024", "2024-04-03T00:00:00+00:00", "date-without-zone"),
        ("07/24/2024 15:00", "2024-07-24T15:00:00+00:00", "date-without-zone"),
        ("2024年7月9日 10:00", "2024-07-09T10:00:00+00:00", "date-without-zone"),
        ("03/04/2024", None, "date-ambiguous"),
        ("Tue, 09 Jul 2024 10:00:00 IST", None, "date-ambiguous"),
        ("Mon, 01 Jan 0001 00:00:00 +0000", None, "date-unreadable"),
        ("31 Feb 2024", None, "date-unreadable"),
        ("yesterday", None, "date-unreadable"),
    ],
)
def test_spellings(text, moment, remark):
    found, code = DateReader().read(text)
    assert (found and found.isoformat(), code) == (moment, remark)


def test_thousands_of_foreign_dates_ask_dateparser_once_a_month(monkeypatch):
    import dateparser

    asked, parse = [], dateparser.parse
    monkeypatch.setattr(dateparser, "parse", lambda text, **options: asked.append(text) or parse(text, **options))
    reader = DateReader()
    days = [reader.read(f"mar, {n % 28 + 1} lug 2024 10:{n % 60:02} +0200")[0].day for n in range(2000)]
    assert (days[:3], len(asked)) == ([1, 2, 3], 1)
