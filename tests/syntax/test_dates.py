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


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("May 6, 2024, 9 a.m.", "2024-05-06T09:00:00+00:00"),  # Django
        ("Sept. 6, 2024, 9:05 p.m.", "2024-09-06T21:05:00+00:00"),
        ("May 6, 2024, noon", "2024-05-06T12:00:00+00:00"),
        ("May 6, 2024, midnight", "2024-05-06T00:00:00+00:00"),
        ("2024-05-06 09:00:00 UTC", "2024-05-06T09:00:00+00:00"),  # Rails
        ("Mon, 06 May 2024 09:00:00.000000000 CEST +02:00", "2024-05-06T09:00:00+02:00"),
        ("2024-05-06 09:00:00.5 +0530 IST m=+0.001", "2024-05-06T09:00:00.500000+05:30"),  # Go
        ("2024-05-06 09:00:00 -0300 -03", "2024-05-06T09:00:00-03:00"),
        ("2024-05-06 09:00:00.5 +0000 +0000", "2024-05-06T09:00:00.500000+00:00"),
        ("Mon May 06 2024 09:00:00 GMT+0200 (South Africa Standard Time)", "2024-05-06T09:00:00+02:00"),  # JavaScript
        ("5/23/2024, 9:00:00\u202fPM", "2024-05-23T21:00:00+00:00"),
        ("May 6th 2024, 9:00:00 am", "2024-05-06T09:00:00+00:00"),
        ("Mon May 06 09:00:00 CEST 2024", "2024-05-06T09:00:00+02:00"),  # Java
        ("Mon May 06 09:00:00 GMT+08:00 2024", "2024-05-06T09:00:00+08:00"),
        ("Monday, May 6, 2024 at 9:00:00 AM Coordinated Universal Time", "2024-05-06T09:00:00+00:00"),
        ("/Date(1714986000000+0200)/", "2024-05-06T09:00:00+00:00"),  # .NET
        ("5/23/2024 9:00:00 AM +02:00", "2024-05-23T09:00:00+02:00"),
        ("Monday, May 6, 2024 - 09:00", "2024-05-06T09:00:00+00:00"),  # Drupal
        ("Mon, 05/06/2024 - 09:00", "2024-05-06T09:00:00+00:00"),
        ("06/May/2024:09:00:00 +0200", "2024-05-06T09:00:00+02:00"),  # Apache
        ("2024-05-06 09:00:00+02", "2024-05-06T09:00:00+02:00"),  # PostgreSQL
        ("May  6 2024  9:00:00:000PM", "2024-05-06T21:00:00+00:00"),  # SQL Server
        ("06-MAY-24 09.00.00.000000 PM", "2024-05-06T21:00:00+00:00"),  # Oracle
        ("{ts '2024-05-06 09:00:00'}", "2024-05-06T09:00:00+00:00"),  # ColdFusion
        ("2024:05:06 09:00:00", "2024-05-06T09:00:00+00:00"),
        ("2024-05-06+02:00", "2024-05-06T00:00:00+02:00"),
        ("Monday, 06-May-24 09:00:00 GMT", "2024-05-06T09:00:00+00:00"),
        ("10:00 May 6, 2024", "2024-05-06T10:00:00+00:00"),
        ("Thurs, 9 May 2024 10:00 (JST)", "2024-05-09T10:00:00+09:00"),
        ("202405060900", "2024-05-06T09:00:00+00:00"),
        ('<time title="a > b" datetime=2024-05-06T09:00Z>Monday</time>', "2024-05-06T09:00:00+00:00"),
        ("<span>6 May 2024</span>", "2024-05-06T00:00:00+00:00"),
        ("mar, 09 lug 2024 10:00:00 +0200", "2024-07-09T10:00:00+02:00"),
        ("mar., 5 mars 2024 à 9h05", "2024-03-05T09:05:00+00:00"),
        ("1er août 2024", "2024-08-01T00:00:00+00:00"),
        ("terça-feira, 9 de julho de 2024 10:00", "2024-07-09T10:00:00+00:00"),
        ("martes, 9 de julio de 2024 a las 3:00 p. m.", "2024-07-09T15:00:00+00:00"),
        ("Mi, 6. Mrz 2024 um 9:00 Uhr", "2024-03-06T09:00:00+00:00"),
        ("Вт, 9 июля 2024 г. в 10:00 MSK", "2024-07-09T10:00:00+03:00"),
        ("9 AĞUSTOS 2024 Cuma", "2024-08-09T00:00:00+00:00"),
        ("2024. július 9., kedd", "2024-07-09T00:00:00+00:00"),
        ("יום שלישי, 9 ביולי 2024", "2024-07-09T00:00:00+00:00"),
        ("الثلاثاء، ٩ يوليو ٢٠٢٤ ٣:٠٠ م", "2024-07-09T15:00:00+00:00"),
        ("9 كانون الثاني 2024", "2024-01-09T00:00:00+00:00"),
        ("Thứ 3, 09 tháng 7 2024 10:00", "2024-07-09T10:00:00+00:00"),
        ("2024年7月9日(火) 午後3時5分", "2024-07-09T15:05:00+00:00"),
        ("2024. 7. 9. 오후 3:05:00", "2024-07-09T15:05:00+00:00"),
        ("3 Ntulikazi 2024", "2024-07-03T00:00:00+00:00"),
    ],
)
def test_dates_as_programs_and_languages_print_them(text, moment):
    found, remark = DateReader().read(text)
    assert (found and found.isoformat(), bool(remark)) == (moment, True)


