import gzip
import logging
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from feedhub.errors import LimitExceeded
from feedhub.fetch import cache, limits
from feedhub.fetch.addresses import AddressPolicy
from feedhub.fetch.answers import freshness, retry_after
from feedhub.fetch.client import Client
from feedhub.fetch.errors import BadStatus, FetchError, FetchTimeout, HostPaused, RefusedAddress
from tests.support.loopback import Raw, Server, tls_server

LOOPBACK = AddressPolicy.parse("127.0.0.1", "FEEDHUB_FETCH_ALLOW")
OK = b"HTTP/1.1 200 OK\r\n"
DATE = "Tuesday, 09-Jul-24 10:00:00 GMT"


def get_if_changed(client, url, known):
    return cache.get_if_changed(lambda validators: client.get(url, validators), known)


@pytest.fixture
def fetcher():
    return Client(LOOPBACK, "https://example.com/sources")


def test_get_says_who_we_are_and_decompresses(fetcher, server):
    headers = {
        "Content-Encoding": "gzip",
        "Content-Type": 'text/xml; charset="KOI8-R"',
        "Cache-Control": "a, max-age=60",
    }
    fetched = fetcher.get(server.serve("/", gzip.compress(b"feed"), headers=headers))
    assert (fetched.body, fetched.charset, freshness(fetched.headers)) == (b"feed", "koi8-r", 60)
    agent = server.requests[0].headers["User-Agent"]
    assert agent.startswith("feedhub/")
    assert agent.endswith(" (+https://example.com/sources)")


def test_loopback_is_refused_by_default(server):
    with pytest.raises(RefusedAddress, match="FEEDHUB_FETCH_ALLOW"):
        Client(AddressPolicy()).get(server.serve("/"))
    with pytest.raises(RefusedAddress):
        Client(AddressPolicy()).post(server.origin, {})
    assert not server.requests


def test_a_name_is_looked_up_once_and_judged_by_its_address(fetcher, server, monkeypatch):
    asked, real = [], socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *a, **k: asked.append(host) or real("127.0.0.1", *a, **k))
    url = server.serve("/", "feed").replace("127.0.0.1", "feeds.test")
    assert fetcher.get(url).body == b"feed"
    assert asked == ["feeds.test", "127.0.0.1"]
    with pytest.raises(RefusedAddress):
        Client(AddressPolicy()).get(url)


def test_every_redirect_is_checked(fetcher, server):
    with Server("127.0.0.2") as forbidden:
        with pytest.raises(RefusedAddress):
            fetcher.get(server.redirect("/", forbidden.serve("/")))
        assert not forbidden.requests


@pytest.mark.parametrize(("target", "cause"), [("/", "loop"), ("file:///feed.xml", "Only http"), ("http://[", "host")])
def test_bad_redirects(fetcher, server, target, cause):
    with pytest.raises(FetchError, match=cause):
        fetcher.get(server.redirect("/", target))


@pytest.mark.parametrize(("statuses", "moved"), [((301, 308), True), ((301, 302), False), ((307, 301), False)])
def test_only_a_wholly_permanent_chain_has_moved(fetcher, server, statuses, moved):
    end = server.serve("/%C3%A9")
    server.redirect("/b", "/é".encode().decode("latin-1"), statuses[1])
    fetched = fetcher.get(server.redirect("/a", "/b", statuses[0]))
    assert (fetched.url, fetched.moved) == (end, moved)


