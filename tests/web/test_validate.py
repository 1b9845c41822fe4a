from base64 import b64decode
from io import BytesIO

import pytest
from lxml import html

import feedhub
from feedhub.validation.catalogue import RULES
from feedhub.web.app import create_app
from tests.support.fragments import channel, errors, item, json_items

BROWSER = {"Accept": "text/html"}
REPAIRABLE = item("<link>https://example.com/?a=1&b=2</link><pubDate>2024-05-06T09:00:00Z</pubDate>")


@pytest.fixture
def fetching_client(monkeypatch):
    monkeypatch.setenv("FEEDHUB_PUBLIC_FETCH_ALLOW", "127.0.0.1")
    return create_app().test_client()


def page(client, **fields):
    response = client.post("/validate", data=fields, content_type="multipart/form-data", headers=BROWSER)
    assert response.status_code == 200
    return html.fromstring(response.text)


def test_a_program_gets_json_whatever_the_content_type(client):
    response = client.post("/validate", data=channel("<ttl>x</ttl>"), content_type="application/x-www-form-urlencoded")
    assert (response.status_code, response.json["valid"], response.json["format"]) == (200, False, "rss2")
    assert response.json["findings"][-1] == {
        "code": "bad-number",
        "severity": "error",
        "message": '<ttl> is "x", which is not a whole number of 1 or more.',
        "fix": "Write a whole number of 1 or more, in digits alone.",
        "path": "/rss/channel/ttl",
        "line": 2,
        "column": 1,
        "count": 1,
    }


def test_no_feed_is_an_invalid_report_and_too_much_is_a_problem(client, monkeypatch):
    response = client.post("/validate", data="<html></html>")
    assert (response.status_code, response.json["findings"][0]["code"]) == (200, "not-a-feed")
    monkeypatch.setenv("FEEDHUB_MAX_DOCUMENT_BYTES", "100")
    assert client.post("/validate", data=channel()).status_code == 413


def test_the_page_groups_findings_and_marks_their_places(client):
    shown = page(client, text=REPAIRABLE)
    assert shown.findtext(".//h1") == "Not valid RSS 2.0: 2 errors, 2 warnings"
    assert shown.xpath("//section[h2/@id='errors']//mark/text()") == ["&", "<pubDate>2024-05-06T09:00:00Z</pubDate>"]
    assert "/validate/rules/missing-guid" in shown.xpath("//section[h2/@id='warnings']//a/@href")
    assert shown.findtext(".//textarea").strip() == REPAIRABLE


def test_the_page_shows_the_findings_then_the_fix_and_then_the_rewrite(client):
    shown = page(client, file=(BytesIO(REPAIRABLE.encode()), "garden.xml"))
    assert shown.xpath("//section/h2/@id") == ["errors", "warnings", "fix", "rewrite"]
    assert shown.xpath("//del/text()") == ["&", "2024-05-06T09:00:00Z"]
    assert shown.xpath("//ins/text()") == ["&amp;", "Mon, 06 May 2024 09:00:00 +0000"]
    assert "No errors remain" in shown.text_content()
    assert "bare-ampersand" in shown.xpath("//section[h2/@id='rewrite']")[0].text_content()
    files = {
        link.get("download"): b64decode(link.get("href").partition(",")[2]) for link in shown.xpath("//a[@download]")
    }
    assert files.pop("garden-fixed.xml") == feedhub.fix(REPAIRABLE.encode()).body
    assert [errors(body) for body in files.values()] == [[]]


def test_errors_that_the_fix_leaves_are_listed(client):
    shown = page(client, text=item("<guid>1</guid><itunes:duration>long</itunes:duration>"))
    (remaining,) = shown.xpath("//section[h2/@id='fix']//li")
    assert '<itunes:duration> is "long"' in remaining.text_content()


def test_a_feed_that_can_be_neither_fixed_nor_rewritten_says_why(client):
    shown = page(client, text=channel().partition("\n")[0] + "<item><title>Be")
    assert "each needs fixing by hand" in shown.text_content()
    assert "It cannot be rewritten. The document is cut off" in shown.text_content()
    assert not shown.xpath("//a[@download]")


def test_fix_answers_with_the_document_in_its_own_encoding(client):
    data = ('<?xml version="1.0" encoding="iso-8859-1"?>' + item("<guid>é</guid><mood/>")).encode("latin-1")
    response = client.post("/fix", data=data)
    assert response.data == data.replace(b"<guid>", b'<guid isPermaLink="false">')
    assert response.content_type == "application/rss+xml"
    assert (response.headers["Feedhub-Fixed"], response.headers["Feedhub-Remaining"]) == ("1", "1")
    assert client.post("/fix?ignore=guid-not-permalink", data=data).data == data
    report = client.post("/fix?report=1&ignore=missing-self-link", data=data).json
    assert report["body"] == response.data.decode("latin-1")
    assert [one["code"] for one in report["fixed"] + report["remaining"]] == ["guid-not-permalink", "unknown-element"]


def test_fix_refuses_what_is_no_feed(client):
    response = client.post("/fix", data="<html><script>go()</script></html>")
    assert (response.status_code, "an HTML page" in response.json["detail"]) == (422, True)


def test_codes_can_be_ignored_and_all_repeats_listed(fetching_client, server):
    client = fetching_client
    document = channel("<mood/>" * 5 + "<ttl>x</ttl>")
    query = "ignore=bad-number,missing-self-link&ignore=no-cache-validator&ignore=wrong-media-type&all=1"
    posted = client.post(f"/validate?{query}", data=document)
    fetched = client.get(f"/validate?url={server.serve('/feed', document)}&{query}")
    for response in (posted, fetched):
        assert [one["code"] for one in response.json["findings"]] == ["unknown-element"] * 5
    refusal = client.post("/validate?ignore=bad-numbr", data=document)
    assert (refusal.status_code, "Did you mean bad-number?" in refusal.json["detail"]) == (400, True)


def test_an_unknown_code_is_shown_beside_its_field(client):
    fields = {"text": REPAIRABLE, "ignore": "bad-numbr"}
    shown = html.fromstring(
        client.post("/validate", data=fields, content_type="multipart/form-data", headers=BROWSER).text
    )
    assert "bad-number" in shown.get_element_by_id("ignore-error").text_content()
    assert shown.findtext(".//textarea").strip() == REPAIRABLE


def test_a_dead_address_is_shown_in_the_form(fetching_client, server):
    shown = html.fromstring(fetching_client.get(f"/validate?url={server.origin}/gone", headers=BROWSER).text)
    assert "404" in shown.get_element_by_id("url-error").text_content()
    assert shown.get_element_by_id("url").get("value") == f"{server.origin}/gone"


@pytest.mark.parametrize("text", [json_items(""), "Hello"], ids=["clean", "no feed"])
def test_there_is_no_button_where_there_is_nothing_to_repair(client, text):
    assert not page(client, text=text).xpath("//a[@download]")


def test_the_documents_markup_stays_text(client):
    shown = page(client, text=channel("<ttl><![CDATA[</textarea><script>go()</script>]]></ttl>"))
    assert not shown.xpath("//script")
    assert "<script>go()</script>" in shown.find_class("finding")[0].text_content()


def test_the_form_leads_to_a_help_page_for_every_code(client):
    assert 'href="/validate/rules"' in client.get("/validate").text
    links = html.fromstring(client.get("/validate/rules").text).xpath("//main//a/@href")
    assert len(links) == len(RULES)
    for link, rule in zip(links, RULES.values(), strict=True):
        assert rule.why in html.fromstring(client.get(link).text).text_content()
    assert client.get("/validate/rules/no-such-code").status_code == 404
