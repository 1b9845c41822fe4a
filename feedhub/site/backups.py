"""Backups. One is a SQLite database whatever the site runs on, so the migrations open old ones too."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from feedhub.errors import FeedhubError
from feedhub.site import Site
from feedhub.store import copying
from feedhub.store.database import Database
from feedhub.store.engines import is_sound_file


class BackupError(FeedhubError):
    code = "backup-failed"


def back_up(site: Site, path: Path, *, overwrite: bool = False) -> str:
    """Write a backup, and return a description of its contents. The file appears only once it is whole."""
    if site.database.is_at(path):
        raise BackupError(f"{path} is the site's own database. Give another file.")
    if path.exists() and not overwrite:
        raise BackupError(f"{path} exists. Give another name, or add --overwrite.")
    with _scratch_file(path.parent, f"write {path}") as draft:
        with closing(Database(draft)) as backup, backup.writing() as target, site.database.snapshot() as origin:
            if copying.is_untouched(origin):
                raise BackupError("This site is empty. Check FEEDHUB_DATA_DIR and FEEDHUB_DATABASE_URL.")
            copying.replace_everything(origin, target)
            counts = copying.counts(target)
        draft.replace(path)
    return _describe(*counts)


def restore(site: Site, path: Path, *, replace: bool = False) -> str:
    """Restore a backup in one transaction, and return a description of its contents. The file is not changed."""
    with _scratch_file(None, f"read {path}") as copy:
        shutil.copyfile(path, copy)
        if not is_sound_file(copy):
            raise BackupError(f"{path} is damaged, or is not a file that `feedhub backup` wrote.")
        with closing(Database(copy)) as backup, backup.snapshot() as origin, site.database.writing() as target:
            if not (replace or copying.is_untouched(target)):
                raise BackupError(
                    f"This site already has {_describe(*copying.counts(target))}. "
                    "Back them up if you need them, and add --replace to discard them."
                )
            copying.replace_everything(origin, target)
            return _describe(*copying.counts(target))


@contextmanager
def _scratch_file(folder: Path | None, purpose: str) -> Iterator[Path]:
    try:
        with TemporaryDirectory(prefix=".feedhub-", dir=folder) as scratch:
            yield Path(scratch, "backup")
    except OSError as error:
        raise BackupError(f"Cannot {purpose}: {error.strerror or error}.") from None


def _describe(posts: int, sources: int) -> str:
    return f"{posts:,} post{'s' * (posts != 1)}, {sources:,} source{'s' * (sources != 1)} and its settings"
