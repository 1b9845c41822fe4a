import logging

import pytest

from feedhub.web.app import create_app
from feedhub.web.proxies import client_of

FORWARDED = {"X-Forwarded-For": "192.0.2.9, 192.0.2.1", "X-Forwarded-Proto": "https", "X-Forwarded-Host": "example.org"}


@pytest.fixture
def logged(caplog):
    """A function that sends a request to a new application, and returns the answer and its line of the log."""
    caplog.set_level(logging.INFO, "feedhub.web.request_log")

    def get(path, **options):
        answer = create_app(log_requests=True).test_client().get(path, **options)
        return answer, caplog.messages[-1]

    return get


@pytest.mark.parametrize(
    ("trusted", "client", "root"),
    [
        ("", "127.0.0.1", "http://localhost"),
        ("192.0.2.0/24", "127.0.0.1", "http://localhost"),
        ("127.0.0.1", "192.0.2.1", "https://example.org"),
        ("127.0.0.1, 192.0.2.1", "192.0.2.9", "https://example.org"),
    ],
)
def test_forwarded_headers_count_only_from_listed_proxies(monkeypatch, logged, trusted, client, root):
    monkeypatch.setenv("FEEDHUB_TRUSTED_PROXIES", trusted)
    answer, line = logged("/feed.json", headers=FORWARDED)
    assert (line.split()[0], answer.json["feed_url"]) == (client, f"{root}/feed.json")


def test_a_forwarded_address_that_is_none_is_ignored(monkeypatch, logged):
    monkeypatch.setenv("FEEDHUB_TRUSTED_PROXIES", "127.0.0.1")
    assert logged("/healthz", headers={"X-Forwarded-For": "fe80::1%a b"})[1].startswith("127.0.0.1 GET /healthz 200 ")


@pytest.mark.parametrize(
    ("path", "shown"),
    [
        ("/convert?key=private", "/convert 200"),
        ("/posts/1/private-words", "/posts/1/... 404"),
        ("/https://example.com/private", "/https... 404"),
        ("/a%0Aforged", "/a... 404"),
    ],
)
def test_the_log_has_no_query_and_no_words_of_a_path(logged, path, shown):
    assert logged(path)[1].rpartition(" ")[0] == f"127.0.0.1 GET {shown}"


def test_an_ipv6_client_is_its_network():
    assert client_of("2001:db8::1") == client_of("2001:db8::2") != client_of("2001:db8:0:1::1")
    assert client_of("::ffff:192.0.2.1") == "192.0.2.1"
