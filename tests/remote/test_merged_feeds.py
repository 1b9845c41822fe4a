import pytest
from click.testing import CliRunner

import feedhub
from feedhub.cli import main
from feedhub.errors import NotAFeed, UsageError
from tests.support.articles import article, feed_of, titles
from tests.support.documents import SAMPLE_FEEDS, XML_FORMATS, sample


@pytest.mark.parametrize("to", [*XML_FORMATS, "json"])
def test_newest_first_with_each_entry_naming_its_source(to):
    first = feed_of(article("old", 1), article("new", 9), "<title>undated</title>", name="A")
    merged = feedhub.parse(feedhub.merge([first, feed_of(article("middle", 5), name="B")], to, title="Both").body)
    assert merged.title.value == "Both"
    assert [(entry.title.value, entry.source.title.value) for entry in merged.entries] == [
        *[("new", "A"), ("middle", "B"), ("old", "A"), ("undated", "A")]
    ]


@pytest.mark.parametrize("to", [*XML_FORMATS, "json"])
def test_merged_samples_are_valid_and_keep_what_entries_inherit(to):
    body = feedhub.merge(map(sample, SAMPLE_FEEDS), to).body
    hebrew = next(entry for entry in feedhub.parse(body).entries if entry.id == "tag:example.com,2024:gina/2")
    assert feedhub.validate(body).having("error") == []
    assert (hebrew.language, hebrew.authors[0].name) == ("he", "מערכת הגינה")


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ({"guid": "tag:example.com,2024:1"}, {"guid": "tag:example.com,2024:1"}, ["a"]),
        ({"link": "https://example.com/x?p=1"}, {"link": "http://Example.com/x?utm_source=rss&amp;p=1"}, ["a"]),
        ({"link": "https://example.com/x?p=1"}, {"link": "https://example.com/x?p=2"}, ["b", "a"]),
        ({"link": "https://example.com/x#1"}, {"link": "https://example.com/x#2"}, ["b", "a"]),
        ({"guid": "1"}, {"guid": "1"}, ["b", "a"]),
    ],
)
def test_the_same_article_appears_once(first, second, expected):
    assert titles(feedhub.merge([feed_of(article("b", 2, **second)), feed_of(article("a", **first))]).body) == expected


def test_episodes_that_share_their_shows_link_all_stay():
    show = feed_of(*(article(f"e{n}", n, "https://example.com/", f"e{n}") for n in (2, 1)))
    assert titles(feedhub.merge([show, feed_of(article("x", 3, "https://example.com/"), name="B")]).body) == [
        "x",
        "e2",
        "e1",
    ]


def test_a_short_id_does_not_change_when_another_feed_comes_to_share_it():
    def id_beside(guid):
        feeds = [feed_of(article("a", 9, guid="7")), feed_of(article("b", guid=guid)).replace(b".com", b".org")]
        return feedhub.parse(feedhub.merge(feeds).body).entries[0].id

    assert id_beside("6") == id_beside("7")


GARDEN = feed_of(
    article("Green BEANS", 1),
    article("A category", 3, more="<category>Straße</category>"),
    article("My cat", 2, more='<description>&lt;a href="beans"&gt;Hello,&lt;/a&gt;\n world</description>'),
    article("Pythonで庭の日記", 4),
)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"include": "beans"}, ["Green BEANS"]),
        ({"include": "cat"}, ["My cat"]),
        ({"include": "STRASSE, green beans"}, ["Green BEANS", "A category"]),
        ({"include": '"hello, world"'}, ["My cat"]),
        ({"include": ["庭", "nothing"]}, ["Pythonで庭の日記"]),
        ({"include": "python, cat", "exclude": "world"}, ["Pythonで庭の日記"]),
        ({"include": ".*"}, []),
        ({"limit": 2}, ["A category", "Pythonで庭の日記"]),
    ],
)
def test_filters(options, expected):
    assert titles(feedhub.merge([GARDEN], **options).body) == expected


def test_one_failing_source_leaves_a_note_and_all_failing_is_an_error():
    result = feedhub.merge([b"<html><p>", feed_of(article("a"))])
    assert titles(result.body) == ["a"]
    assert "HTML page" in next(note.message for note in result.notes if note.code == "source-failed")
    with pytest.raises(NotAFeed):
        feedhub.merge([b"<html><p>", b""])
    with pytest.raises(UsageError, match="limit"):
        feedhub.merge([GARDEN], limit=0)


def test_the_command_line_merges_files_and_private_urls(tmp_path, server):
    (tmp_path / "garden.xml").write_bytes(GARDEN)
    url = server.serve("/feed", feed_of(article("Broad beans", 9, link="b")))
    names = [str(tmp_path / "garden.xml"), url, str(tmp_path / "missing.xml")]
    result = CliRunner().invoke(main, ["convert", *names, "--to", "rss2", "--include", "beans"])
    assert (result.exit_code, titles(result.stdout_bytes)) == (0, ["Broad beans", "Green BEANS"])
    assert feedhub.parse(result.stdout_bytes).entries[0].link() == f"{server.origin}/b"
    assert "source-failed" in result.stderr


def test_a_source_whose_title_would_be_repeated_past_the_limit_is_left_out():
    wordy = feed_of(*["<title>a</title>"] * 2000, name="a" * 40_000)
    result = feedhub.merge([wordy, feed_of(article("b"))])
    assert titles(result.body) == ["b"]
    assert "Repeating" in next(note.message for note in result.notes if note.code == "source-failed")
