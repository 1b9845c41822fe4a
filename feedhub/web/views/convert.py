"""`/convert`"""

from pathlib import PurePath

from flask import Blueprint, Response, make_response, request
from pydantic_core import to_json

from feedhub.conversion import Conversion, convert, write
from feedhub.errors import FeedhubError
from feedhub.formats import FORMATS, format_named
from feedhub.merging.relaying import make_ours
from feedhub.model import Feed, Link, SubscriptionList
from feedhub.notes import Notes
from feedhub.remote.upstream import MIN_INTERVAL
from feedhub.web.documents import Posted, data_url, from_form, option, posted_document, render_with_download, switch
from feedhub.web.problems import wants_page
from feedhub.web.queries import answer_query, subscription_url
from feedhub.web.relay import refuse_loops

blueprint = Blueprint("convert", __name__)


@blueprint.get("/convert")
def form() -> Response:
    if "url" not in request.args:
        return make_response(_page())
    refuse_loops(may_be_validated=True)
    format_named(request.args.get("to"))  # before anything is fetched
    return answer_query(_relayed)


def _relayed(content: Feed | SubscriptionList, notes: Notes) -> Response:
    target = format_named(option("to"))
    if isinstance(content, Feed):
        make_ours(content, Link(subscription_url(), "self", target.media_type), notes)
    response = respond(write(content, target.name, notes))
    response.cache_control.max_age = int(MIN_INTERVAL.total_seconds())
    return response


@blueprint.post("/convert")
def convert_posted() -> Response:
    posted = posted_document()
    if from_form() and wants_page() and not switch("report"):
        return _result_page(posted)
    return respond(_convert(posted))


def respond(result: Conversion) -> Response:
    if switch("report"):
        # Straight from the bytes, which as text could take four times the memory.
        report = to_json({"body": result.body, "media_type": result.media_type, "notes": result.notes})
        response = Response(report, mimetype="application/json")
    else:
        response = Response(result.body, content_type=f"{result.media_type}; charset=utf-8")
    response.headers["Feedhub-Notes"] = str(len(result.notes))
    return response


def _convert(posted: Posted) -> Conversion:
    return convert(posted.data, option("to") or "", base=option("base"), encoding=posted.encoding)


def _result_page(posted: Posted) -> Response:
    try:
        result = _convert(posted)
    except FeedhubError as error:
        return make_response(_page(error=error), error.status)
    filename = f"{PurePath(posted.filename or 'feed').stem}.{FORMATS[result.format].suffix}"
    return make_response(_page(result=result, filename=filename, download=data_url(result.body)))


def _page(**context: object) -> bytes:
    return render_with_download("convert/page.html", formats=FORMATS, option=option, **context)
