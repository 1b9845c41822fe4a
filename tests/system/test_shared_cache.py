"""Feeds by URL on two gunicorn servers that share one Redis."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.articles import article, feed_of, titles
from tests.support.deployments import deployed
from tests.support.loopback import wait_until

pytestmark = pytest.mark.system


@pytest.fixture
def redis(tmp_path_factory, monkeypatch):
    from redis import Redis

    socket = tmp_path_factory.mktemp("redis") / "socket"
    monkeypatch.setenv("FEEDHUB_REDIS_URL", f"redis+unix://{socket}")
    monkeypatch.setenv("FEEDHUB_PUBLIC_FETCH_ALLOW", "127.0.0.1")
    with subprocess.Popen(["redis-server", "--port", "0", "--unixsocket", socket, "--save", ""]) as process:
        wait_until(socket.exists)
        with Redis(unix_socket_path=str(socket)) as connection:
            connection.process = process
            yield connection
        process.terminate()


@contextmanager
def two_servers():
    """Gives a function that has 20 subscribers ask for a merge at once, and returns their distinct reports."""

    def subscribers(*urls):
        query = {"url": urls, "to": "atom", "report": "1"}
        with ThreadPoolExecutor(20) as threads:
            reports = list(threads.map(lambda call: call("GET", "/convert", params=query).json(), calls * 10))
        notes = [{note["code"] for note in report["notes"] if "source" in note["code"]} for report in reports]
        return {(*titles(report["body"].encode()), *codes) for report, codes in zip(reports, notes, strict=True)}

    with ExitStack() as stack:
        calls = [stack.enter_context(deployed("gunicorn"))[1] for _ in range(2)]
        yield subscribers


def expire_all(redis):
    """Stands in for the five minutes that would have to pass."""
    from feedhub.fetch.redis_store import RedisStore

    store = RedisStore(os.environ["FEEDHUB_REDIS_URL"])
    for key in (key.decode().rpartition(":")[2] for key in redis.keys("feedhub:copies:*")):
        copy = store.get(key)
        copy.expires = datetime.now(UTC) - timedelta(seconds=1)
        store.put(key, copy)


def test_a_publisher_gets_one_request_and_its_outage_loses_no_entry(redis, server):
    headers = {"ETag": '"1"', "Set-Cookie": "session=crumbs"}
    urls = [server.serve(f"/{name}", feed_of(article(name)), headers=headers, delay=1) for name in "ab"]
    urls[0] = urls[0].replace("//", "//me:secret@")

    for _start in "first", "again":
        with two_servers() as subscribers:
            assert subscribers(*urls) == {("a", "b")}
        assert sorted(request.path for request in server.requests) == ["/a", "/b"]

    server.serve("/a", status=503)
    expire_all(redis)
    with two_servers() as subscribers:
        assert {report[:2] for report in subscribers(*urls)} == {("a", "b")}
        assert subscribers(*urls) == {("a", "b", "source-stale")}
        assert sorted((request.path, request.status) for request in server.requests[2:]) == [("/a", 503), ("/b", 304)]

        assert len(redis.keys("feedhub:copies:*")) == 2
        assert all(redis.ttl(key) != -1 for key in redis.scan_iter())
        stored = b"".join(key + redis.get(key) for key in redis.keys("feedhub:copies:*"))
        assert not [word for word in (b"secret", b"bWU6c2VjcmV0", b"crumbs") if word in stored]

        redis.process.terminate()
        assert subscribers(urls[0], server.serve("/c", feed_of(article("c")))) == {("a", "c", "source-stale")}


def test_a_failure_and_a_pause_are_shared_between_processes(redis, server):
    busy, other = server.serve("/a", status=429, headers={"Retry-After": "600"}), server.serve("/b", feed_of())
    with deployed("gunicorn") as (_, first, _), deployed("gunicorn") as (_, second, _):
        for call, url, words in (first, busy, "429"), (second, busy, "429"), (second, other, "pause"):
            answer = call("GET", "/convert", params={"url": url, "to": "atom"})
            assert (answer.status_code, words in answer.text) == (502, True)
            assert 500 < int(answer.headers["Retry-After"]) <= 601
    assert len(server.requests) == 1
