"""Slow requests on a real server."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from feedhub.web import jobs
from feedhub.web.app import create_app
from tests.support.articles import article, feed_of, serving
from tests.support.loopback import Reply, wait_until


def status_of(origin, path, body=None, client="192.0.2.1"):
    with closing(HTTPConnection(urlsplit(origin).netloc, timeout=60)) as connection:
        connection.request("POST" if body else "GET", path, body, {"X-Forwarded-For": client})
        return connection.getresponse().status


@pytest.fixture
def held_feed(monkeypatch, server):
    """The path of a converted feed, and the event that lets its publisher answer."""
    monkeypatch.setenv("FEEDHUB_PUBLIC_FETCH_ALLOW", "127.0.0.1")
    monkeypatch.setenv("FEEDHUB_TRUSTED_PROXIES", "127.0.0.1")
    release = threading.Event()
    url = server.route("/feed", lambda request: release.wait(60) and Reply(feed_of(article("a"))))
    yield f"/convert?to=atom&url={url}", release
    release.set()


def holding(app):
    return sum(claim.granted.is_set() for claim in app.extensions["Jobs"].threads._claims)


def test_200_requests_at_once_cost_one_upstream_request_and_block_no_page(held_feed, server):
    app, (path, release) = create_app(threads=512), held_feed
    with serving(app) as origin, ThreadPoolExecutor(200) as threads:
        answers = [threads.submit(status_of, origin, path) for _ in range(200)]
        wait_until(lambda: holding(app) == 200)
        assert status_of(origin, "/") == 200
        release.set()
        assert {answer.result() for answer in answers} == {200}
    assert len(server.requests) == 1


def test_a_client_past_its_share_of_the_threads_is_refused_and_another_is_served(held_feed, monkeypatch):
    monkeypatch.setattr(jobs, "_PATIENCE_SECONDS", 0.01)
    app, (path, release) = create_app(threads=16), held_feed
    with serving(app) as origin, ThreadPoolExecutor(12) as threads:
        for _ in range(12):
            threads.submit(status_of, origin, path)
        wait_until(lambda: holding(app) == 12)
        clients = ("192.0.2.1", "192.0.2.2")
        assert [status_of(origin, "/validate", feed_of(), client) for client in clients] == [503, 200]
        release.set()
