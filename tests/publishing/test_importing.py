import re
from dataclasses import replace

import pytest

import feedhub
from feedhub.bundled import SAMPLES
from feedhub.publishing import exporting, importing, manage
from feedhub.publishing.reports import report
from feedhub.settings import Settings
from feedhub.site import Site
from feedhub.syntax.namespaces import ITUNES
from tests.support.posts import XML_FEEDS, call, edit, import_feed, old_episode, old_show, publish, read, rss, titles
from tests.support.sources import BEARER

NAMES = ("garten.rss", "gina.atom", "niwa.rdf", "notes.json", "podcast.rss")


def essentials(entry):
    return entry.title, entry.summary, entry.content, entry.published, entry.updated, entry.categories, entry.extensions


def as_read(entry):
    return entry.text, entry.url, entry.attachments, [category.term for category in entry.categories]


@pytest.mark.parametrize("name", NAMES)
def test_entries_come_back_whole_and_only_once(either_database, client, name):
    data = (SAMPLES / name).read_bytes()
    original = feedhub.parse(data).entries
    assert import_feed(client, data)["added"] == len(original)
    before = client.get("/feed.xml").data
    again = import_feed(client, data)
    assert (again["added"], again["known"], again["filled"]) == (0, len(original), [])
    assert client.get("/feed.xml").data == before
    exported = feedhub.parse(client.get("/api/posts/export", headers=BEARER).data).entries
    assert sorted(map(essentials, exported), key=str) == sorted(map(essentials, original), key=str)
    for path in XML_FEEDS:
        served = {entry.id: entry for entry in read(client, path).entries}
        assert [as_read(served[entry.id or entry.url]) for entry in original] == list(map(as_read, original))
        assert b"feedhub:" not in re.sub(rb"urn:feedhub:(id|derived):", b"", client.get(path).data)


@pytest.mark.parametrize("name", NAMES)
def test_an_edit_changes_only_what_it_names(client, name):
    import_feed(client, (SAMPLES / name).read_bytes())
    before = read(client, "/feed.atom").entries
    for post in call(client, "GET", "/posts"):
        edit(client, post, title="Edited")
    for old, new in zip(before, read(client, "/feed.atom").entries, strict=True):
        assert new.title == replace(old.title or new.title, value="Edited")
        assert new.updated > new.published == (old.published or old.updated)
        assert replace(new, title=old.title, published=old.published, updated=old.updated) == old


def test_entries_without_ids_or_dates_keep_their_order_and_do_not_change_later(client):
    feed = rss("<item><title>A</title></item><item><title>B</title><guid>7</guid></item><item><title>A</title></item>")
    assert [import_feed(client, feed)["added"] for _ in range(2)] == [3, 0]
    assert (titles(client), read(client).entries[1].id, read(client).entries[1].published) == (
        ["A", "B", "A"],
        "7",
        None,
    )
    before = client.get("/feed.atom").text.partition("<entry>")[2]
    publish(client, date="2001-01-01")
    assert before.removesuffix("</feed>\n") in client.get("/feed.atom").text


def test_the_channel_fills_gaps_and_leaves_the_old_address_behind(client):
    call(client, "PATCH", "/channel", json={"title": "Mine"})
    old = "<language>de</language><itunes:type>serial</itunes:type><itunes:new-feed-url>https://example.org/old"
    import_feed(client, rss("<item><title>A</title></item>", old + "</itunes:new-feed-url>"))
    feed = read(client)
    assert (feed.title.value, feed.language, [one.tag for one in feed.extensions]) == ("Mine", "de", [ITUNES + "type"])
    call(client, "PATCH", "/channel", json={"extensions": []})
    assert not read(client).extensions


def test_what_wordpress_kept_private_stays_so(client):
    marks = (
        "<wp:status>publish</wp:status>",
        "<wp:status>private</wp:status>",
        "<wp:post_password>x</wp:post_password>",
    )
    import_feed(client, rss("".join(f"<item><title>{n}</title>{mark}</item>" for n, mark in enumerate(marks))))
    assert titles(client) == ["0"]
    comment = "<wp:comment><wp:comment_author_email>reader@example.com</wp:comment_author_email></wp:comment>"
    (note,) = import_feed(client, rss(f"<item><title>A</title>{marks[0]}{comment}</item>", comment))["notes"]
    assert (note["code"], [path for path in XML_FEEDS if "reader@" in client.get(path).text]) == ("held-out", [])
    assert "reader@" in client.get("/api/posts/export", headers=BEARER).text


