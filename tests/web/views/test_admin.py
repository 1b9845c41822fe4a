import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from feedhub.sources import manage
from tests.support.admin import csrf_token, sign_in, submit
from tests.support.sources import only, opml, rss


@pytest.fixture
def client(app):
    client = app.test_client()
    sign_in(client)
    return client


def test_the_life_of_a_source(site, client, server):
    url = server.serve("/", rss(title="Garden &lt;b&gt; Notes"))
    page = submit(client, "/admin/sources", {"url": url, "listed": "on"}).text
    assert ("Added Garden &lt;b&gt; Notes" in page, "missing" in page, only(site).listed) == (True, True, True)
    submit(client, "/admin/sources/1", {"url": url, "name": "Mine", "adapter": "content", "interval_minutes": "6h"})
    assert (only(site).name, only(site).interval_minutes, only(site).listed) == ("Mine", 360, False)
    assert (
        "A letter" in submit(client, "/admin/sources/1/permission", {"granted_by": "Desk", "evidence": "A letter"}).text
    )
    assert "Record permission" in submit(client, "/admin/sources/1/permission/withdraw").text
    assert "1 updated" in submit(client, "/admin/refresh").text
    assert "Resume" in submit(client, "/admin/sources/1/pause", {"paused": ""}).text
    server.serve("/", status=500)
    assert "500 Internal Server Error. It began" in submit(client, "/admin/sources/1/refresh").text
    assert "No sources yet" in submit(client, "/admin/sources/1/remove").text
    assert client.get("/admin/sources/1").status_code == 404


def test_a_refused_form_keeps_what_was_typed(client, server):
    response = submit(client, "/admin/sources", {"url": server.origin + "/typo"})
    assert (response.status_code, "404 Not Found" in response.text, '/typo"' in response.text) == (422, True, True)
    submit(client, "/admin/sources", {"url": server.serve("/", rss())})
    response = submit(client, "/admin/sources/1", {"adapter": "og:image"})
    assert (response.status_code, "Choose among" in response.text, 'value="og:image"' in response.text) == (
        400,
        True,
        True,
    )


def test_import_reorder_and_export(site, client):
    upload = {"file": (io.BytesIO(opml("https://example.com/secret", "ftp://example.com/")), "list.opml")}
    assert "1 added, 0 duplicate, 1 rejected" in submit(client, "/admin/import", upload).text
    assert submit(client, "/admin/import", {"file": (io.BytesIO(b"Hello"), "a.txt")}).status_code == 422
    assert "8 added" in submit(client, "/admin/import/tech-sites").text
    submit(client, "/admin/sources/3/move", {"position": "2"})
    assert [source.id for source in manage.all_sources(site)][:3] == [1, 3, 2]
    assert "https://example.com/secret" in client.get("/admin/export.opml").text


def test_the_admin_asks_for_the_public_address_until_it_is_set(client):
    assert "no public address" in client.get("/admin").text
    assert submit(client, "/admin/settings", {"public_address": "ftp://example.com"}).status_code == 400
    submit(client, "/admin/settings", {"public_address": "http://example.com"})
    assert "no public address" not in client.get("/admin").text


def test_a_cut_off_list_says_so_also_to_a_second_click(client):
    data = opml("https://example.com/1", "https://example.com/2")[:-25]
    for _ in "12":
        page = submit(client, "/admin/import", {"form_id": "1", "file": (io.BytesIO(data), "list.opml")}).text
        assert "1 added, 0 duplicate, 0 rejected. The file is cut off" in page


def test_two_requests_at_once_act_once(either_database, site, app, client, server):
    fields = {"csrf_token": csrf_token(client), "form_id": "1", "url": server.serve("/", rss(), delay=0.1)}

    def send(_):
        own = app.test_client()
        own.set_cookie("feedhub_admin", client.get_cookie("feedhub_admin", path="/admin").value, path="/admin")
        return own.post("/admin/sources", data=fields, follow_redirects=True).text

    with ThreadPoolExecutor(2) as pool:
        assert ["Added Garden Notes." in page for page in pool.map(send, "12")] == [True, True]
    assert only(site).label == "Garden Notes"
