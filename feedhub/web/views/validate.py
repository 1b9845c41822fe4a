"""`/validate` and `/fix`: a report as JSON for programs and as a page for browsers, and the fixed document."""

from functools import partial
from typing import Annotated, Any

from flask import Response
from pydantic import AfterValidator, BaseModel, Field
from werkzeug.http import dump_options_header

from feedhub import validation
from feedhub.errors import DocumentError, UsageError
from feedhub.formats import FORMATS
from feedhub.remote.fetcher import Fetcher
from feedhub.remote.inspection import Visit, inspect, visit
from feedhub.syntax.decoding import is_utf8
from feedhub.syntax.labels import declared_encoding
from feedhub.validation.catalogue.rule import Severity
from feedhub.validation.validator import known_codes
from feedhub.web.context import service
from feedhub.web.documents import Posted
from feedhub.web.headers import UNLISTED
from feedhub.web.jobs import answer_in_worker, slow_request
from feedhub.web.operations import FETCHING, operation
from feedhub.web.parameters import Address, BadParameter, Decoding
from feedhub.web.problems import wants_page
from feedhub.web.remote_feeds import current_caller, refuse_loops
from feedhub.web.responses import FEED_TYPES, HTML, OPML_TYPES, json_response
from feedhub.web.validation_page import render_report

_FORM = "validate/form.html"
_COUNTS = ["Feedhub-Fixed", "Feedhub-Remaining"]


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

    def options(self, body: Posted, base: str | None) -> dict[str, Any]:
        """Return the options of `validate` and `fix` for this document."""
        decoding = {"encoding": body.encoding(self.encoding), "charset": body.charset}
        return {"ignore": self.ignore, "every": self.every, "base": base, **decoding}


class Inspecting(Address, Listing):
    pass


class Checking(Listing):
    base: str | None = Field(default=None, description="The feed's address, which relative URLs resolve against.")


class Fixing(Checking):
    strict: bool = Field(default=False, description="Fix warnings too.")
    report: bool = Field(default=False, description="Answer with JSON that holds the document and the findings.")


class Finding(BaseModel):
    code: str = Field(description="Stable. `/validate/rules/CODE` explains it.")
    severity: Severity
    message: str
    fix: str
    path: str = Field(description="An XPath for XML, a JSON Pointer for JSON Feed, or `/` for the whole document.")
    line: int = Field(ge=1)
    column: int = Field(ge=1, description="In characters.")
    count: int = Field(ge=1, description="How often the document has this fault. Without `all`, three are listed.")


class ValidationReport(BaseModel):
    valid: bool = Field(description="Whether no finding is an error.")
    format: str | None = Field(description="A value of `to`; null for what is no feed or is broken beyond mending.")
    dialect: str | None = Field(description="For people, such as `RSS 0.91`.")
    findings: list[Finding]


class FixReport(BaseModel):
    text: str = Field(serialization_alias="body", description="The fixed document, decoded.")
    fixed: list[Finding] = Field(description="With their places in the original.")
    remaining: list[Finding] = Field(description="With their places in the fixed document.")


@operation("POST", "/validate", media_types=[HTML], form=_FORM)
def validate(query: Checking, body: Posted) -> ValidationReport | Response:
    """Validate a document. The status is 200 for an invalid one too, and for one that is no feed."""
    options = query.options(body, query.base)
    return _respond(validation.validate(body.data, **options), body, options)


@operation("GET", "/validate", media_types=[HTML], problems=FETCHING, form=_FORM)
def validate_url(query: Inspecting) -> ValidationReport | Response:
    """Fetch a feed, and validate it and its server's answers."""
    refuse_loops()
    caller = current_caller()
    with slow_request():
        visited = visit(partial(service(Fetcher).get_uncached, caller), query.url, caller.run)
        response = answer_in_worker(partial(_inspect, visited, query), len(visited.fetched.body))
    response.headers.update({**UNLISTED, "Cache-Control": "no-store"})
    return response


@operation("POST", "/fix", media_types=FEED_TYPES + OPML_TYPES, headers=_COUNTS, form=_FORM)
def fix(query: Fixing, body: Posted) -> FixReport | Response:
    """Correct the errors that have one right answer. The answer is the document, with every other byte as it was."""
    result = validation.fix(body.data, strict=query.strict, **query.options(body, query.base))
    if result.report.format is None:
        # An error, so that no program takes the answer for a fixed feed.
        causes = (f" {one.message} {one.fix}" for one in result.remaining if one.code in ("not-a-feed", "malformed"))
        raise DocumentError(f"Nothing can be fixed.{next(causes, '')}")
    if query.report:
        response = json_response(FixReport, result)
    else:
        # The document keeps its encoding, which the request's charset may be the only thing to name.
        is_unlabelled = body.charset and not declared_encoding(result.body) and not is_utf8(result.body)
        charset = {"charset": body.charset} if is_unlabelled else {}
        response = Response(
            result.body, content_type=dump_options_header(FORMATS[result.report.format].media_type, charset)
        )
    response.headers.update(zip(_COUNTS, (str(result.total_fixed), str(result.report.total("error"))), strict=True))
    return response


def _inspect(visited: Visit, query: Inspecting) -> Response:
    fetched = Posted(visited.fetched.body, visited.fetched.charset)
    options = query.options(fetched, visited.fetched.base)
    return _respond(inspect(visited, **options), fetched, options)


def _respond(report: validation.Report, posted: Posted, options: dict[str, Any]) -> Response:
    response = render_report(report, posted, options) if wants_page() else json_response(ValidationReport, report)
    response.vary.add("Accept")
    return response
