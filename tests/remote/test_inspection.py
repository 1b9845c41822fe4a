"""`GET /validate?url=`"""

import pytest
from click.testing import CliRunner

from feedhub.cli import main
from feedhub.validation.catalogue import http
from tests.support.articles import article, feed_of
from tests.support.loopback import Raw

HEADERS = {"Content-Type": "application/rss+xml; charset=utf-8", "ETag": '"1"'}


def document(own):
    feed = feed_of(article("a"), channel=f'<atom:link rel="self" type="application/rss+xml" href="{own}"/>')
    return b'<?xml version="1.0" encoding="UTF-8"?>' + feed


def serve(server, headers=HEADERS, own=None):
    return server.serve("/feed", document(own or f"{server.origin}/feed"), headers=headers)


def ignoring_validators(server):
    head = "HTTP/1.0 200 OK\r\n" + "".join(f"{name}: {value}\r\n" for name, value in HEADERS.items())
    return server.route("/feed", Raw([f"{head}\r\n".encode(), document(f"{server.origin}/feed")]))


FAULTS = {
    "wrong-media-type": lambda server: serve(server, HEADERS | {"Content-Type": "text/html"}),
    "charset-mismatch": lambda server: serve(server, HEADERS | {"Content-Type": "text/xml; charset=iso-8859-1"}),
    "no-cache-validator": lambda server: serve(server, {"Content-Type": "text/xml"}),
    "conditional-request-ignored": ignoring_validators,
    "moved-permanently": lambda server: server.redirect("/old", serve(server)),
    "self-link-elsewhere": lambda server: serve(server, own="https://example.com/old.xml"),
}


def codes(client, url):
    return [finding["code"] for finding in client.get("/validate", query_string={"url": url}).json["findings"]]


@pytest.mark.parametrize("code", [rule.code for rule in http.RULES])
def test_each_code_fires_alone_and_not_once_corrected(client, server, code):
    assert codes(client, FAULTS[code](server)) == [code]
    assert codes(client, serve(server)) == []


@pytest.mark.parametrize("media_type", ["application/xml", "TEXT/XML; charset=UTF8"])
def test_generic_types_a_date_alone_and_a_temporary_redirect_are_fine(client, server, media_type):
    url = serve(server, {"Content-Type": media_type, "Last-Modified": "Tue, 09 Jul 2024 10:00:00 GMT"})
    assert codes(client, server.redirect("/now", url, 302)) == []


def test_it_checks_the_present_document_not_the_converters_copy(client, server):
    url = serve(server, HEADERS | {"Cache-Control": "max-age=3600"})
    client.get("/convert", query_string={"url": url, "to": "atom"})
    server.serve("/feed", b"\n" + document(url), headers=HEADERS)
    assert codes(client, url) == ["content-before-declaration"]


@pytest.mark.parametrize(
    "body",
    [
        b"<html><p>private",
        b"<config>private</config>",
        b'{"key": "private"}',
        b'{"private" 1',
        b'{"items": ["private"]}',
        b'{"version": "private"}',
        b"private",
    ],
)
@pytest.mark.parametrize("accept", ["text/html", "*/*"])
def test_no_other_documents_content_is_passed_on(client, server, body, accept):
    response = client.get("/validate", query_string={"url": server.serve("/a", body)}, headers={"Accept": accept})
    assert (response.status_code, b"not-a-feed" in response.data, b"private" in response.data) == (200, True, False)


def test_the_command_line_takes_a_private_url(server):
    result = CliRunner().invoke(main, ["validate", FAULTS["wrong-media-type"](server), f"{server.origin}/gone"])
    assert (result.exit_code, "warning wrong-media-type" in result.stdout, "404" in result.stderr) == (1, True, True)
