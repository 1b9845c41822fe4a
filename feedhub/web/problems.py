"""Errors as RFC 9457 problem documents, or as pages for a browser."""

from http import HTTPStatus
from math import ceil
from typing import Literal

from flask import Response, current_app, make_response, render_template, request
from pydantic import BaseModel, Field
from werkzeug.exceptions import HTTPException

from feedhub.errors import FeedhubError
from feedhub.remote.discovery import SeveralFeeds
from feedhub.syntax.discovery import OfferedFeed
from feedhub.web.headers import UNLISTED

MEDIA_TYPE = "application/problem+json"


class Problem(BaseModel):
    """An error, as RFC 9457 describes it. A request that accepts `text/html` by name gets a page instead."""

    type: Literal["about:blank"]
    title: str = Field(description="The status in words.")
    status: int
    code: str = Field(description="Stable, for programs, such as `not-a-feed`.")
    detail: str = Field(description="The cause, and what to do. Its wording may change.")
    feeds: list[OfferedFeed] = Field(default=[], description="With the code `several-feeds`, those to choose among.")


def wants_page() -> bool:
    """Tell a browser, which names text/html, from a program, which sends */* or a type of its own."""
    return "text/html" in request.environ.get("HTTP_ACCEPT", "")


def problem_json(error: FeedhubError) -> str:
    feeds = error.feeds if isinstance(error, SeveralFeeds) else []
    title = HTTPStatus(error.status).phrase
    problem = Problem(
        type="about:blank", title=title, status=error.status, code=error.code, detail=str(error), feeds=feeds
    )
    return problem.model_dump_json(exclude_defaults=True)


def report_error(error: FeedhubError) -> Response:
    """Answer with the error. A browser gets the route's own form again, if it has one, with the error in it."""
    if wants_page() and isinstance(error, SeveralFeeds):
        response = make_response(render_template("discover/choice.html", pages=error.pages), UNLISTED)
    elif wants_page():
        route = getattr(current_app.view_functions.get(request.endpoint or ""), "operation", None)
        template = route.form if route and route.form else "problem.html"
        response = make_response(render_template(template, error=error, title=HTTPStatus(error.status).phrase))
    else:
        response = Response(problem_json(error), mimetype=MEDIA_TYPE)
    response.status_code = error.status
    return with_retry_after(response, error)


def with_retry_after(response: Response, error: FeedhubError) -> Response:
    if error.retry_after is not None:
        response.headers["Retry-After"] = str(ceil(error.retry_after))
    return response


def report_http_error(exception: HTTPException) -> Response:
    error = FeedhubError(exception.description or exception.name)
    error.status, error.code = exception.code or 500, exception.name.lower().replace(" ", "-")
    response = report_error(error)
    response.headers.extend((name, value) for name, value in exception.get_headers() if name != "Content-Type")
    return response
