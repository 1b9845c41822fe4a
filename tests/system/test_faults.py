import gzip
import resource
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from tests.support.deployments import deployed
from tests.support.loopback import Raw, Server, wait_until
from tests.support.sources import BEARER, opml, rss

pytestmark = pytest.mark.system
POST = {"json": {"title": "Beans", "body": "soil " * 20_000}, "headers": BEARER}


def test_a_full_disk_is_reported_and_a_kill_loses_no_acknowledged_post(site, data_dir):
    with deployed("waitress") as (process, call, _):
        size = (data_dir / "feedhub.sqlite3").stat().st_size
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
        assert call("POST", "/api/posts", **POST).json()["code"] == "database-unavailable"
        assert call("GET", "/healthz").status_code == 503
        assert call("POST", "/convert?to=atom", data=rss()).status_code == 200
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        wait_until(lambda: call("GET", "/healthz").status_code == 200)
        assert call("POST", "/api/posts", **POST).status_code == 201
        process.kill()
    with deployed("waitress") as (_, call, _):
        assert call("GET", "/feed.xml").text.count("<item>") == 1


KILLED_AFTER = """
import os, signal, sys
from sqlalchemy import Engine, event
from feedhub.cli import main

@event.listens_for(Engine, "after_cursor_execute")
def die(connection, cursor, statement, *rest):
    if sys.argv[1] in statement:
        os.kill(os.getpid(), signal.SIGKILL)

main(sys.argv[2:])
"""


def add_post(title, killed_after="no statement"):
    command = [sys.executable, "-c", KILLED_AFTER, killed_after, "posts", "add", "-"]
    post = f"---\ntitle: {title}\ntags: [Soil]\n---\nWords.".encode()
    return subprocess.run(command, input=post, capture_output=True).returncode


@pytest.mark.parametrize("statement", ["INSERT INTO posts", "INSERT INTO post_categories"])
def test_a_kill_during_a_save_leaves_no_half_post_and_loses_no_other(either_database, site, client, statement):
    assert [add_post("Beans"), add_post("Peas", statement), add_post("Leeks")] == [0, -signal.SIGKILL, 0]
    for path in ("/feed.json", "/categories/soil/feed.json"):
        assert [item["title"] for item in client.get(path).json["items"]] == ["Leeks", "Beans"]


@pytest.mark.parametrize(
    "statement", ["CREATE TABLE sources", "CREATE TABLE post_categories", "UPDATE alembic_version"]
)
def test_a_kill_during_a_migration_leaves_a_database_that_migrates(either_database, site, client, statement):
    assert [add_post("Peas", statement), add_post("Beans")] == [-signal.SIGKILL, 0]
    assert [item["title"] for item in client.get("/feed.json").json["items"]] == ["Beans"]


@pytest.fixture(params=["locked", "gone", "postgresql stopped"])
def outage(request, data_dir, monkeypatch):
    file = data_dir / "feedhub.sqlite3"

    @contextmanager
    def locked():
        with closing(sqlite3.connect(file, timeout=30)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            yield

    @contextmanager
    def gone():
        moved = file.rename(file.with_suffix(".away"))
        yield
        moved.rename(file)

    @contextmanager
    def stopped():
        postgresql.stop()
        try:
            yield
        finally:
            postgresql.start()

    if request.param == "postgresql stopped":
        postgresql = request.getfixturevalue("postgresql")
        monkeypatch.setenv("FEEDHUB_DATABASE_URL", postgresql("outage"))
        return stopped
    return {"locked": locked, "gone": gone}[request.param]


def test_an_outage_spares_the_tools_and_ends_without_a_restart(outage, site):
    with deployed("waitress") as (_, call, _):
        assert call("POST", "/api/posts", **POST).status_code == 201
        with outage():
            assert call("POST", "/api/posts", **POST).json()["code"] == "database-unavailable"
            health = call("GET", "/healthz")
            assert (health.status_code, "database" in health.text) == (503, True)
            assert call("POST", "/convert?to=atom", data=rss()).status_code == 200
            assert call("POST", "/validate", data=rss()).status_code == 200
        wait_until(lambda: call("GET", "/healthz").status_code == 200, 60)
        assert call("POST", "/api/posts", **POST).status_code == 201
        assert call("GET", "/feed.xml").text.count("<item>") == 2


def test_sources_that_misbehave_delay_no_other(site, server, other_server):
    bomb = gzip.compress(b" " * 200_000_000, 1)
    slow = [
        server.route("/drip", Raw([b"HTTP/1.1 200 OK\r\n\r\n", *[b" "] * 1000], pause=0.2)),
        server.serve("/stall", rss(), delay=300),
    ]
    failing = [
        other_server.redirect("/loop", "/loop", 302),
        other_server.serve("/bomb", bomb, headers={"Content-Encoding": "gzip"}),
        other_server.route("/garbage", Raw([b"\x00\xff garbage\r\n"])),
    ]
    with Server() as sound, deployed("waitress") as (process, call, _):
        call("POST", "/api/sources/import", data=opml(*slow, *failing, sound.serve("/feed", rss())), headers=BEARER)

        def settled():
            sources = call("GET", "/api/sources", headers=BEARER).json()
            return all(source["error"] or source["card"] for source in sources[2:]) and sources

        outcomes = [source["error"] or (source["card"] or {}).get("title") for source in wait_until(settled, 25)]
        assert (outcomes[:2], server.active) == ([None, None], 1)
        for outcome, words in zip(outcomes[2:], ["in a loop", "larger than", "not valid HTTP", "Roses"], strict=True):
            assert words in outcome
        assert "Roses" in call("GET", "/").text
        process.kill()
