"""ETag and If-Match for the whole API, so that a client need not overwrite a change that it has not seen."""

from flask import Response, after_this_request, current_app, make_response, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import PreconditionFailed

from feedhub.web.context import current_site


def apply() -> ResponseReturnValue | None:
    """Have the answer tagged. For a write with If-Match, compare and write in one transaction."""
    after_this_request(_tagged)
    if request.method not in ("PUT", "PATCH", "DELETE") or not request.if_match or request.routing_exception:
        return None
    request.get_data()  # before the lock is taken, since the client may be slow
    with current_site().database.one_transaction(at_once=True):
        tag, _ = _tagged(_present_state()).get_etag()
        # Weak tags count, since a proxy that compresses makes every tag weak.
        if not request.if_match.contains_weak(tag or ""):
            raise PreconditionFailed("It has changed since you read it. Read it again, and send its new ETag.")
        return current_app.dispatch_request()


def _present_state() -> Response:
    """Return what GET gives for this path or, as for a source's permission, for the nearest path above it."""
    routes, path = current_app.url_map.bind(""), request.path
    while not routes.test(path, "GET"):
        path = path.rpartition("/")[0]
    endpoint, arguments = routes.match(path, "GET")
    return make_response(current_app.view_functions[endpoint](**arguments))


def _tagged(response: Response) -> Response:
    if response.status_code in (200, 201) and response.is_json:
        response.add_etag()
    return response
