"""Fetching and discovery over https, by real processes."""

import json

import pytest

from tests.support.articles import article, feed_of, titles
from tests.support.deployments import deployed
from tests.support.loopback import tls_server
from tests.support.processes import running

pytestmark = pytest.mark.system


@pytest.fixture
def blog(tmp_path, server, monkeypatch):
    """A site whose plain address redirects to https. Gives that address, the https server and its certificate."""
    for name in "FETCH_ALLOW", "PUBLIC_FETCH_ALLOW":
        monkeypatch.setenv(f"FEEDHUB_{name}", "127.0.0.1")
    secure, certificate = tls_server(tmp_path)
    links = (f'<link rel="alternate" type="application/rss+xml" href="{path}">' for path in ("feed/", "comments/feed/"))
    secure.serve("/feed/", feed_of(article("Roses")), headers={"ETag": '"1"', "Content-Type": "application/rss+xml"})
    with secure:
        yield server.redirect("/", secure.serve("/", "".join(links))), secure, str(certificate)


def printed(*arguments):
    with running(*arguments) as process:
        return process.stdout.read()


def test_the_server_discovers_converts_and_validates(blog, monkeypatch):
    url, secure, certificate = blog
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", certificate)
    with deployed("waitress") as (_, call, _):
        found = call("GET", "/discover", params={"url": url}).json()["feeds"]
        assert [feed["url"] for feed in found] == [f"{secure.origin}/feed/", f"{secure.origin}/comments/feed/"]
        assert titles(call("GET", "/convert", params={"url": url, "to": "atom"}).content) == ["Roses"]
        assert call("GET", "/validate", params={"url": url}).json()["valid"]
    assert secure.requests[-1].status == 304


def test_a_source_is_added_only_with_a_trusted_certificate_and_refreshed_conditionally(blog, monkeypatch):
    url, secure, certificate = blog
    assert "certificate cannot be trusted" in printed("sources", "add", url)
    monkeypatch.setenv("SSL_CERT_FILE", certificate)
    monkeypatch.delenv("REQUESTS_CA_BUNDLE", raising=False)
    printed("sources", "add", url)
    assert "1 unchanged" in printed("refresh", "--force")
    [source] = json.loads(printed("sources", "list", "--json"))
    assert (source["url"], source["card"]["title"]) == (f"{secure.origin}/feed/", "Roses")
