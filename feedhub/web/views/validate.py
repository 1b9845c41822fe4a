"""`/validate`: a report as JSON for programs, and as a page for browsers."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from flask import Blueprint, Response, make_response
from pydantic import BaseModel, Field

from feedhub import validation
from feedhub.conversion import convert
from feedhub.errors import DocumentError
from feedhub.formats import FORMATS
from feedhub.remote.inspection import Visit, inspect, visit
from feedhub.validation import Report
from feedhub.validation.catalogue import RULES
from feedhub.validation.catalogue.rule import Severity
from feedhub.validation.excerpts import excerpt
from feedhub.web.documents import EXAMPLE_FEED, Posted, data_url, render_with_download
from feedhub.web.jobs import answer_in_worker, slow_request
from feedhub.web.operations import FETCHING, JSON, operation
from feedhub.web.parameters import Address, Decoding
from feedhub.web.previews import UNLISTED
from feedhub.web.problems import wants_page
from feedhub.web.remote_feeds import current_caller, refuse_loops, validation_client

_FORM = "validate/form.html"

blueprint = Blueprint("validate", __name__)


class Inspecting(Address, Decoding):
    pass


class Finding(BaseModel, from_attributes=True):
    code: str = Field(description="Stable. `/validate/rules/CODE` explains it.")
    severity: Severity
    message: str
    fix: str
    path: str = Field(description="An XPath for XML, a JSON Pointer for JSON Feed, or `/` for the whole document.")
    line: int = Field(ge=1)
    column: int = Field(ge=1, description="In characters.")
    count: int = Field(ge=1, description="How often the document has this fault. Only the first three are listed.")


class ValidationReport(BaseModel, from_attributes=True):
    valid: bool = Field(description="Whether no finding is an error.")
    format: str | None = Field(description="A value of `to`; null for what is no feed or is broken beyond mending.")
    dialect: str | None = Field(description="For people, such as `RSS 0.91`.")
    findings: list[Finding]


class Repair(NamedTuple):
    """The document converted to its own format, with the errors that remain; or why it cannot be."""

    filename: str = ""
    download: str = ""
    errors: Sequence[validation.Finding] = ()
    refusal: str = ""


@operation(blueprint, "POST", "/validate", media_type=["text/html"], example=EXAMPLE_FEED, form=_FORM)
def validate(query: Decoding, body: Posted) -> ValidationReport | Response:
    """Validate a document. The status is 200 for an invalid one too, and for one that is no feed."""
    encoding = body.encoding(query.encoding)
    return _respond(validation.validate(body.data, encoding=encoding, charset=body.charset), body, encoding)


@operation(blueprint, "GET", "/validate", media_type=["text/html"], problems=FETCHING, form=_FORM)
def validate_url(query: Inspecting) -> ValidationReport | Response:
    """Fetch a feed, and validate it and its server's answers."""
    refuse_loops()
    with slow_request():
        visited = visit(validation_client(), query.url, current_caller())
        response = answer_in_worker(_inspect, visited, query, size=len(visited.fetched.body))
    response.headers.update({**UNLISTED, "Cache-Control": "no-store"})
    return response


def _inspect(visited: Visit, query: Inspecting) -> Response:
    report, url, data = inspect(visited, query.encoding)
    return _respond(report, Posted(data, visited.fetched.charset), query.encoding, url)


def _respond(report: Report, posted: Posted, encoding: str | None, url: str | None = None) -> Response:
    if wants_page():
        repair = _repair(posted, report.format, encoding, url) if report.format and report.findings else None
        shown = {"report": report, "filename": posted.filename or url, "repair": repair}
        response = make_response(render_with_download("validate/report.html", rules=RULES, excerpt=excerpt, **shown))
    else:
        response = Response(ValidationReport.model_validate(report).model_dump_json(), mimetype=JSON)
    response.vary.add("Accept")
    return response


def _repair(posted: Posted, to: str, encoding: str | None, url: str | None) -> Repair:
    try:
        body = convert(posted.data, to, base=url, encoding=encoding, charset=posted.charset).body
        errors = validation.validate(body).having("error")
    except DocumentError as error:
        return Repair(refusal=str(error))
    return Repair(f"{PurePath(posted.filename or 'feed').stem}-repaired.{FORMATS[to].suffix}", data_url(body), errors)