def test_no_cookies_netrc_or_proxies(server, other_server, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login garden password desk")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("http_proxy", other_server.origin)
    server.serve("/b", headers={"Set-Cookie": "b=1"})
    url = server.serve("/a", status=302, headers={"Set-Cookie": "a=1", "Location": "/b"})
    fetcher = Client(LOOPBACK)
    fetcher.get(url)
    fetcher.get(url)
    assert [(one.headers["Cookie"], one.headers["Authorization"]) for one in server.requests] == [(None, None)] * 4
    assert not other_server.requests


@pytest.mark.parametrize(
    "chunks",
    [
        [b""] * 500,
        [OK, b"X-Slow: ", *[b"a"] * 500],
        [OK + b"\r\n", *[b"a"] * 500],
        [OK + b"Transfer-Encoding: chunked\r\n\r\n", *[b"1\r\na\r\n"] * 500],
    ],
    ids=["silence", "headers", "body", "chunks"],
)
def test_a_drip_meets_the_deadline(server, chunks):
    with pytest.raises(FetchTimeout):
        Client(LOOPBACK, seconds=0.15).get(server.route("/", Raw(chunks, pause=0.02)))


def test_the_deadline_spans_redirects(server):
    with pytest.raises(FetchTimeout):
        Client(LOOPBACK, seconds=0.25).get(server.serve("/", status=302, headers={"Location": "/"}, delay=0.1))


def test_a_stalled_resolver_meets_the_deadline(monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(socket, "getaddrinfo", lambda *a, **k: released.wait(10) and [])
    with pytest.raises(FetchTimeout):
        Client(LOOPBACK, seconds=0.1).get("http://feeds.test/")
    released.set()


def test_the_size_cap_counts_after_decompression(server, monkeypatch):
    monkeypatch.setenv("FEEDHUB_MAX_DOCUMENT_BYTES", "100000")
    fetcher, zipped = Client(LOOPBACK), {"Content-Encoding": "gzip"}
    assert len(fetcher.get(server.serve("/", gzip.compress(bytes(100_000)), headers=zipped)).body) == 100_000
    for url in server.serve("/a", gzip.compress(bytes(100_001)), headers=zipped), server.serve("/b", bytes(100_001)):
        with pytest.raises(FetchError, match="100,000 bytes"):
            fetcher.get(url)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"private words\r\n", "not valid HTTP"),
        (OK + b"Content-Length: 99\r\n\r\nprivate", "before its answer was complete"),
        (OK + b"Content-Encoding: gzip\r\n\r\nprivate", "compression"),
        (b"HTTP/1.1 500 private\r\nprivate words\r\n\r\n", "500 Internal Server Error"),
        (b"HTTP/1.1 304 Not Modified\r\n\r\n", "304"),
    ],
)
def test_failures_name_the_cause_and_quote_nothing(fetcher, server, caplog, answer, cause):
    caplog.set_level(logging.DEBUG)
    with pytest.raises(FetchError, match=cause) as caught:
        get_if_changed(fetcher, server.route("/private", Raw([answer])), None)
    assert "private" not in str(caught.value) + caplog.text


@pytest.mark.parametrize(
    ("value", "wait"),
    [
        ("120", 120),
        ("9" * 400, 604800),
        ("Tue, 09 Jul 2024 13:00:00 GMT", 3 * 3600),
        ("x", 300),
        ("1 Jan 99999999999 0:0", 300),
    ],
)
def test_retry_after(fetcher, server, value, wait):
    with pytest.raises(BadStatus) as caught:
        fetcher.get(server.serve("/", status=429, headers={"Retry-After": value, "Date": DATE}))
    assert (caught.value.answered, caught.value.retry_after) == (429, wait)


def test_retry_after_counts_from_now_if_the_answers_date_is_unreadable(time_machine):
    time_machine.move_to(0, tick=False)
    assert retry_after({"Retry-After": "Thu, 01 Jan 1970 00:10:00 GMT", "Date": "1 Jan 99999999999 0:0"}) == 600


def test_two_at_a_time_per_host(fetcher, server):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(fetcher.get, [server.serve("/", delay=0.05)] * 6))
    assert server.most_active == 2


def test_post_sends_a_form_and_follows_no_redirect(fetcher, server):
    assert fetcher.post(server.serve("/", "thanks"), {"url": "a b"}).body == b"thanks"
    with pytest.raises(BadStatus):
        fetcher.post(server.redirect("/moved", "/", 307), {})
    assert [(one.method, one.body) for one in server.requests] == [("POST", b"url=a+b"), ("POST", b"")]


@pytest.mark.parametrize("etag", ['W/"a, b"', "unquoted", '"caf\xe9"'])
def test_validators_go_back_exactly(fetcher, server, etag):
    url = server.serve("/%7Ea", "feed", headers={"ETag": etag, "Last-Modified": DATE, "Vary": "*"})
    first = get_if_changed(fetcher, url, None)
    second = get_if_changed(fetcher, url, first.validators)
    sent = server.requests[1].headers
    assert (sent["If-None-Match"], sent["If-Modified-Since"], sent["Cache-Control"]) == (etag, DATE, None)
    assert (first.unchanged, second.unchanged, second.validators) == (False, True, first.validators)


def test_validators_go_only_to_the_url_that_gave_them(fetcher, server):
    for path in "/a", "/b":
        server.serve(path, path, headers={"Last-Modified": DATE})
    url = server.redirect("/", "/a", 302)
    known = get_if_changed(fetcher, url, None).validators
    assert get_if_changed(fetcher, url, known).unchanged
    server.redirect("/", "/b", 302)
    assert get_if_changed(fetcher, url, known).body == b"/b"


@pytest.mark.parametrize("target", ["/a%2fb?sig=ab%2fcd%7E&tag[]=x&q=a+b%20c|d", "/%c3%a9?"])
def test_a_valid_address_is_sent_byte_for_byte(fetcher, server, target):
    get_if_changed(fetcher, server.serve(target), None)
    get_if_changed(fetcher, server.redirect("/old", server.origin + target), None)
    assert [request.path for request in server.requests] == [target, "/old", target]


