"""What each released schema stored opens whole, in place and as a backup."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, create_engine, select

from feedhub.site import backups
from feedhub.store import engines, migrations
from tests.support.admin import sign_in, submit

DUMPS = sorted(Path(__file__).with_name("dumps").glob("*.sql"))
REWRITTEN = {"revision", "feeds_modified"}


@pytest.fixture(params=DUMPS, ids=lambda path: path.stem)
def old_file(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / request.param.stem)) as connection:
        connection.executescript(request.param.read_text("utf-8"))
    return tmp_path / request.param.stem


def contents(connection):
    """Every row of every table, read without the present schema's help."""
    schema = MetaData()
    schema.reflect(connection)
    tables = [table for table in schema.sorted_tables if table.name != "alembic_version"]
    return {table: connection.execute(select(table).order_by(*table.primary_key)).mappings().all() for table in tables}


def old_contents(path):
    engine = create_engine(f"sqlite:///{path}")
    with engine.connect() as connection:
        found = contents(connection)
    engine.dispose()
    return found


def holds(present, old):
    """A record that is stored as JSON may have gained fields."""
    return present == old or json.loads(old).items() <= json.loads(present).items()


def assert_whole(site, client, old):
    with site.database.reading() as connection:
        present = {table.name: rows for table, rows in contents(connection).items()}
    for table, rows in old.items():
        by_key = {tuple(row[key.name] for key in table.primary_key): row for row in present[table.name]}
        for row in (row for row in rows if row.get("name") not in REWRITTEN):
            kept = by_key[tuple(row[key.name] for key in table.primary_key)]
            assert all(holds(kept[name], value) for name, value in row.items()), table.name
    assert (client.get("/").text.count("<article"), client.get("/feed.xml").text.count("<item>")) == (3 + 8, 3)
    sign_in(client)
    assert "are saved" in submit(client, "/admin/sources/1", {"form_id": "1", "user_agent": "Garden/1.0"}).text


def test_an_old_database_is_migrated_in_place(either_database, site, client, data_dir, old_file):
    old, engine = (
        old_contents(old_file),
        engines.open_engine(site.settings.database_url or data_dir / "feedhub.sqlite3"),
    )
    with engine.begin() as connection:
        migrations.upgrade(connection, old_file.name)
        for table, rows in old.items():
            connection.execute(table.delete())
            if rows:
                connection.execute(table.insert(), [dict(row) for row in rows])
    engine.dispose()
    assert_whole(site, client, old)


def test_an_old_backup_is_restored(either_database, site, client, old_file):
    backups.restore(site, old_file)
    assert_whole(site, client, old_contents(old_file))
