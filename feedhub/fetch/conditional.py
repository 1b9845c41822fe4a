"""Conditional requests through a cache that holds validators and never a body."""

import re
from dataclasses import dataclass
from typing import Any

from requests import Response
from requests.structures import CaseInsensitiveDict
from requests.utils import requote_uri
from requests_cache.backends.base import BaseCache
from requests_cache.models.response import CachedResponse

from feedhub.fetch.answers import Fetched
from feedhub.fetch.client import Client

_SENDABLE = re.compile(r"[\t\x20-\x7e\x80-\xff]{1,1000}")


@dataclass(frozen=True, slots=True)
class Validators:
    """Exactly as received. They describe `url` alone: elsewhere, the same date could earn a false 304."""

    url: str
    etag: str | None
    last_modified: str | None

    @classmethod
    def of(cls, fetched: Fetched) -> "Validators":
        values = (fetched.headers.get(name, "") for name in ("ETag", "Last-Modified"))
        return cls(fetched.url, *(value if _SENDABLE.fullmatch(value) else None for value in values))


def get_if_changed(client: Client, url: str, known: Validators | None) -> Fetched:
    """The caller keeps `Validators.of` the result, once it has stored what it wants of the body."""
    return client.get(url, client.cached_session(_ValidatorCache(known), expire_after=0, always_revalidate=True))


class _ValidatorCache(BaseCache):
    def __init__(self, known: Validators | None) -> None:
        super().__init__()
        self._known = known

    def create_key(self, request: Any, *args: Any, **kwargs: Any) -> str:
        return str(request.url)

    def get_response(self, key: str, default: Any = None) -> CachedResponse | None:
        known = self._known
        if known is None or not (known.etag or known.last_modified) or key != requote_uri(known.url):
            return None
        headers = {"ETag": known.etag, "Last-Modified": known.last_modified}
        present = CaseInsensitiveDict({name: value for name, value in headers.items() if value})
        return CachedResponse(status_code=200, url=key, headers=present, content=b"")

    def save_response(self, response: Response, *args: Any, **kwargs: Any) -> None:
        """Saving here, before the body is parsed, could leave us "unchanged" on what we never read."""
