import pytest
from lxml import html

from feedhub.bundled import SAMPLES
from tests.support.admin import sign_in, submit
from tests.support.posts import call, import_feed, old_show, publish, read
from tests.support.sources import BEARER


def resubmit(client, path, **changes):
    """Send the page's form back as a browser would."""
    (form,) = (one for one in html.fromstring(client.get(path).data).forms if one.action == path)
    fields = {name: value.replace("\n", "\r\n") for name, value in form.form_values()}
    return submit(client, path, fields | changes)


def test_the_home_page_lists_posts_above_the_grid(client):
    for number in range(21):
        publish(client, f"Post {number}.")
    page = client.get("/").text
    assert page.index("Post 20.") < page.index("Post 19.") < page.index('id="latest"')
    assert "Post 0." not in page + client.get("/posts").text
    assert "Post 0." in client.get("/posts?page=2").text


def test_a_posts_page_has_one_address_and_runs_no_script(client):
    body = '<p onclick="x()">Hello</p><script>x()</script><a href="javascript:x()">A</a>'
    post = publish(client, body=body, body_format="html")
    assert [client.get(path).location for path in ("/posts/1", "/posts/1/old")] == [post["path"]] * 2
    assert "<p>Hello</p>" in client.get(post["path"]).text
    assert "x()" not in client.get(post["path"]).text


def test_writing_editing_and_deleting_in_the_admin(client):
    sign_in(client)
    fields = {
        "title": "Beans",
        "body": "One\r\nTwo",
        "categories": 'a, "b, c"',
        "enclosure_url": "https://example.com/1.mp3",
    }
    assert "The draft is saved" in resubmit(client, "/admin/posts/new", draft="on", **fields).text
    refusal = resubmit(client, "/admin/posts/1", date="soon", body="Typed with care")
    assert (refusal.status_code, "is not a date" in refusal.text, "Typed with care" in refusal.text) == (
        400,
        True,
        True,
    )
    assert "is published" in submit(client, "/admin/posts/1", {"enclosure_length": "9", **fields}).text
    post = call(client, "GET", "/posts/1")
    assert (post["body"], post["categories"]) == ("One\nTwo", ["a", "b, c"])
    assert post["enclosure"] == {"url": "https://example.com/1.mp3", "length": 9, "type": "audio/mpeg"}
    assert "No posts yet" in submit(client, "/admin/posts/1/remove").text


@pytest.mark.parametrize("name", ["garten.rss", "gina.atom", "niwa.rdf", "notes.json", "podcast.rss"])
def test_saving_untouched_forms_changes_nothing_imported(client, name):
    sign_in(client)
    import_feed(client, (SAMPLES / name).read_bytes())
    before = client.get("/feed.atom").data
    for path in ("/admin/channel", *(f"/admin/posts/{post['id']}" for post in call(client, "GET", "/posts"))):
        assert resubmit(client, path).status_code == 200
    assert client.get("/feed.atom").data == before


def test_the_channel_in_the_admin(client):
    sign_in(client)
    assert "Push is off" in client.get("/admin/channel").text
    assert resubmit(client, "/admin/channel", language="English").status_code == 400
    resubmit(client, "/admin/channel", title="Garden Notes", ttl=" 60 ")
    assert (read(client).title.value, read(client).ttl) == ("Garden Notes", 60)


def test_importing_and_exporting_in_the_admin(client):
    sign_in(client)
    with (SAMPLES / "podcast.rss").open("rb") as file:
        assert "Added" in submit(client, "/admin/posts/import", {"file": file}).text
    assert read(client, "/admin/posts/export.atom").entries[0].id == read(client).entries[0].id
    assert submit(client, "/admin/posts/import").status_code == 422


def test_a_page_keeps_recordings_footnotes_and_table_alignment(client):
    markdown = publish(client, body="Beans[^1]\n\n| A |\n|--:|\n| 1 |\n\n[^1]: Broad ones.")
    media = '<audio src="https://example.com/a.mp3"></audio><video><source src="https://example.com/a.mp4"></video>'
    pages = [client.get(post["path"]).data for post in (markdown, publish(client, body=media, body_format="html"))]
    first, second = (html.fromstring(page).find_class("post-body")[0] for page in pages)
    assert len(first.xpath(".//a/@href")) == 2
    assert {link.removeprefix("#") for link in first.xpath(".//a/@href")} <= set(first.xpath(".//@id"))
    assert first.xpath(".//td/@align") == ["right"]
    assert second.xpath(".//audio[@controls]/@src | .//video/source/@src") == [
        "https://example.com/a.mp3",
        "https://example.com/a.mp4",
    ]


def test_removing_an_element_and_the_file_in_the_admin(client):
    sign_in(client)
    import_feed(client, old_show(1))
    (title,) = (one for one in call(client, "GET", "/posts/1")["extension_elements"] if one["name"] == "itunes:title")
    assert resubmit(client, "/admin/posts/1", enclosure_url="").status_code == 400
    resubmit(client, "/admin/posts/1", enclosure_url="", enclosure_length="", **{f"remove:{title['id']}": "on"})
    assert call(client, "GET", "/posts/1")["extensions"] == ["itunes:summary", "itunes:duration", "itunes:episode"]


@pytest.mark.parametrize("path", ["/api/posts/1", "/api/channel"])
def test_if_match_refuses_an_edit_of_an_older_version(client, path):
    import_feed(client, old_show(1))
    headers = BEARER | {"If-Match": client.get(path, headers=BEARER).headers["ETag"]}
    first, second = (client.patch(path, json={"title": title}, headers=headers) for title in ("First", "Second"))
    now = client.get(path, headers=BEARER)
    assert (first.status_code, second.status_code, now.json["title"]) == (200, 412, "First")
    assert first.headers["ETag"] == now.headers["ETag"]