@pytest.mark.parametrize("to", ["atom", "rss2", "rss1"])
@pytest.mark.parametrize("in_pieces", [False, True])
def test_an_export_restores_every_post_on_another_site(site, client, tmp_path, monkeypatch, to, in_pieces):
    import_feed(client, (SAMPLES / "podcast.rss").read_bytes())
    nested = '<list xmlns="https://example.org/ns"><item>a</item><entry>b</entry></list>'
    import_feed(client, rss(f"<item><title>Oldest</title><pubDate>1 Jan 2001 00:00 GMT</pubDate>{nested}</item>"))
    publish(client, "Markup", body="</item> </entry> <item> [A](/a)", date="2020-01-02")
    publish(client, "Draft", draft=True, date="2020-01-01", body="    code\n\n- *one*")
    publish(client, "Later", date="2999-01-01")
    publish(client, "Now <b>", categories=["Garden"], summary="S")
    other = Site(Settings(str(tmp_path / "other")))
    if in_pieces:
        monkeypatch.setattr(exporting, "_BATCH_POSTS", 2)
        monkeypatch.setenv("FEEDHUB_MAX_DOCUMENT_BYTES", "4000")
    data = b"".join(exporting.export(site, to))
    assert len(data) > 4000
    importing.import_feed(other, data, importing.ImportOptions())
    assert [post.entry.content for post in manage.page(other).posts] == [
        post.entry.content for post in manage.page(site).posts
    ]
    here, there = (
        [report(post).model_dump(exclude={"id", "path"}) for post in manage.page(one).posts] for one in (site, other)
    )
    assert here == there
    assert {"draft", "scheduled", "published"} == {post["state"] for post in there}


def test_what_is_no_feed_is_refused(client):
    assert "HTML page" in call(client, "POST", "/posts/import", 422, data="<html><body>Hi</body></html>")["detail"]


@pytest.mark.parametrize("limit", ["", "20000"])
def test_a_cut_off_file_says_so_and_a_whole_one_completes_it(client, monkeypatch, limit):
    monkeypatch.setenv("FEEDHUB_MAX_DOCUMENT_BYTES", limit)
    whole = old_show(120)
    result = import_feed(client, whole[: whole.index(old_episode(80)) + 99])
    assert (result["added"], result["notes"][0]["code"], result["notes"][0]["count"]) == (40, "cut-off", 1)
    assert import_feed(client, whole)["added"] == 80
    assert titles(client) == [f"{number}: Job {number}" for number in range(120, 0, -1)]


def test_entries_that_share_an_id_across_pieces_are_all_kept_once(client, monkeypatch):
    monkeypatch.setenv("FEEDHUB_MAX_DOCUMENT_BYTES", "2000")
    feed = rss(f"<item><guid>same</guid><description>{'word ' * 120}</description></item>" * 6)
    assert [import_feed(client, feed)["added"] for _ in range(2)] == [6, 0]


def test_a_fault_in_a_late_piece_stores_nothing(client, monkeypatch):
    monkeypatch.setenv("FEEDHUB_MAX_DOCUMENT_BYTES", "5000")
    feed = old_show(30).replace("Old notes on job 1.", "x" * 6000)
    assert "FEEDHUB_MAX_DOCUMENT_BYTES" in call(client, "POST", "/posts/import", 413, data=feed)["detail"]
    assert call(client, "GET", "/posts") == []


def test_relative_links_need_the_old_address(client):
    item = '<title>A</title><link>/posts/a/</link><guid>/posts/a/</guid><description>&lt;img src="a.png"></description>'
    feed = rss(f"<item>{item}</item>", "<link>/</link>")
    assert "old address" in call(client, "POST", "/posts/import", 400, data=feed)["detail"]
    assert call(client, "GET", "/posts") == []
    call(client, "POST", "/posts/import?base=https://old.example.net/index.xml", data=feed)
    (entry,) = read(client).entries
    assert (entry.id, entry.url) == ("/posts/a/", "https://old.example.net/posts/a/")
    assert 'src="https://old.example.net/' in entry.summary.value


def test_importing_again_fills_what_the_channel_lacks(client):
    import_feed(client, old_show(1))
    call(client, "PATCH", "/channel", json={"language": None, "podcast": {"categories": [], "explicit": True}})
    result = import_feed(client, old_show(1))
    assert (result["added"], result["filled"]) == (0, ["language", "itunes:category"])
    assert (read(client).itunes.categories, read(client).itunes.explicit) == (["Leisure > Home & Garden"], True)


@pytest.mark.parametrize("path", XML_FEEDS)
def test_relative_addresses_of_a_logo_and_an_author_stay_out_of_the_feeds(client, path):
    entry = '<entry><id>urn:x:1</id><title>A</title><link href="https://example.com/1"/></entry>'
    head = "<logo>/logo.png</logo><icon>/icon.png</icon><author><name>Desk</name><uri>/about/</uri></author>"
    import_feed(client, f'<feed xmlns="http://www.w3.org/2005/Atom">{head}{entry}</feed>'.encode())
    assert feedhub.validate(client.get(path).data).having("error") == []
