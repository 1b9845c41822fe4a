"""All that differs between SQLite and PostgreSQL."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, exc, make_url

from feedhub.errors import UsageError

WAIT_SECONDS = 5
_WRITE_LOCK = 0x66656564  # any number, so long as every process uses the same
# Parameters hold URLs and headlines, which must not reach a log through an error.
_OPTIONS: dict[str, Any] = {"hide_parameters": True, "poolclass": QueuePool, "pool_size": 16, "pool_use_lifo": True}


def open_engine(location: str | Path) -> Engine:
    """Make the engine for a database URL or the path of a SQLite file, without connecting yet."""
    try:
        url = URL.create("sqlite", database=str(location)) if isinstance(location, Path) else make_url(location)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return _sqlite(Path(url.database or "").absolute())
    if url.get_backend_name() in ("postgres", "postgresql"):
        return _postgresql(url)
    raise UsageError("FEEDHUB_DATABASE_URL must look like postgresql://user@host/name or sqlite:////path/to/file.")


def lock_for_writing(connection: Connection) -> None:
    """Wait to be the only writer, so that what a transaction has read still holds when it writes."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})")


def begin_snapshot(connection: Connection) -> None:
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql("BEGIN" if is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")


def is_sound_file(path: Path) -> bool:
    """Tell whether the file is a whole SQLite database that some version of feedhub wrote."""
    try:
        with closing(sqlite3.connect(path)) as connection:
            is_ours = connection.execute("SELECT 1 FROM alembic_version, settings WHERE name = 'secret'").fetchall()
            return bool(is_ours) and connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    except sqlite3.DatabaseError:
        return False


def _postgresql(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={"connect_timeout": str(WAIT_SECONDS), **url.query})
    try:
        engine = create_engine(url, pool_pre_ping=True, **_OPTIONS)
    except ImportError:
        raise UsageError("PostgreSQL needs its driver. Install feedhub with the extra [postgresql].") from None
    event.listen(engine, "connect", _bound_waiting)
    return engine


def _bound_waiting(connection: Any, _record: Any) -> None:
    connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
    connection.commit()


def _sqlite(path: Path) -> Engine:
    created = False

    def connect() -> sqlite3.Connection:
        nonlocal created
        # Only at the start: a file that vanishes later is a fault, and an empty site in its place would hide it.
        if not created:
            _create_private(path)
            created = True
        connection = sqlite3.connect(
            f"{path.as_uri()}?mode=rw", timeout=WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )
        # Replaced headlines are overwritten. The journal stays SQLite's default, as a write-ahead log would keep them.
        connection.executescript("PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON")
        return connection

    def check_same_file(_connection: Any, record: Any, _proxy: Any) -> None:
        """Drop a connection whose file was deleted or replaced, since it would go on reading the old one."""
        inode = os.stat(path).st_ino
        if record.info.setdefault("inode", inode) != inode:
            raise exc.DisconnectionError

    engine = create_engine(URL.create("sqlite", database=str(path)), creator=connect, **_OPTIONS)
    event.listen(engine, "checkout", check_same_file)
    return engine


def _create_private(path: Path) -> None:
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
