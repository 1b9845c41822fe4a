import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from feedhub.errors import UsageError
from feedhub.site import Site
from feedhub.sources import lists, manage
from feedhub.sources.inputs import NewPermission
from feedhub.store import engines
from feedhub.store.database import Database
from feedhub.store.errors import StoreUnavailable
from feedhub.store.tables import metadata
from feedhub.web.app import create_app
from tests.support.loopback import wait_until
from tests.support.processes import running
from tests.support.sources import BEARER, WITH_IMAGE, add, item, only, opml, refreshed, rss


def test_the_migrations_give_the_present_schema(either_database, site):
    with site.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_source_comes_back_as_it_was_stored(either_database, site, server):
    feed = rss(item("庭 🌹", WITH_IMAGE, "09 Jul 2024 10:00 +0900"), channel="<skipHours><hour>3</hour></skipHours>")
    added = add(site, server.serve("/", feed, headers={"ETag": '"caf\xe9"'}))
    assert only(site) == added
    before = site.database.revision()
    permitted = manage.set_permission(site, added.id, NewPermission(granted_by="Garden\0 Desk", evidence="A letter"))
    assert only(site) == permitted
    assert only(site).card.date.isoformat() == "2024-07-09T10:00:00+09:00"
    assert site.database.revision() != before
    manage.remove(site, added.id)
    assert add(site, added.url).id != added.id


def test_processes_that_start_at_once_migrate_once(either_database, site):
    with ExitStack() as stack:
        processes = [stack.enter_context(running("sources", "list", "--json")) for _ in range(3)]
        assert [process.communicate()[0] for process in processes] == ["[]\n"] * 3


def test_writers_take_turns(either_database, site, server):
    data = opml(*(server.serve(f"/{number}", rss()) for number in range(8)))

    def work(_):
        own = Site()
        counts = len(lists.import_list(own, data).added), len(refreshed(own, force=False))
        own.database.close()
        return counts

    with ThreadPoolExecutor(3) as pool:
        assert [sum(counts) for counts in zip(*pool.map(work, range(3)), strict=True)] == [8, 8]
    assert len(server.requests) == 8


def test_a_writer_gives_up_on_a_held_lock(either_database, site, monkeypatch):
    monkeypatch.setattr(engines, "WAIT_SECONDS", 0.05)
    other = Site()
    with site.database.writing(), pytest.raises(StoreUnavailable, match="locked"):
        other.store_settings(operator="Garden Desk")
    other.store_settings(operator="Garden Desk")
    assert site.profile().operator == "Garden Desk"


def test_its_files_are_the_owners_alone(site, data_dir):
    site.database.migrate()
    assert [path.stat().st_mode & 0o077 for path in (data_dir, *data_dir.iterdir())] == [0, 0]


def test_a_newer_database_is_refused(site):
    with site.database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreUnavailable, match="newer"):
        Site().database.migrate()


def test_a_bad_url_is_named_but_not_quoted():
    with pytest.raises(UsageError, match="FEEDHUB_DATABASE_URL") as caught:
        Database("mysql://garden:hunter2@db/feeds")
    assert "hunter2" not in str(caught.value)


def assert_outage(client, cause):
    for path in "/", "/healthz", "/admin", "/admin/sign-in", "/api/sources":
        response = client.get(path, headers=BEARER)
        assert (response.status_code, cause in response.json["detail"]) == (503, True), path
    assert client.get("/admin", headers={"Accept": "text/html"}).status_code == 503
    assert client.get("/validate").status_code == client.post("/validate", data=rss()).status_code == 200


def test_the_app_starts_while_it_is_locked_and_recovers(site, data_dir, monkeypatch):
    monkeypatch.setattr(engines, "WAIT_SECONDS", 0.01)
    site.database.migrate()
    with closing(sqlite3.connect(data_dir / "feedhub.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        client = create_app().test_client()
        assert_outage(client, "locked")
    assert client.get("/healthz").json == {"status": "ok", "database": "ok", "overdue_sources": 0}


def test_in_an_outage_only_one_thread_waits(site, data_dir):
    site.database.migrate()
    away = (data_dir / "feedhub.sqlite3").rename(data_dir / "away")
    with pytest.raises(StoreUnavailable):
        site.database.revision()
    with ThreadPoolExecutor(4) as pool, closing(sqlite3.connect(away.rename(data_dir / "feedhub.sqlite3"))) as other:
        other.execute("BEGIN EXCLUSIVE")
        calls = [pool.submit(site.database.revision) for _ in range(4)]
        wait_until(lambda: sum(call.done() for call in calls) >= 3)
        other.rollback()
    assert sum(call.exception() is None for call in calls) == 1


def test_a_vanished_file_is_an_outage_and_not_an_empty_site(site, client, data_dir, server):
    add(site, server.serve("/", rss()))
    assert "Roses" in client.get("/").text
    away = (data_dir / "feedhub.sqlite3").rename(data_dir / "away")
    assert_outage(client, "file")
    away.rename(data_dir / "feedhub.sqlite3")
    assert "Roses" in client.get("/").text


def test_an_unreachable_server_is_an_outage(site, tmp_path, monkeypatch):
    pytest.importorskip("psycopg")
    monkeypatch.setenv("FEEDHUB_DATABASE_URL", f"postgresql://garden@/feeds?host={tmp_path}")
    assert_outage(create_app().test_client(), "cannot be reached")


def test_joined_writes_stand_or_fall_together(either_database, site):
    def write_and_fail():
        with site.database.one_transaction():
            site.store_settings(operator="Garden Desk")
            assert site.profile().operator == "Garden Desk"
            raise KeyError

    with pytest.raises(KeyError):
        write_and_fail()
    assert site.profile().operator is None
