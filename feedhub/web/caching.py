"""Public answers that are rendered once for each revision of the site."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import wraps
from math import inf
from typing import Any

from flask import Response, current_app, make_response, request
from flask.typing import ResponseReturnValue

from feedhub.publishing.public import next_due
from feedhub.site import Site
from feedhub.store.errors import StoreUnavailable
from feedhub.web.context import current_site
from feedhub.web.prepared import Key, Prepared
from feedhub.web.replay import address_of, is_short, reply_is_from

_MAX_ANSWERS = 512
_MAX_BYTES = 64 * 1024 * 1024


@dataclass(slots=True)
class _Answer:
    prepared: Prepared
    modified: datetime | None
    revision: str
    expires: float  # when it changes with no write, as a scheduled post makes it

    def is_current(self, revision: str) -> bool:
        return revision == self.revision and time.time() < self.expires

    def send(self) -> Response:
        since = None if "HTTP_IF_NONE_MATCH" in request.environ else request.if_modified_since
        if since and self.modified and since >= self.modified:
            return Response(status=304, headers=self.prepared.headers)
        response = self.prepared.send()
        if request.if_modified_since and response.last_modified != self.modified:
            # Held back to the present second, it may be the client's own. libcurl would then drop even a 200's body.
            del response.headers["Last-Modified"]
        return response


class Answers:
    def __init__(self, site: Site) -> None:
        self._revision = site.database.revision
        self._lock = threading.Lock()
        self.by_address: dict[Key, _Answer] = {}

    def current(self, address: Key) -> Prepared | None:
        answer = self.by_address.get(address)
        if answer is None or not answer.prepared.replies:
            return None
        try:
            return answer.prepared if answer.is_current(self._revision()) else None
        except StoreUnavailable:
            answer.prepared.replies.clear()
            return None  # Flask meets the same fault, and reports it

    def keep(self, address: Key, new: _Answer) -> None:
        """The oldest make room."""
        with self._lock:
            kept = {key: answer for key, answer in self.by_address.items() if answer.is_current(new.revision)}
            size = new.prepared.size() + sum(answer.prepared.size() for answer in kept.values())
            while kept and (len(kept) >= _MAX_ANSWERS or size > _MAX_BYTES):
                size -= kept.pop(next(iter(kept))).prepared.size()
            self.by_address = kept | {address: new}


def until_site_changes(view: Callable[..., ResponseReturnValue]) -> Callable[..., Response]:
    """For a view whose 200 depends only on its address and on what is stored. Adds gzip, an ETag and the 304."""

    @wraps(view)
    def cached(**arguments: Any) -> Response:
        site, answers, address = current_site(), current_app.extensions["answers"], address_of(request.environ)
        revision = site.database.revision()
        answer: _Answer | None = answers.by_address.get(address)
        if not (answer and answer.is_current(revision)):
            due = next_due(site)  # asked first, so that a post which comes due meanwhile outdates the answer
            answer = _answer(make_response(view(**arguments)), revision, due)
            if is_short(address):
                answers.keep(address, answer)
        reply_is_from(answer.prepared)
        return answer.send()

    return cached


def _answer(response: Response, revision: str, due: datetime | None) -> _Answer:
    modified, now = response.last_modified, datetime.now(UTC)
    expires = due.timestamp() if due else inf
    if modified and modified > now:  # HTTP forbids a Last-Modified in the future
        response.last_modified, expires = now, min(expires, modified.timestamp())
    return _Answer(Prepared.of(response), modified, revision, expires)
