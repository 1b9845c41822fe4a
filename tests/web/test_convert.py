import base64
import io

import pytest
from lxml import html

import feedhub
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


def test_running_out_of_memory_is_named(client, monkeypatch):
    def exhaust(*arguments, **options):
        raise MemoryError

    monkeypatch.setattr("feedhub.web.views.convert.convert", exhaust)
    response = client.post("/convert?to=atom", data=rss())
    assert (response.status_code, "out of memory" in response.json["detail"]) == (503, True)
