import json
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from feedhub.settings import DEFAULT_MAX_DOCUMENT_BYTES
from feedhub.syntax.limits import MAX_ENTRIES
from tests.support.deployments import SERVERS, deployed
from tests.support.loopback import Reply, wait_until
from tests.support.processes import descendants, is_running
from tests.support.sources import BEARER, TOKEN, item, rss

pytestmark = [pytest.mark.system, pytest.mark.parametrize("kind", SERVERS)]


def test_large_documents_are_all_converted_and_larger_ones_are_refused(kind, site, server, monkeypatch):
    monkeypatch.setenv("FEEDHUB_PUBLIC_FETCH_ALLOW", "127.0.0.1")
    large = rss(*(item(inner=f"<description>{'soil ' * 6500}</description>") for _ in range(1000)))
    urls = [server.serve(f"/{number}", large) for number in range(4)]
    with deployed(kind) as (_, call, _), ThreadPoolExecutor(8) as pool:
        chunks = iter([b" " * DEFAULT_MAX_DOCUMENT_BYTES, b" " * 70_000])
        assert call("POST", "/validate", data=chunks).json()["code"] == "limit-exceeded"
        posted = [pool.submit(call, "POST", "/convert?to=atom", data=iter([large])) for _ in urls]
        fetched = [pool.submit(call, "GET", "/convert", params={"to": "atom", "url": url}) for url in urls]
        assert [one.result().content.count(b"</entry>") for one in posted + fetched] == [1000] * 8
        assert call("GET", "/convert", params={"to": "atom", "url": urls}).status_code == 413


def test_sigterm_finishes_a_request_and_the_log_keeps_its_secrets(kind, site, server):
    url = server.route("/private-key", Reply(rss(), delay=2))
    with deployed(kind) as (process, call, log), ThreadPoolExecutor(1) as pool:
        answer = pool.submit(call, "POST", "/api/sources?private-key", json={"url": url}, headers=BEARER)
        wait_until(lambda: server.requests, 60)
        process.terminate()
        assert (answer.result().status_code, process.wait(60)) == (201, 0)
        assert log().count("POST /api/sources 201") == 1
        assert not any(secret in log() for secret in ("private-key", TOKEN, "Roses"))


@pytest.mark.parametrize("trusted", ["", "127.0.0.1"])
def test_forwarded_headers_count_only_from_a_listed_proxy(kind, trusted, site, monkeypatch):
    monkeypatch.setenv("FEEDHUB_TRUSTED_PROXIES", trusted)
    headers = {"X-Forwarded-For": "192.0.2.9, 192.0.2.1", "X-Forwarded-Proto": "https"}
    with deployed(kind) as (_, call, log):
        assert ("Secure" in call("GET", "/admin/sign-in", headers=headers).headers["Set-Cookie"]) == bool(trusted)
        wait_until(lambda: f"{'192.0.2.1' if trusted else '127.0.0.1'} GET /admin/sign-in 200" in log())


def test_a_body_far_past_the_limit_is_refused_unread(kind, site):
    with deployed(kind) as (_, call, _):
        address = urlsplit(call("GET", "/convert").url)
        with closing(HTTPConnection(address.hostname, address.port, timeout=60)) as connection:
            connection.request("POST", "/validate", headers={"Content-Length": str(2**33)})
            response = connection.getresponse()
            assert (response.status, json.load(response)["code"]) == (413, "limit-exceeded")
            assert response.headers["Access-Control-Allow-Origin"] == "*"


def test_the_most_entries_allowed_fit_under_the_memory_cap(kind, site):
    document = rss(*(item(link=f"https://example.com/{number}") for number in range(MAX_ENTRIES)))
    with deployed(kind) as (_, call, _):
        assert call("POST", "/convert?to=atom", data=document).content.count(b"</entry>") == MAX_ENTRIES


def test_a_document_that_outgrows_its_worker_is_refused_and_the_next_is_converted(kind, site):
    document = rss(f"<item>{'<author>a</author>' * 990_000}</item>")
    with deployed(kind) as (_, call, _):
        refusal = call("POST", "/convert?to=rss1", data=document)
        assert (refusal.status_code, "MiB of memory" in refusal.text) == (413, True)
        assert call("POST", "/convert?to=rss1", data=rss()).status_code == 200


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_server(kind, site, number):
    with deployed(kind) as (process, call, _):
        assert call("POST", "/convert?to=atom", data=rss()).status_code == 200
        children = descendants(process.pid)
        assert len(children) >= 3
        process.send_signal(number)
        wait_until(lambda: not any(map(is_running, children)), 60)
