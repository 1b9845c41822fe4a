"""Transactions on the site's database, which is migrated at first use and may be unavailable at times."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import Connection as Connection  # for the annotations of those who pass one on
from sqlalchemy import exc

from feedhub.store import migrations, settings
from feedhub.store.engines import begin_snapshot, lock_for_writing, open_engine
from feedhub.store.errors import StoreUnavailable

# A process uses its reading of the revision for this long. A change waits as long after its commit, so that no page
# is outdated in any process by the time the change is answered. In a busy server a reading waits for the interpreter,
# which changes threads every 5 ms, so a much shorter time would be over before the reading is.
_REVISION_SECONDS = 0.02
_PROBE_SECONDS = 1.0
_log = logging.getLogger(__name__)


class _Joined(threading.local):
    """The state of `one_transaction` in this thread."""

    stack: ExitStack | None = None
    connection: Connection | None = None


class Database:
    """Every method raises StoreUnavailable while the database cannot be used, and works again once it can."""

    def __init__(self, location: str | Path) -> None:
        self._engine = open_engine(location)
        self._driver = self._engine.dialect.loaded_dbapi
        self._migrated = False
        self._opening = threading.Lock()
        self._fault: str | None = None
        self._next_probe = 0.0
        self._joined = _Joined()
        self._revision = "", 0.0

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        self.migrate()
        joined = self._joined.connection
        with self._faults(), nullcontext(joined) if joined else self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Open a transaction beside which no other process writes. Do no slow work inside it."""
        joined = self._joined
        if joined.stack and not joined.connection:
            joined.connection = joined.stack.enter_context(self._transaction())
        with self.reading() if joined.connection else self._transaction() as connection:
            yield connection

    @contextmanager
    def one_transaction(self, *, at_once: bool = False) -> Iterator[None]:
        """Join all of this thread's work inside into one transaction. It begins with the first write, or at once."""
        with ExitStack() as self._joined.stack:
            try:
                if at_once:
                    self._joined.connection = self._joined.stack.enter_context(self._transaction())
                yield
            finally:
                self._joined.stack = self._joined.connection = None

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Open a connection that reads every table as it was at one moment."""
        with self.reading() as connection:
            if not self._joined.connection:
                begin_snapshot(connection)
            yield connection

    def check_writable(self) -> None:
        """Raise if the database is locked or its disk is full. Anyone can ask, so it writes once a second at most."""
        with self.writing() as connection:
            if time.monotonic() < self._next_probe:
                return
            settings.probe(connection)
        self._next_probe = time.monotonic() + _PROBE_SECONDS

    def is_at(self, path: Path) -> bool:
        return Path(self._engine.url.database or "").resolve() == path.resolve()

    def revision(self) -> str:
        """Return a value that changes with the public pages. Every page view asks, so a reading is used again."""
        revision, until = self._revision
        if (now := time.perf_counter()) >= until:
            revision = self._read_revision()
            self._revision = revision, now + _REVISION_SECONDS
        return revision

    def _read_revision(self) -> str:
        self.migrate()
        with self._faults():
            connection = self._engine.raw_connection()
            try:
                cursor = connection.cursor()
                cursor.execute("SELECT value FROM settings WHERE name = 'revision'")
                return str(cursor.fetchall()[0][0])
            finally:
                connection.close()

    def migrate(self) -> None:
        if self._migrated or self._joined.connection:
            return
        # In an outage one thread waits for the database. The others fail at once, and stay free for other requests.
        fault = self._fault
        if not self._opening.acquire(timeout=0.1 if fault else -1):
            raise StoreUnavailable(fault)
        try:
            if self._fault and not fault:
                raise StoreUnavailable(self._fault)
            with self._faults(), self._engine.begin() as connection:
                if not migrations.is_current(connection):
                    lock_for_writing(connection)
                    migrations.upgrade(connection)  # finds nothing to do if another process came first
            self._migrated, self._fault = True, None
        finally:
            self._opening.release()

    def close(self) -> None:
        """Drop the open connections. Later calls open new ones."""
        self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        self.migrate()
        with self._faults(), self._engine.begin() as connection:
            lock_for_writing(connection)
            yield connection
            is_changed = connection.info.pop(settings.CHANGED, False)
        if is_changed:
            time.sleep(_REVISION_SECONDS)

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except (exc.IntegrityError, exc.DataError):
            raise  # a fault in our code, not in the database
        except (exc.DBAPIError, exc.TimeoutError, self._driver.Error, OSError) as error:
            self._migrated = False  # what comes back may be an older copy
            self._next_probe = 0.0
            if not self._fault:
                _log.warning("The database failed: %s", str(getattr(error, "orig", error)).partition("\n")[0])
            self._fault = f"The database is unavailable: {_cause(error)}. Try again shortly."
            raise StoreUnavailable(self._fault) from error


def _cause(error: BaseException) -> str:
    """Word the cause of a fault. Strangers see it, so it names no path, server or user."""
    error = getattr(error, "orig", None) or error
    if isinstance(error, OSError):
        return f"its file cannot be opened ({error.strerror})"
    if hasattr(error, "sqlite_errorcode"):
        return str(error)
    causes = {"55P03": "it is locked", "53100": "its disk is full", None: "it cannot be reached"}
    state = getattr(error, "sqlstate", None)
    return causes.get(state, f"it reports SQL state {state}")
