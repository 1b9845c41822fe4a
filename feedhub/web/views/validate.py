"""`/validate` and `/fix`: a report as JSON for programs and as a page for browsers, and the fixed document."""

from typing import Annotated, Any

from flask import Blueprint, Response, make_response
from pydantic import AfterValidator, BaseModel, Field
from werkzeug.http import dump_options_header

from feedhub import validation
from feedhub.errors import DocumentError, UsageError
from feedhub.formats import FORMATS
from feedhub.remote.inspection import Visit, inspect, visit
from feedhub.syntax.decoding import is_utf8
from feedhub.syntax.labels import declared_encoding
from feedhub.validation.catalogue.rule import Severity
from feedhub.validation.validator import known_codes
from feedhub.web.documents import EXAMPLE_FEED, Posted
from feedhub.web.jobs import answer_in_worker, slow_request
from feedhub.web.operations import FETCHING, JSON, operation
from feedhub.web.parameters import Address, BadParameter, Decoding
from feedhub.web.previews import UNLISTED
from feedhub.web.problems import wants_page
from feedhub.web.remote_feeds import current_caller, refuse_loops, validation_client
from feedhub.web.validation_page import render_report

_FORM = "validate/form.html"
_DOCUMENTS = [row.media_type for row in FORMATS.values()]
_COUNTS = ["Feedhub-Fixed", "Feedhub-Remaining"]

blueprint = Blueprint("validate", __name__)


def _codes(given: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return tuple(known_codes(given))
    except UsageError as error:
        raise BadParameter("ignore", str(error)) from None


class Listing(Decoding):
    ignore: Annotated[tuple[str, ...], AfterValidator(_codes)] = Field(
        default=(), description="A code to leave out. Repeat it, or put commas between.", examples=[["missing-guid"]]
    )
    every: bool = Field(default=False, alias="all", description="List every occurrence, not only the first three.")


class Inspecting(Address, Listing):
    pass


class Checking(Listing):
    base: str | None = Field(default=None, description="The feed's address, which relative URLs resolve against.")

    def options(self, body: Posted) -> dict[str, Any]:
        """Return the options of `validate` and `fix` for this document."""
        decoding = {"encoding": body.encoding(self.encoding), "charset": body.charset}
        return {"ignore": self.ignore, "every": self.every, "base": self.base, **decoding}


class Fixing(Checking):
    strict: bool = Field(default=False, description="Fix warnings too.")
    report: bool = Field(default=False, description="Answer with JSON that holds the document and the findings.")


class Finding(BaseModel, from_attributes=True):
    code: str = Field(description="Stable. `/validate/rules/CODE` explains it.")
    severity: Severity
    message: str
    fix: str
    path: str = Field(description="An XPath for XML, a JSON Pointer for JSON Feed, or `/` for the whole document.")
    line: int = Field(ge=1)
    column: int = Field(ge=1, description="In characters.")
    count: int = Field(ge=1, description="How often the document has this fault. Without `all`, three are listed.")


class ValidationReport(BaseModel, from_attributes=True):
    valid: bool = Field(description="Whether no finding is an error.")
    format: str | None = Field(description="A value of `to`; null for what is no feed or is broken beyond mending.")
    dialect: str | None = Field(description="For people, such as `RSS 0.91`.")
    findings: list[Finding]


class FixReport(BaseModel, from_attributes=True):
    text: str = Field(serialization_alias="body", description="The fixed document, decoded.")
    fixed: list[Finding] = Field(description="With their places in the original.")
    remaining: list[Finding] = Field(description="With their places in the fixed document.")


@operation(blueprint, "POST", "/validate", media_type=["text/html"], example=EXAMPLE_FEED, form=_FORM)
def validate(query: Checking, body: Posted) -> ValidationReport | Response:
    """Validate a document. The status is 200 for an invalid one too, and for one that is no feed."""
    options = query.options(body)
    return _respond(validation.validate(body.data, **options), body, options)


@operation(blueprint, "GET", "/validate", media_type=["text/html"], problems=FETCHING, form=_FORM)
def validate_url(query: Inspecting) -> ValidationReport | Response:
    """Fetch a feed, and validate it and its server's answers."""
    refuse_loops()
    with slow_request():
        visited = visit(validation_client(), query.url, current_caller())
        response = answer_in_worker(_inspect, visited, query, size=len(visited.fetched.body))
    response.headers.update({**UNLISTED, "Cache-Control": "no-store"})
    return response


@operation(blueprint, "POST", "/fix", media_type=_DOCUMENTS, headers=_COUNTS, example=EXAMPLE_FEED, form=_FORM)
def fix(query: Fixing, body: Posted) -> FixReport | Response:
    """Correct the errors that have one right answer. The answer is the document, with every other byte as it was."""
    result = validation.fix(body.data, strict=query.strict, **query.options(body))
    if result.report.format is None:
        raise _refusal(result.report)
    if query.report:
        response = Response(FixReport.model_validate(result).model_dump_json(by_alias=True), mimetype=JSON)
    else:
        # The document keeps its encoding, which the request's charset may be the only thing to name.
        is_unlabelled = body.charset and not declared_encoding(result.body) and not is_utf8(result.body)
        charset = {"charset": body.charset} if is_unlabelled else {}
        response = Response(
            result.body, content_type=dump_options_header(FORMATS[result.report.format].media_type, charset)
        )
    response.headers.update(zip(_COUNTS, (str(result.total_fixed), str(result.report.total("error"))), strict=True))
    return response


def _refusal(report: validation.Report) -> DocumentError:
    """Return the error for a document that has no format, so that no program takes it for a fixed feed."""
    causes = (one for one in report.findings if one.code in ("not-a-feed", "malformed"))
    cause = next(causes, None)
    return DocumentError(f"Nothing can be fixed. {cause.message} {cause.fix}" if cause else "Nothing can be fixed.")


def _inspect(visited: Visit, query: Inspecting) -> Response:
    report, url, data = inspect(visited, query.encoding, ignore=query.ignore, every=query.every)
    fetched = Posted(data, visited.fetched.charset)
    options = Checking(ignore=query.ignore, encoding=query.encoding, base=url).options(fetched)
    return _respond(report, fetched, options)


def _respond(report: validation.Report, posted: Posted, options: dict[str, Any]) -> Response:
    if wants_page():
        response = make_response(render_report(report, posted, options))
    else:
        response = Response(ValidationReport.model_validate(report).model_dump_json(), mimetype=JSON)
    response.vary.add("Accept")
    return response
