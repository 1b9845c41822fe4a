"""Public answers that are rendered once for each revision of the site."""

import gzip
import hashlib
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, NamedTuple

from flask import Response, make_response, request
from flask.typing import ResponseReturnValue

from feedhub.web.context import current_site

_KEPT_PER_VIEW = 32


class _Rendered(NamedTuple):
    plain: bytes
    zipped: bytes
    tag: str
    headers: list[tuple[str, str]]


def until_site_changes(view: Callable[..., ResponseReturnValue]) -> Callable[..., Response]:
    """For a view whose 200 depends only on its path and on what is stored. Adds gzip, an ETag and the 304."""

    @lru_cache(_KEPT_PER_VIEW)
    def rendered(_key: object, **arguments: Any) -> _Rendered:
        response = make_response(view(**arguments))
        body = response.get_data()
        tag = hashlib.sha256(body).hexdigest()[:32]
        response.set_etag(tag, weak=True)  # weak, since it stands for both encodings
        response.headers.setdefault("Cache-Control", "no-cache")
        response.headers["Vary"] = "Accept-Encoding"
        del response.headers["Content-Length"]
        return _Rendered(body, gzip.compress(body, mtime=0), tag, list(response.headers))

    @wraps(view)
    def cached(**arguments: Any) -> Response:
        site, environ = current_site(), request.environ
        # The address is in the key, so that a forged Host header changes no one else's answer.
        address = environ["wsgi.url_scheme"], environ.get("HTTP_HOST"), environ.get("SCRIPT_NAME")
        plain, zipped, tag, headers = rendered((site, site.database.revision(), address), **arguments)
        if "HTTP_IF_NONE_MATCH" in environ and request.if_none_match.contains_weak(tag):
            return Response(status=304, headers=headers)
        if "HTTP_ACCEPT_ENCODING" in environ and request.accept_encodings["gzip"]:
            return Response(zipped, headers=[*headers, ("Content-Encoding", "gzip")])
        return Response(plain, headers=headers)

    return cached
