import base64
import io

import pytest
from lxml import html

import feedhub
from feedhub.web.app import create_app
from feedhub.web.documents import MAX_KEPT_BYTES
from tests.support.articles import article, feed_of, titles
from tests.support.documents import rss, sample

BROWSER = {"Accept": "text/html,*/*"}


@pytest.mark.parametrize("content_type", ["application/x-www-form-urlencoded", "application/json", None])
def test_the_body_is_the_document_whatever_its_type(client, content_type):
    response = client.post("/convert?to=atom", data=sample("garten.rss"), content_type=content_type)
    expected = feedhub.convert(sample("garten.rss"), "atom")
    assert response.data == expected.body
    assert response.content_type == "application/atom+xml; charset=utf-8"
    assert response.headers["Feedhub-Notes"] == str(len(expected.notes))
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert "sandbox" in response.headers["Content-Security-Policy"]


def test_an_upload_and_a_long_paste_give_the_same(client):
    document = rss(f"<description>{'ä ' * 400_000}</description>")
    uploaded = client.post("/convert", data={"to": "rss1", "file": (io.BytesIO(document), "a.xml")})
    pasted = client.post("/convert?to=rss1", data={"text": document.decode()}, content_type="multipart/form-data")
    assert uploaded.data == pasted.data == feedhub.convert(document, "rss1").body


def test_a_report_with_base_and_encoding(client):
    document = rss("<title>שלום</title><link>a</link>").decode().encode("cp1255")
    report = client.post("/convert?to=rss2&report=1&base=https://example.org/&encoding=cp1255", data=document).json
    assert "שלום" in report["body"]
    assert "https://example.org/a" in report["body"]
    assert report["notes"][0].keys() == {"code", "message", "place", "count"}


@pytest.mark.parametrize(
    ("query", "document", "status", "words"),
    [
        ("to=atom", b"", 422, "empty"),
        ("to=atom", b"<html><p>Hello", 422, "HTML page"),
        ("to=pdf", rss(), 400, "rss2, atom, rss1, json, opml"),
        ("", rss(), 400, "`to`"),
        ("to=atom&base=nowhere", rss(), 400, "absolute URL"),
        ("to=atom", sample("reading-list.opml"), 422, "Convert it to: opml"),
        ("to=opml", rss(), 422, "cannot become OPML"),
    ],
)
def test_bad_input_gets_a_problem_document(client, query, document, status, words):
    response = client.post(f"/convert?{query}", data=document)
    assert (response.status_code, response.mimetype) == (status, "application/problem+json")
    assert words in response.json["detail"]


@pytest.mark.parametrize("size", [2000, 40_000_000])
def test_a_document_over_the_limit(client, monkeypatch, size):
    monkeypatch.setenv("FEEDHUB_MAX_DOCUMENT_BYTES", "1000")
    response = client.post("/convert?to=atom", data=rss() + b" " * size)
    assert (response.status_code, "1,000 bytes" in response.json["detail"]) == (413, True)


def test_the_form_shows_the_result_as_text_with_notes_and_a_download(client):
    assert html.fromstring(client.get("/convert").text).xpath("//form//textarea")
    document = rss("<title>&lt;script&gt;a&lt;/script&gt;</title><pubDate>&lt;script&gt;</pubDate>")
    response = client.post("/convert", data={"to": "atom", "file": (io.BytesIO(document), "a.rss")}, headers=BROWSER)
    page = html.fromstring(response.text)
    [download] = page.xpath("//a[@download='a.atom']/@href")
    assert base64.b64decode(download.partition(",")[2]) == feedhub.convert(document, "atom").body
    assert "date-unreadable" in page.text_content()
    assert not page.xpath("//script[not(@src)]")


def test_the_form_keeps_what_was_pasted_after_an_error(client):
    form = {"to": "atom", "text": "not a feed"}
    response = client.post("/convert", data=form, headers=BROWSER, content_type="multipart/form-data")
    page = html.fromstring(response.text)
    assert response.status_code == 422
    assert "plain text" in page.xpath("string(//*[@role='alert'])")
    assert page.xpath("string(//textarea)").strip() == "not a feed"


