from base64 import b64decode
from io import BytesIO

import pytest
from lxml import html

from feedhub.validation.catalogue import RULES
from tests.support.fragments import channel, errors, item, json_items

BROWSER = {"Accept": "text/html"}
REPAIRABLE = item("<link>https://example.com/?a=1&b=2</link><pubDate>2024-05-06T09:00:00Z</pubDate>")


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


def test_the_button_holds_the_repaired_feed(client):
    shown = page(client, file=(BytesIO(REPAIRABLE.encode()), "garden.xml"))
    (button,) = shown.xpath("//a[@download]")
    repaired = b64decode(button.get("href").partition(",")[2])
    assert button.get("download").startswith("garden-repaired.")
    assert errors(repaired) == []
    assert b"?a=1&amp;b=2" in repaired
    assert "No errors remain" in shown.text_content()


def test_errors_that_repair_leaves_are_listed(client):
    (remaining,) = page(client, text=item("<itunes:duration>long</itunes:duration>")).xpath("//section//li")
    assert '<itunes:duration> is "long"' in remaining.text_content()


def test_a_feed_that_cannot_be_repaired_says_why(client):
    shown = page(client, text=channel().partition("\n")[0] + "<item><title>Be")
    assert "It cannot be repaired. The document is cut off" in shown.text_content()
    assert not shown.xpath("//a[@download]")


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
