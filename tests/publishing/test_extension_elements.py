import pytest

import feedhub
from feedhub.syntax.namespaces import URIS
from tests.support.posts import ADDRESS, FEEDS, call, edit, import_feed, read, rss
from tests.support.sources import BEARER

PEOPLE = "<podcast:person>Host</podcast:person><podcast:person>Guest</podcast:person><slash:comments>3</slash:comments>"


def item(inner):
    return f"<item><title>A</title>{inner}</item>"


@pytest.mark.parametrize("path", ["/posts/1", "/channel"])
def test_each_element_can_be_seen_and_removed(client, path):
    import_feed(client, rss(item(PEOPLE), PEOPLE))
    host, guest, _ = call(client, "GET", path)["extension_elements"]
    assert (host["name"], host["value"], guest["value"]) == ("podcast:person", "Host", "Guest")
    left = call(client, "PATCH", path, json={"remove_extensions": [host["id"]]})
    assert [one["value"] for one in left["extension_elements"]] == ["Guest", "3"]
    assert "no element" in call(client, "PATCH", path, 400, json={"extensions": ["podcast:preson"]})["detail"]
    assert call(client, "PATCH", path, json={"extensions": ["podcast:person"]})["extensions"] == ["podcast:person"]
    assert client.get("/feed.xml").text.count("Host") == 1


@pytest.mark.parametrize(
    ("faulty", "gone", "kept"),
    [
        ("<slash:comments>many</slash:comments>", "many", ""),
        ("<itunes:email>a@example.com</itunes:email>", "itunes:email", ""),
        (f"<itunes:subtitle>{'long ' * 60}</itunes:subtitle>", "itunes:subtitle", "long long"),
        ("<itunes:author>First</itunes:author><itunes:author>Second</itunes:author>", "Second", "First"),
        ("<itunes:season>x</itunes:season><itunes:season>77</itunes:season>", ">x<", ">77<"),
        ('<media:thumbnail url="https://example.com/a.png" width="wide"/>', "wide", "a.png"),
    ],
)
def test_a_faulty_value_is_held_out_of_the_feeds_and_stays_in_the_export(client, faulty, gone, kept):
    notes = import_feed(client, rss(item(faulty)))["notes"]
    assert [note["place"] for note in notes if note["code"] == "held-out"] == ["entry 1"]
    assert [feedhub.validate(client.get(path).data).valid for path in FEEDS] == [True] * 4
    text = client.get("/feed.xml").text
    assert (gone in text, kept in text) == (False, True)
    assert gone in client.get("/api/posts/export", headers=BEARER).text
    assert any(one["fault"] for one in call(client, "GET", "/posts/1")["extension_elements"])


def test_a_links_faulty_attribute_is_held_out_too(client):
    link = f'<link xmlns="{URIS["atom"]}" xmlns:thr="{URIS["thr"]}" rel="replies" href="{ADDRESS}/c" thr:count="2.5"/>'
    assert "held-out" in [note["code"] for note in import_feed(client, rss(item(link)))["notes"]]
    assert [feedhub.validate(client.get(path).data).valid for path in FEEDS] == [True] * 4
    assert read(client).entries[0].link("replies") == f"{ADDRESS}/c"


def test_a_field_mends_its_faulty_element(client):
    category = '<itunes:category text="Leisure"><itunes:category text="Digging"/></itunes:category>'
    import_feed(client, rss(item("<itunes:duration>a while</itunes:duration>"), category))
    assert read(client).itunes.categories == ["Leisure"]
    (duration,) = edit(client, {"id": 1}, episode={"duration": 60})["extension_elements"]
    assert (duration["value"], duration["fault"]) == ("60", None)
