"""`/validate`: a report as JSON for programs, and as a page for browsers."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from flask import Blueprint, Response, jsonify, make_response, render_template, request

from feedhub.conversion import convert
from feedhub.errors import DocumentError
from feedhub.formats import FORMATS
from feedhub.memory.turns import turn
from feedhub.remote.inspection import inspect, visit
from feedhub.validation import Finding, Report, validate
from feedhub.validation.catalogue import RULES
from feedhub.validation.excerpts import excerpt
from feedhub.web.bodies import spooled
from feedhub.web.documents import Posted, data_url, from_form, option, posted_document, render_with_download
from feedhub.web.previews import UNLISTED
from feedhub.web.problems import wants_page
from feedhub.web.relay import current_relay, refuse_loops

blueprint = Blueprint("validate", __name__)

# Browsers crawl with more than this in a text field.
_MAX_EDITABLE_BYTES = 1_000_000


class Repair(NamedTuple):
    """The document converted to its own format, with the errors that remain; or why it cannot be."""

    filename: str = ""
    download: str = ""
    errors: Sequence[Finding] = ()
    refusal: str = ""


@blueprint.get("/validate")
def form() -> Response:
    if "url" not in request.args:
        return make_response(render_template("validate/form.html"))
    refuse_loops()
    relay, encoding = current_relay(), option("encoding")
    with relay.upstream.room.seat():
        visited = visit(relay.inspector, option("url") or "", relay.quota)
    with turn(visited.fetched.held.size, relay.upstream.room.seat):
        report, url, data = inspect(visited, encoding)
        response = spooled(respond(report, Posted(data, encoding, url=url)))
    response.headers.update({**UNLISTED, "Cache-Control": "no-store"})
    return response


@blueprint.post("/validate")
def check() -> Response:
    posted = posted_document()
    return respond(validate(posted.data, encoding=posted.encoding), posted)


def respond(report: Report, posted: Posted) -> Response:
    response = make_response(_page(report, posted)) if wants_page() else jsonify(report.as_json())
    response.vary.add("Accept")
    return response


def _page(report: Report, posted: Posted) -> bytes:
    is_editable = from_form() and not posted.filename and len(posted.data) <= _MAX_EDITABLE_BYTES
    return render_with_download(
        "validate/report.html",
        report=report,
        filename=posted.filename or posted.url,
        pasted=posted.data.decode(errors="replace") if is_editable else "",
        repair=_repair(posted, report.format) if report.format and report.findings else None,
        rules=RULES,
        excerpt=excerpt,
    )


def _repair(posted: Posted, to: str) -> Repair:
    try:
        body = convert(posted.data, to, base=posted.url, encoding=posted.encoding).body
        errors = validate(body).having("error")
    except DocumentError as error:
        return Repair(refusal=str(error))
    return Repair(f"{PurePath(posted.filename or 'feed').stem}-repaired.{FORMATS[to].suffix}", data_url(body), errors)
