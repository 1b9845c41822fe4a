import pytest

import feedhub
from tests.support.documents import rss

RUSSIAN, HUNGARIAN = "Привет, мир! Сегодня в саду сеяли бобы", "Győr"


def document(title, encoding, label):
    declaration = f'<?xml version="1.0" encoding="{label}"?>' if label else ""
    feed = rss(f"<title>{title}</title>").decode()
    return (declaration + feed[feed.index("<rss") :]).encode(encoding)


@pytest.mark.parametrize(
    ("title", "encoding", "label", "charset", "notes"),
    [
        (HUNGARIAN, "iso-8859-2", None, "iso-8859-2", []),
        (HUNGARIAN, "iso-8859-2", "ISO-8859-2", "ISO-8859-1", []),
        (HUNGARIAN, "iso-8859-2", "ISO-8859-2", "utf-8", []),
        (HUNGARIAN, "iso-8859-2", "ISO-8859-2", "nonsense", []),
        (HUNGARIAN, "iso-8859-2", "UTF-8", "iso-8859-2", ["encoding-mismatch"]),
        (HUNGARIAN, "utf-8", None, "iso-8859-2", []),
        (HUNGARIAN, "utf-8-sig", "ISO-8859-2", "iso-8859-2", ["encoding-mismatch"]),
        (HUNGARIAN, "utf-16", None, "iso-8859-2", []),
        (HUNGARIAN, "utf-16-be", "UTF-16", None, []),
        (HUNGARIAN, "utf-32", "UTF-32", None, []),
        (HUNGARIAN, "cp852", "cp852", None, []),
        (RUSSIAN, "cp1251", "ISO-8859-1", "windows-1251", ["encoding-mismatch"]),
        (RUSSIAN, "cp1251", "KOI8-R", "windows-1251", ["encoding-mismatch"]),
        (RUSSIAN, "cp1251", "UTF-8", None, ["encoding-mismatch"]),
        (RUSSIAN, "cp1251", "UTF-16", None, ["encoding-mismatch"]),
        (RUSSIAN, "cp1251", None, "utf-8", ["encoding-missing"]),
        ("It’s “good” – and naïve", "cp1252", None, None, ["encoding-missing"]),
        ("Seeds cost £2, canes £5, twine £1 and pots £3", "cp1252", "UTF-8", None, ["encoding-mismatch"]),
    ],
)
def test_the_label_that_counts(title, encoding, label, charset, notes):
    feed = feedhub.parse(document(title, encoding, label), charset=charset)
    assert (str(feed.entries[0].title), [note.code for note in feed.notes]) == (title, notes)


def test_stray_bytes_do_not_spoil_the_utf8_around_them():
    feed = feedhub.parse(document("It’s * here", "utf-8", "UTF-8").replace(b"*", b"\xa3"))
    assert (str(feed.entries[0].title), [note.code for note in feed.notes]) == ("It’s � here", ["undecodable-bytes"])


@pytest.mark.parametrize(
    ("title", "encoding"), [("10〜12 − ¢", "Shift_JIS"), ("10〜12", "EUC-JP"), ("一·二—", "GB2312")]
)
def test_sound_bytes_fit_their_label_though_browsers_spell_a_character_otherwise(title, encoding):
    data = document(title.replace("·", "・").replace("—", "―"), encoding, encoding)
    assert feedhub.parse(data).notes == []
