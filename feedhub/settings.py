"""Settings, read from the environment."""

import os
from typing import NamedTuple

from feedhub.errors import UsageError

DEFAULT_MAX_DOCUMENT_BYTES = 32 * 1024 * 1024


class Settings(NamedTuple):
    """What a site needs. Each but `demo` is the variable FEEDHUB_ and its name in capitals; empty means unset."""

    data_dir: str
    database_url: str = ""
    redis_url: str = ""
    base_url: str = ""
    admin_token: str = ""
    fetch_allow: str = ""
    public_fetch_allow: str = ""
    trusted_proxies: str = ""
    demo: bool = False

    def __repr__(self) -> str:
        return f"Settings(data_dir={self.data_dir!r}, ...)"  # the rest can hold secrets


def from_environment() -> Settings:
    from platformdirs import user_data_dir

    return Settings(
        data_dir=os.path.expanduser(_read("DATA_DIR")) or user_data_dir("feedhub", appauthor=False),
        database_url=_read("DATABASE_URL"),
        redis_url=_read("REDIS_URL"),
        base_url=_read("BASE_URL"),
        admin_token=_read("ADMIN_TOKEN"),
        fetch_allow=_read("FETCH_ALLOW"),
        public_fetch_allow=_read("PUBLIC_FETCH_ALLOW"),
        trusted_proxies=_read("TRUSTED_PROXIES"),
    )


def max_document_bytes() -> int:
    value = _read("MAX_DOCUMENT_BYTES")
    if not value:
        return DEFAULT_MAX_DOCUMENT_BYTES
    if not value.isdecimal() or int(value) == 0:
        raise UsageError(f"FEEDHUB_MAX_DOCUMENT_BYTES is {value!r}. Set it to a number of bytes, such as 33554432.")
    return int(value)


def _read(name: str) -> str:
    return os.environ.get(f"FEEDHUB_{name}", "").strip()
