"""The one cache of rendered answers: the site's pages and feeds, and feeds by URL."""

import gzip
import hashlib
import threading
import time
from collections.abc import Callable, Hashable
from copy import copy
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import wraps
from math import inf
from typing import Any

from cachetools import TLRUCache, cached
from flask import Response, g, make_response, request

from feedhub.errors import FeedhubError
from feedhub.publishing.public import next_due
from feedhub.web.context import current_site, service
from feedhub.web.site_details import DetailsLoader, SiteDetails

MAX_BYTES = 128 * 1024 * 1024

_BYTES_PER_ENTRY = 32 * 1024  # its key and its headers
_PAGE_SECONDS = 3600  # after which the pages of older revisions are let go


class Rendered:
    """An answer that is made once and sent many times, with gzip, an ETag and the 304."""

    def __init__(self, response: Response) -> None:
        self._plain = response.get_data()
        self._zipped = gzip.compress(self._plain, 6, mtime=0)
        self._tag, self._modified = hashlib.sha256(self._plain).hexdigest()[:32], response.last_modified
        self.size = len(self._plain) + len(self._zipped)
        response.set_etag(self._tag, weak=True)  # weak, since it stands for both encodings
        response.headers.setdefault("Cache-Control", "no-cache")
        response.vary.add("Accept-Encoding")
        self._headers = [header for header in response.headers if header[0] != "Content-Length"]

    def send(self) -> Response:
        if self._is_unchanged():
            response = Response(status=304, headers=self._headers)
        elif "HTTP_ACCEPT_ENCODING" in request.environ and request.accept_encodings["gzip"]:
            response = Response(self._zipped, headers=[*self._headers, ("Content-Encoding", "gzip")])
        else:
            response = Response(self._plain, headers=self._headers)
        if self._modified and self._modified > (now := datetime.now(UTC)):
            # HTTP forbids a date in the future. The present may be the client's own, and libcurl would drop the body.
            response.last_modified = now
            if request.if_modified_since:
                del response.headers["Last-Modified"]
        return response

    def _is_unchanged(self) -> bool:
        if "HTTP_IF_NONE_MATCH" in request.environ:
            return request.if_none_match.contains_weak(self._tag)
        since = request.if_modified_since if "HTTP_IF_MODIFIED_SINCE" in request.environ else None
        return bool(since and self._modified and since >= self._modified)


@dataclass(frozen=True, slots=True)
class Entry:
    result: Rendered | FeedhubError
    expires: float  # as `time.time` counts

    def send(self) -> Response:
        if isinstance(self.result, FeedhubError):
            raise copy(self.result)  # the original would collect every request's frames
        return self.result.send()

    def size(self) -> int:
        return min(_BYTES_PER_ENTRY + (self.result.size if isinstance(self.result, Rendered) else 0), MAX_BYTES)


class ResponseCache:
    """Entries last until they expire, or until the cache is full and they are the least recently used."""

    def __init__(self) -> None:
        self._entries: TLRUCache[Hashable, Entry] = TLRUCache(
            MAX_BYTES, lambda _key, entry, _now: entry.expires, lambda: time.time(), Entry.size
        )
        self._guard = threading.Condition()
        self._get = cached(self._entries, lambda key, _make: key, condition=self._guard)(lambda _key, make: make())

    def peek(self, key: Hashable) -> Entry | None:
        with self._guard:
            return self._entries.get(key)

    def put(self, key: Hashable, entry: Entry) -> None:
        with self._guard:
            self._entries[key] = entry

    def get(self, key: Hashable, make: Callable[[], Entry]) -> Entry:
        """Return the entry for `key`. If there is none, one caller makes it, and the others wait for that."""
        entry: Entry = self._get(key, make)
        return entry


def until_site_changes(view: Callable[..., Response | str]) -> Callable[..., Response]:
    """Cache a view whose 200 depends only on its arguments and on what is stored. It must not read the query itself."""

    def render(details: SiteDetails, arguments: dict[str, Any]) -> Entry:
        g.site_details = details
        due = next_due(current_site())  # asked first, so that a post which comes due meanwhile outdates the answer
        expires = min(time.time() + _PAGE_SECONDS, due.timestamp() if due else inf)
        return Entry(Rendered(make_response(view(**arguments))), expires)

    @wraps(view)
    def send(**arguments: Any) -> Response:
        details = service(DetailsLoader).present()
        # Without a public address, links use the Host header, and a forged one must change no one else's answer.
        root = details.public_address or (request.scheme, request.environ.get("HTTP_HOST"))
        key = (view, details.revision, root, request.root_path, *arguments.items())
        return service(ResponseCache).get(key, lambda: render(details, arguments)).send()

    return send