@pytest.mark.parametrize(
    ("text", "language", "day"),
    [
        ("۱۴۰۳-۰۲-۱۷T۰۹:۰۰:۰۰Z", None, "2024-05-06"),
        ("دوشنبه ۱۷ اردیبهشت ۱۴۰۳ - ۰۹:۰۰", None, "2024-05-06"),
        ("30 اسفند 1403", None, "2025-03-20"),
        ("30 اسفند 1402", None, None),
        ("1403/02/31 09:00", "fa-IR", "2024-05-20"),
        ("1403-02-17T09:00:00Z", "fa", "2024-05-06"),
        ("1403-02-17T09:00:00Z", None, None),
        ("Mon, 17 Feb 1403 09:00:00 GMT", "fa", None),
        ("6 พ.ค. 2567 09:00 น.", None, "2024-05-06"),
        ("Mon, 06 May 2567 09:00:00 +0700", "th", "2024-05-06"),
        ("Mon, 06 May 2567 09:00:00 +0700", None, None),
        ("6 พ.ค. 67", None, None),
        ("令和6年5月6日", None, "2024-05-06"),
        ("民國113年5月6日", None, "2024-05-06"),
        ("١٤٤٥/١٠/٢٧", "ar", None),
        ("27 شوال 1445", "ar", None),
        ("5784-02-28", "he", None),
        ("२०८१-०१-२४", "ne", None),
        ("3 Ntulikazi 1401", None, None),
    ],
)
def test_another_calendar_is_converted_or_left_unread(text, language, day):
    found, remark = DateReader(language=lambda: language).read(text)
    assert (found and found.date().isoformat(), remark) == (day, "date-converted" if day else "date-unreadable")


@pytest.mark.parametrize(
    ("text", "siblings", "language", "day"),
    [
        ("06/05/2024 09:00", ["23/05/2024 09:00"], None, "2024-05-06"),
        ("06/05/2024 09:00", ["5/23/2024 9:00 PM", "2024-05-23"], None, "2024-06-05"),
        ("06.05.2024", ["05.23.2024"], None, "2024-06-05"),
        ("06/05/2024", ["23/05/2024", "05/23/2024"], None, None),
        ("06/05/2024", ["23.05.2024"], None, None),
        ("06/05/2024", ["07/05/2024"], "en-US", None),
        ("24-05-06", [], None, None),
        ("5 listopada 2024", [], "pl", "2024-11-05"),
        ("5 listopada 2024", [], "hr", "2024-10-05"),
        ("5 listopada 2024", ["30 października 2024"], None, "2024-11-05"),
        ("subota, 5. listopada 2024.", [], None, "2024-10-05"),
        ("5 listopada 2024", [], None, None),
    ],
)
def test_the_rest_of_the_feed_settles_a_date_or_it_stays_ambiguous(text, siblings, language, day):
    found, remark = DateReader(lambda: [text, *siblings], lambda: language).read(text)
    assert (found and found.date().isoformat(), remark == "date-ambiguous") == (day, day is None)


@pytest.mark.parametrize("text", ["3 days before May 2024", "May 2024", "6 May", "1 2 May 2024", "6 May 2024 25:00"])
def test_no_part_of_a_date_is_ignored_or_invented(text):
    assert DateReader().read(text) == (None, "date-unreadable")
