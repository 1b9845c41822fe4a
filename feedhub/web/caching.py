"""Public answers that are rendered once for each revision of the site."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any

from flask import Response, make_response, request
from flask.typing import ResponseReturnValue

from feedhub.web.context import current_site
from feedhub.web.prepared import Prepared

_KEPT_PER_VIEW = 32


def until_site_changes(view: Callable[..., ResponseReturnValue]) -> Callable[..., Response]:
    """For a view whose 200 depends only on its path and on what is stored. Adds gzip, an ETag and the 304."""

    @lru_cache(_KEPT_PER_VIEW)
    def rendered(_key: object, **arguments: Any) -> Prepared:
        return Prepared.of(make_response(view(**arguments)))

    @wraps(view)
    def cached(**arguments: Any) -> Response:
        site, environ = current_site(), request.environ
        # The address is in the key, so that a forged Host header changes no one else's answer.
        address = environ["wsgi.url_scheme"], environ.get("HTTP_HOST"), environ.get("SCRIPT_NAME")
        return rendered((site, site.database.revision(), address), **arguments).send()

    return cached
