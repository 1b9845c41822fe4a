from itertools import permutations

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


VIDEO = feed_of(
    article("Roses", 1, more="<media:group><media:description>Sponsored by Seeds</media:description></media:group>"),
    article("Seeds", 2, link="https://example.com/shorts/2", more="<dc:creator>Garden Desk</dc:creator>"),
    article("Desk plants", 3, more="<category>Seeds</category>"),
).replace(b"<media:group>", b'<media:group xmlns:media="http://search.yahoo.com/mrss/">')


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"exclude": "sponsored"}, ["Seeds", "Desk plants"]),
        ({"include": "desk"}, ["Desk plants"]),
        ({"include": "desk", "fields": "author"}, ["Seeds"]),
        ({"include": "seeds", "fields": ["Title", "text"]}, ["Roses", "Seeds"]),
        ({"include": "seeds", "fields": "category, link"}, ["Desk plants"]),
        ({"exclude": "/shorts/", "fields": "link"}, ["Roses", "Desk plants"]),
    ],
)
def test_a_filter_looks_in_the_chosen_fields(options, expected):
    assert titles(feedhub.merge([VIDEO], **options).body) == expected


def test_an_unknown_field_is_named():
    with pytest.raises(UsageError, match=r"'body'.*title, category"):
        feedhub.merge([VIDEO], include="a", fields="body")


def test_many_phrases_that_are_all_part_of_one_long_word_match_nothing():
    feed = feed_of(article("x", more=f"<description>{'a' * 2_000_000}</description>"), article("aaa"))
    assert titles(feedhub.merge([feed], include=["a" * length for length in range(1, 51)]).body) == ["aaa"]


@pytest.mark.parametrize("to", [*XML_FORMATS, "json"])
def test_a_filtered_or_merged_feed_does_not_lead_to_unfiltered_entries(to):
    paged = feed_of(article("a"), channel='<atom:link rel="next" href="https://example.com/page2"/>')
    for document in paged, feedhub.convert(paged, "json").body:
        assert b"page2" in feedhub.merge([document], to, title="Renamed").body
        assert b"page2" not in feedhub.merge([document], to, exclude="b").body
        assert b"page2" not in feedhub.merge([document, GARDEN], to).body


def test_ids_do_not_depend_on_the_order_of_the_feeds():
    feeds = [
        feed_of(article("a", guid="1"), article("same", 2, guid="x"), name="A"),
        feed_of(article("b", guid="1"), article("same", 2, "https://www.example.com/same", "y"), name="B"),
        feed_of(article("c", guid="1"), name="B"),
    ]
    merged = [feedhub.parse(feedhub.merge(order).body) for order in permutations(feeds)]
    [(_, entries)] = {(feed.id, frozenset((str(one.title), one.id) for one in feed.entries)) for feed in merged}
    assert sorted(title for title, _ in entries) == ["a", "b", "c", "same"]
    assert feedhub.parse(feedhub.merge(feeds, include="a").body).id != merged[0].id


def test_the_title_stays_short():
    def title(count):
        return str(
            feedhub.parse(feedhub.merge(feed_of(article("a"), name=f"Blog {n}") for n in range(count)).body).title
        )

    assert (title(2), title(40)) == ("Blog 0 + Blog 1", "Blog 0 and 39 more")


@pytest.mark.parametrize("count", [1, 2])
def test_feed_objects_merge_as_their_documents_do_and_stay_as_they_are(count):
    documents = [sample("podcast.rss"), feed_of(article("a", guid="1"))][:count]
    feeds = [feedhub.parse(document) for document in documents]
    options = {"limit": 2, "title": "Both", "self_url": "https://example.com/both"}
    assert feedhub.merge(feeds, **options).body == feedhub.merge(documents, **options).body
    assert feeds == [feedhub.parse(document) for document in documents]


def test_plain_and_self_url(tmp_path):
    (tmp_path / "a.xml").write_bytes(GARDEN)
    options = ["--to", "rss1", "--plain", "--self", "https://example.com/out", "--include", "cat", "--in", "title"]
    printed = CliRunner().invoke(main, ["convert", str(tmp_path / "a.xml"), *options]).stdout_bytes
    merged = feedhub.merge([GARDEN, VIDEO], "rss1", plain=True, self_url="https://example.com/out").body
    for body in printed, merged:
        assert (b"<feedhub:" in body, feedhub.parse(body).link("self")) == (False, "https://example.com/out")
    assert titles(printed) == ["My cat"]


def test_lists_merge_with_their_folders_and_without_duplicates():
    def outlines(body):
        return f"<opml version='2.0'><head><title>Mine</title></head><body>{body}</body></opml>".encode()

    def shape(outlines):
        return [{one.text: shape(one.children)} if one.children else one.text for one in outlines]

    a, b, c = (f'<outline text="{name}" xmlUrl="https://example.com/{name}"/>' for name in "abc")
    first = outlines(f'<outline text="News">{a}</outline>{b}')
    second = outlines(
        f'<outline text="news"><outline text="Local">{c}</outline>{b.replace("s://", "://www.")}</outline>{a}'
    )
    result = feedhub.merge([first, second], "opml", title="Ours")
    merged = feedhub.parse_subscriptions(result.body)
    assert (merged.head["title"], shape(merged.outlines)) == ("Ours", [{"News": ["a", {"Local": ["c"]}]}, "b"])
    assert [note.count for note in result.notes if note.code == "subscription-repeated"] == [2]
