import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from feedhub.publishing.addresses import category_key, slug
from feedhub.publishing.inputs import Enclosure
from feedhub.syntax.printing import one_line
from tests.support.posts import ADDRESS, FEEDS, call, edit, from_now, publish, read, set_address, titles


def test_every_field_comes_back_and_reaches_the_feeds(either_database, client):
    fields = {
        "summary": "How & when",
        "author": "desk@example.com (Garden Desk)",
        "categories": ["Beans", "Smith, Peas"],
        "date": "2024-05-06T09:00:00+02:00",
        "link": "https://example.org/beans#sowing",
        "enclosure": {"url": "https://example.org/beans.mp3", "length": 9, "type": "audio/mpeg"},
    }
    post = publish(client, **fields)
    assert call(client, "GET", f"/posts/{post['id']}") == post == {**post, **fields, "body": "Sow them in *May*."}
    for path in FEEDS:
        (entry,) = read(client, path).entries
        assert (entry.id, entry.published.isoformat(), entry.link()) == (post["guid"], fields["date"], fields["link"])
        assert (str(entry.summary), entry.content.value) == ("How & when", "<p>Sow them in <em>May</em>.</p>")
        assert (entry.authors[0].name, entry.link("enclosure")) == ("Garden Desk", fields["enclosure"]["url"])
        assert [category.term for category in entry.categories] == fields["categories"]


def test_the_id_and_the_address_survive_an_edit_and_a_move(either_database, client):
    post = publish(client, date="2024-05-06")
    edited = edit(client, post, title="Peas")
    set_address(client)
    assert (edited["date"], edited["body"], bool(edited["updated"])) == (post["date"], post["body"], True)
    for path in FEEDS:
        (entry,) = read(client, path).entries
        assert (entry.id, entry.title.value, entry.link()) == (post["guid"], "Peas", f"{ADDRESS}/posts/1/beans")


def test_saving_without_a_change_leaves_the_feed_alone(client):
    post = publish(client, date="2024-05-06", enclosure={"url": "https://example.org/1.mp3"})
    before = client.get("/feed.atom").data
    edit(client, post, **{name: post[name] for name in ("title", "body", "date", "enclosure", "categories", "draft")})
    assert client.get("/feed.atom").data == before


def test_null_clears_a_field(client):
    fields = {"summary": "S", "author": "A", "link": ADDRESS, "enclosure": {"url": f"{ADDRESS}/1.mp3"}, "title": "T"}
    cleared = edit(client, publish(client, **fields), **dict.fromkeys(fields))
    assert [cleared[name] for name in fields] == [None] * 5


@pytest.mark.parametrize("hiding", [{"draft": True}, {"date": "2999-01-01"}])
def test_a_hidden_post_is_nowhere(either_database, client, hiding):
    publish(client, "Open", categories=["Garden"])
    post = publish(client, "Secret", categories=["Garden", "Secret"], **hiding)
    for path in (*FEEDS, "/", "/posts", "/subscribe", "/myPublicFeeds.opml", "/categories/garden", "/preview/feed.xml"):
        assert any(word in (text := client.get(path).text) for word in ("Garden", "Open"))
        assert "secret" not in text.lower(), path
    for path in (post["path"], "/posts/2", "/categories/secret", "/categories/secret/feed.xml"):
        assert client.get(path).status_code == 404
    assert len(call(client, "GET", "/posts")) == 2


def test_a_draft_gets_its_date_and_its_address_when_it_is_published(client):
    post = publish(client, "To do", draft=True)
    assert post["date"] is None
    post = edit(client, post, title="Done", draft=False)
    assert (post["path"], post["state"], post["updated"], bool(post["date"])) == (
        "/posts/1/done",
        "published",
        None,
        True,
    )
    assert edit(client, post, date=from_now(3600))["state"] == "scheduled"
    assert titles(client) == []


def test_a_deleted_post_is_gone_and_its_number_is_not_reused(either_database, client):
    post = publish(client, categories=["Garden"])
    call(client, "DELETE", "/posts/1", 204)
    assert (titles(client), client.get(post["path"]).status_code, publish(client)["id"]) == ([], 404, 2)
    call(client, "DELETE", "/posts/99999999999999999999", 404)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"title": " ", "body": "\n"}, "needs a title"),
        ({"date": "03/04/2024"}, "ambiguous"),
        ({"date": "9999-12-31T23:00:00-12:00"}, "date:"),
        ({"link": "javascript:alert(1)"}, "link: Give a whole http"),
        ({"enclosure": {"url": ADDRESS, "type": "mp3"}}, "media type"),
        ({"enclosure": {"url": ADDRESS, "length": -1}}, "enclosure:"),
        ({"enclosure": {"length": 9}}, "enclosure: url:"),
        ({"enclosure": {"url": ADDRESS, "length": "12.5"}}, "such as 12 MB"),
        ({"body": "<p>open", "body_format": "xhtml"}, "close every tag"),
        ({"body": "x" * 1_000_001}, "at most 1,000,000"),
        ({"tilte": "Beans"}, "tilte"),
    ],
)
def test_a_refusal_names_the_cause_and_stores_nothing(client, fields, cause):
    assert cause in call(client, "POST", "/posts", 400, json={"title": "Beans", **fields})["detail"]
    assert call(client, "GET", "/posts") == []


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        *((f"12{mark}345{mark}678", 12_345_678) for mark in (",", ".", " ", "'", "\u202f", "")),
        ("12 MB", 12_000_000),
        ("12.345mb", 12_345_000),
        ("1,5 MiB", 1_572_864),
        ("12,345 KB", 12_345_000),
        ("1,234 bytes", 1234),
    ],
)
def test_a_size_as_people_type_it(typed, size):
    assert Enclosure(url=ADDRESS, length=typed).length == size


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(["<b>", "</b>", "&amp;", "]]>", "\x00", "\r\n", " ", "א"]) | st.text(max_size=3)))
def test_any_text_stays_text(client, pieces):
    text = "a" + "".join(pieces)[:150]
    post = publish(client, text, author=text, categories=[text], summary=text, body=text)
    assert call(client, "GET", f"/posts/{post['id']}") == post
    for path in FEEDS:
        assert read(client, path).entries[0].title.value == one_line(text)
    assert client.get(post["path"]).status_code == 200
    call(client, "DELETE", f"/posts/{post['id']}", 204)


def test_names_in_addresses():
    assert [slug(title) for title in ("It’s <here>!", "שלום עולם", "🌱")] == ["its-here", "שלום-עולם", "post"]
    assert len({category_key(name) for name in ("C", "C#", "C++", "x" * 99, "x" * 98)}) == 5
    assert category_key(" Broad  BEANS") == category_key("broad beans")