def resent(page, **changes):
    """The fields of a page's upload form, as a browser sends them again when no file is chosen."""
    [form] = html.fromstring(page.text).xpath("//form[@method='post']")
    return {"data": dict(form.form_values()) | changes, "headers": BROWSER, "content_type": "multipart/form-data"}


@pytest.mark.parametrize("first", ["atom", "opml"])
def test_the_form_keeps_an_upload_for_another_format(client, first):
    document = rss("<title>Győr</title>").decode().encode("utf-16")
    page = client.post("/convert", data={"to": first, "file": (io.BytesIO(document), "a.rss")}, headers=BROWSER)
    for to, suffix in (("json", "json"), ("rss1", "rdf")):
        page = client.post("/convert", **resent(page, to=to))
        assert (page.status_code, f"Download a.{suffix}" in page.text, "Győr" in page.text) == (200, True, True)
    assert "Pasted" in client.post("/convert", **resent(page, text=rss("<title>Pasted</title>").decode())).text


def test_the_form_asks_again_for_an_upload_that_is_too_large_to_keep(client):
    upload = (io.BytesIO(rss() + b" " * MAX_KEPT_BYTES), "a.rss")
    page = client.post("/convert", data={"to": "atom", "file": upload}, headers=BROWSER)
    assert "Choose the file again" in client.post("/convert", **resent(page, to="json")).text


def test_filters_work_on_a_posted_document(client):
    document = feed_of(article("beans", 1), article("peas", 2), article("leeks", 3))
    for query, expected in [("limit=1", ["leeks"]), ("exclude=peas,leeks", ["beans"]), ("include=peas&in=author", [])]:
        assert titles(client.post(f"/convert?to=atom&{query}", data=document).data) == expected


def test_plain_output_at_its_own_address(client):
    body = client.post("/convert?to=atom&plain=1&self=https://example.org/a.atom", data=rss()).data
    assert (b"xmlns:feedhub" in body, feedhub.parse(body).link("self")) == (False, "https://example.org/a.atom")


def test_the_charset_of_the_request_counts(client):
    document = b'<rss version="2.0"><channel><title>Gy\xf5r</title></channel></rss>'
    answer = client.post("/convert?to=json", data=document, content_type="text/xml; charset=ISO-8859-2")
    assert answer.json["title"] == "Győr"


@pytest.mark.parametrize("query", ["limit=0", "limit=many", "plain=perhaps"])
def test_a_faulty_parameter_is_named(client, query):
    problem = client.post(f"/convert?to=atom&{query}", data=rss()).json
    assert (problem["code"], f"`{query.partition('=')[0]}`" in problem["detail"]) == ("bad-option", True)


@pytest.mark.parametrize("route", ["/convert?to=atom", "/validate"])
def test_a_parameter_entity_reads_no_local_file(client, tmp_path, route):
    (tmp_path / "local.dtd").write_text('<!ENTITY word "private-words">')
    doctype = f'<!DOCTYPE rss [<!ENTITY % local SYSTEM "{(tmp_path / "local.dtd").as_uri()}"> %local;]>'
    document = f'{doctype}<rss version="2.0"><channel><title>&word;</title><ttl>&word;</ttl></channel></rss>'
    answer = client.post(route, data=document)
    assert (answer.status_code in (200, 422), "private-words" in answer.text) == (True, False)


@pytest.mark.parametrize("route", ["/convert", "/validate"])
def test_an_upload_over_the_limit_gives_the_form_again(monkeypatch, route):
    monkeypatch.setenv("FEEDHUB_MAX_DOCUMENT_BYTES", "1000")
    form = {"to": "atom", "file": (io.BytesIO(b" " * 100_000), "a.rss")}
    page = create_app().test_client().post(route, data=form, headers=BROWSER)
    assert (page.status_code, "1,000 bytes" in html.fromstring(page.text).get_element_by_id("text-error").text) == (
        413,
        True,
    )
