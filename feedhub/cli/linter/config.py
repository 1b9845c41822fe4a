"""The table `[tool.feedhub]` of `pyproject.toml`."""

import os
from pathlib import Path

from feedhub.errors import UsageError
from feedhub.validation.validator import known_codes


class Config:
    """Finds the nearest table above each file. Where there is none, that of the working folder counts."""

    def __init__(self) -> None:
        self._by_folder: dict[str, frozenset[str] | None] = {}

    def ignored_for(self, name: str) -> frozenset[str]:
        own = self._ignored_in(os.path.dirname(os.path.abspath(name))) if os.path.isfile(name) else None
        return own if own is not None else self._ignored_in(os.getcwd()) or frozenset()

    def _ignored_in(self, folder: str) -> frozenset[str] | None:
        if folder not in self._by_folder:
            codes, parent = _read_ignored(Path(folder, "pyproject.toml")), os.path.dirname(folder)
            self._by_folder[folder] = self._ignored_in(parent) if codes is None and parent != folder else codes
        return self._by_folder[folder]


def _read_ignored(path: Path) -> frozenset[str] | None:
    """Return the codes that the file ignores, or None if it has no table for feedhub."""
    try:
        if not os.path.isfile(path) or b"feedhub" not in (data := path.read_bytes()):
            return None
        import tomllib

        tools = tomllib.loads(data.decode("utf-8-sig", "replace")).get("tool")
        table = tools.get("feedhub") if isinstance(tools, dict) else None
        if table is None:
            return None
        codes = table.get("ignore", []) if isinstance(table, dict) and table.keys() <= {"ignore"} else None
        if not isinstance(codes, list | str):
            raise UsageError('[tool.feedhub] takes one setting, a list such as ignore = ["missing-guid"].')
        return known_codes(codes)
    except (OSError, ValueError, UsageError) as error:
        raise UsageError(f"{path}: {error}") from error
