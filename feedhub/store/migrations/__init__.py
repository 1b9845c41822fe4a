"""Alembic migrations. Each file in `versions/` starts with its revision, and they are numbered in order."""

import threading
from pathlib import Path

from sqlalchemy import Connection, inspect

from feedhub.store.errors import StoreUnavailable

_FOLDER = Path(__file__).parent
HEAD = max(path.name[:4] for path in (_FOLDER / "versions").glob("[0-9]*.py"))

# Alembic keeps the running migration in module globals.
_ALEMBIC = threading.Lock()


def is_current(connection: Connection) -> bool:
    """Tell whether the schema is the present one, without Alembic, which is slow to import."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() or ""
    if revision > HEAD:
        raise StoreUnavailable("The database was written by a newer feedhub. Upgrade feedhub to open it.")
    return revision == HEAD


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Migrate inside the caller's transaction, so that a killed migration leaves nothing half done."""
    with _ALEMBIC:
        from alembic import command, config

        configuration = config.Config(attributes={"connection": connection})
        configuration.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
        command.upgrade(configuration, revision)