def test_what_cannot_be_sent_is_escaped_and_a_password_goes_in_its_header(fetcher, server):
    fetcher.get(server.serve("/").replace("//", "//me:p%40ss@") + "?q=é 100%&r=%7e")
    [request] = server.requests
    assert (request.path, request.headers["Authorization"]) == ("/?q=%C3%A9%20100%25&r=%7e", "Basic bWU6cEBzcw==")


def test_interim_answers_are_skipped(fetcher, server):
    hints = b"HTTP/1.1 103 Early Hints\r\nLink: </a.css>; rel=preload\r\n\r\n"
    answer = Raw([hints, hints, OK + b"Transfer-Encoding: chunked\r\n\r\n4\r\nfeed\r\n0\r\n\r\n"])
    assert fetcher.get(server.route("/", answer)).body == b"feed"


def test_a_gzip_file_is_unpacked_within_the_limit(fetcher, server, monkeypatch):
    monkeypatch.setenv("FEEDHUB_MAX_DOCUMENT_BYTES", "1000")
    assert fetcher.get(server.serve("/feed.gz", gzip.compress(b"a" * 1000))).body == b"a" * 1000
    with pytest.raises(LimitExceeded):
        fetcher.get(server.serve("/feed.gz", gzip.compress(b"a" * 1001)))


def test_a_kept_large_body_holds_the_next_back_without_timing_it_out(server, monkeypatch):
    def fetch():
        with limits.keeping_body():
            return len(Client(LOOPBACK, seconds=1).get(url).body)

    monkeypatch.setattr(limits, "_large_bodies", limits.KeyedSemaphore(1))
    url = server.serve("/", bytes(2_500_000))
    with limits.keeping_body():
        Client(LOOPBACK).get(url)
        second = limits.in_background(fetch)
        with pytest.raises(TimeoutError):
            second.result(1.1)
    assert second.result(10) == 2_500_000


def test_a_large_body_arrives_whole(fetcher, server):
    body = bytes(range(256)) * 13_000
    assert fetcher.get(server.serve("/", body)).body == body
    assert fetcher.get(server.serve("/", gzip.compress(body), headers={"Content-Encoding": "gzip"})).body == body


@pytest.mark.parametrize(
    ("status", "headers", "seconds"), [(429, {}, 300), (503, {"Retry-After": "30"}, 30), (503, {}, 0)]
)
def test_a_pause_holds_for_the_whole_host(fetcher, server, other_server, time_machine, status, headers, seconds):
    time_machine.move_to(0, tick=False)
    url = server.serve("/b")
    with pytest.raises(BadStatus):
        fetcher.get(server.serve("/a", status=status, headers=headers))
    if seconds:
        with pytest.raises(HostPaused) as caught:
            fetcher.get(other_server.redirect("/", url))
        assert (caught.value.retry_after, len(server.requests)) == (seconds, 1)
    time_machine.shift(seconds)
    fetcher.get(url)


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({}, None),
        ({"Cache-Control": "public, MAX-AGE=3600, immutable", "Age": "600"}, 3000),
        ({"Cache-Control": "no-cache, max-age=2592000"}, 0),
        ({"Cache-Control": "max-age=" + "9" * 30}, 604800),
        ({"Cache-Control": "max-age=-1"}, 0),
        ({"Cache-Control": "s-maxage=900, self, max-age"}, 0),
        ({"Date": DATE, "Expires": "Tue, 09 Jul 2024 12:00:00 GMT"}, 7200),
        ({"Date": DATE, "Expires": "Tue, 09 Jul 2024 12:00:00 GMT", "Cache-Control": "max-age=60"}, 60),
        *(({"Expires": value, "Age": "x"}, 0) for value in ("0", "-1", "never", "", "²", "1 Jan 99999999999 0:0")),
    ],
)
def test_freshness(headers, seconds):
    assert freshness(headers) == seconds


def test_https_checks_the_certificate(fetcher, tmp_path, monkeypatch):
    server, certificate = tls_server(tmp_path)
    with server:
        with pytest.raises(FetchError, match="certificate"):
            fetcher.get(server.serve("/", "feed"))
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate))
        assert fetcher.get(server.origin).body == b"feed"
        with pytest.raises(FetchTimeout):
            Client(LOOPBACK, seconds=0.3).get(server.route("/", Raw([OK, *[b"a"] * 500], pause=0.02)))


def test_post_follows_a_redirect_to_https_on_the_same_host(fetcher, server, tmp_path, monkeypatch):
    secure, certificate = tls_server(tmp_path)
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate))
    with secure:
        assert fetcher.post(server.redirect("/", secure.serve("/", "thanks")), {"a": "b"}).body == b"thanks"
        with pytest.raises(BadStatus):
            fetcher.post(server.redirect("/", secure.origin.replace("127.0.0.1", "127.0.0.2")), {})
    assert [(one.method, one.body) for one in secure.requests] == [("POST", b"a=b")]
