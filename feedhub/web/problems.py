"""Errors as RFC 9457 problem documents, or as pages for a browser."""

import gc
import traceback
from http import HTTPStatus

from flask import Flask, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from feedhub.errors import FeedhubError
from feedhub.memory.turns import Overloaded


def init_app(app: Flask) -> None:
    app.register_error_handler(FeedhubError, _own_error)
    app.register_error_handler(MemoryError, _out_of_memory)
    app.register_error_handler(HTTPException, _http_error)


def wants_page() -> bool:
    """Browsers name text/html; programs send */* or a type of their own."""
    return "text/html" in request.headers.get("Accept", "")


def problem(status: int, code: str, detail: str, **members: object) -> Response:
    title = HTTPStatus(status).phrase
    if wants_page():
        return make_response(render_template("problem.html", title=title, detail=detail, status=status), status)
    response = jsonify(type="about:blank", title=title, status=status, detail=detail, code=code, **members)
    response.status_code, response.mimetype = status, "application/problem+json"
    return response


def _own_error(error: FeedhubError) -> Response:
    return problem(error.status, error.code, str(error))


def _out_of_memory(error: MemoryError) -> Response:
    traceback.clear_frames(error.__traceback__)  # they hold the document
    gc.collect()
    return problem(503, Overloaded.code, "The server ran out of memory. Send fewer entries, or try again later.")


def _http_error(error: HTTPException) -> Response:
    response = problem(error.code or 500, error.name.lower().replace(" ", "-"), error.description or error.name)
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response
