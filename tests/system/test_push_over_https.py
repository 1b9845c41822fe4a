"""A running server notifies rssCloud handlers and a WebSub hub that speak https, on loopback."""

from urllib.parse import parse_qs, urlsplit

import pytest
import requests
from lxml import etree

import feedhub
from tests.support.loopback import Reply, tls_server, wait_until
from tests.support.posts import ADDRESS, FEEDS, call, publish, set_address
from tests.support.processes import serving

pytestmark = pytest.mark.system

FEED = f"{ADDRESS}/feed.xml"


@pytest.fixture
def secure(data_dir, tmp_path, monkeypatch):
    server, certificate = tls_server(tmp_path)
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate))
    monkeypatch.setenv("FEEDHUB_PUBLIC_FETCH_ALLOW", "127.0.0.1")
    with server:
        yield server


def echo(request):
    return Reply(parse_qs(urlsplit(request.path).query).get("challenge", [""])[0].encode())


def register(address, server, **fields):
    """Register at the path that the feed's `source:cloud` names. Gives the cause of a refusal."""
    cloud = feedhub.parse(requests.get(f"{address}/feed.xml").content).extensions.text("source:cloud")
    form = {"protocol": "http-post", "port": server.server_address[1], "path": "/notify", "url1": FEED, **fields}
    result = etree.fromstring(requests.post(cloud.replace(ADDRESS, address), form).content)
    return None if result.get("success") == "true" else result.get("msg")


def posted(server, field):
    return {parse_qs(one.body.decode()).get(field, [None])[0] for one in server.requests if one.body} - {None}


@pytest.mark.parametrize("fields", [{}, {"domain": "127.0.0.1"}])
@pytest.mark.parametrize("by_redirect", [False, True])
def test_a_handler_and_a_hub_hear_of_a_post(secure, client, server, fields, by_redirect):
    secure.route("/notify", echo)
    server.route("/notify", lambda request: Reply(status=301, headers={"Location": secure.origin + request.path}))
    set_address(client)
    with serving() as (_, address, _):
        protocol = "http-post" if by_redirect else "https-post"
        assert register(address, server if by_redirect else secure, protocol=protocol, **fields) is None
        secure.requests.clear()
        publish(client)
        assert wait_until(lambda: posted(secure, "url")) == {FEED}
        call(client, "PATCH", "/channel", json={"hub": (hub := secure.serve("/hub"))})
        wait_until(lambda: posted(secure, "hub.url") == {ADDRESS + path for path in FEEDS})
        links = requests.get(f"{address}/feed.xml").links
        assert (links["hub"]["url"], links["self"]["url"]) == (hub, FEED)


def test_an_untrusted_certificate_and_any_other_redirect_are_refused(secure, client, server, other_server, monkeypatch):
    monkeypatch.delenv("REQUESTS_CA_BUNDLE")
    secure.route("/notify", echo)
    other_server.route("/notify", echo)
    server.route("/notify", lambda request: Reply(status=301, headers={"Location": other_server.origin + request.path}))
    set_address(client)
    with serving() as (_, address, _):
        assert "certificate" in register(address, secure, protocol="https-post")
        assert "301" in register(address, server)
        assert "redirect" in register(address, server, domain="127.0.0.1")
    assert call(client, "GET", "/push")["subscribers"] == 0
