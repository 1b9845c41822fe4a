"""Settings, read from the environment."""

import os
from typing import NamedTuple

from feedhub.errors import UsageError

DEFAULT_MAX_DOCUMENT_BYTES = 32 * 1024 * 1024
DEFAULT_CACHE_BYTES = 128 * 1024 * 1024
DEFAULT_THREADS = 16
MAX_IMPORT_BYTES = 512 * 1024 * 1024  # the owner's own posts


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
    cache_bytes: int = DEFAULT_CACHE_BYTES
    threads: int = DEFAULT_THREADS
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
        cache_bytes=_number("CACHE_BYTES", DEFAULT_CACHE_BYTES, "a number of bytes, such as 134217728"),
        threads=_number("THREADS", DEFAULT_THREADS, "the WSGI server's number of threads, 4 or more", least=4),
    )


def max_document_bytes() -> int:
    return _number("MAX_DOCUMENT_BYTES", DEFAULT_MAX_DOCUMENT_BYTES, "a number of bytes, such as 33554432")


def core_count() -> int:
    """Return the number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def worker_count() -> int:
    """Return the number of worker processes. By default one client can keep every core busy, and leave a worker."""
    return _number("WORKERS", core_count() + 2, "2 or more, since one client may not hold them all", least=2)


def _number(name: str, default: int, advice: str, least: int = 1) -> int:
    value = _read(name)
    if not value:
        return default
    if not value.isdecimal() or int(value) < least:
        raise UsageError(f"FEEDHUB_{name} is {value!r}. Set it to {advice}.")
    return int(value)


def _read(name: str) -> str:
    return os.environ.get(f"FEEDHUB_{name}", "").strip()
