"""`/convert`, and the page that builds a subscription's address."""

from pathlib import PurePath

from flask import Blueprint, Response, make_response, render_template
from pydantic import BaseModel, Field
from pydantic_core import to_json

from feedhub import conversion
from feedhub.conversion import Conversion
from feedhub.fetch.answers import MIN_FRESH
from feedhub.formats import FORMATS
from feedhub.merging.merge import combine
from feedhub.merging.relaying import make_ours
from feedhub.merging.source import Source
from feedhub.model import Feed, Link, SubscriptionList
from feedhub.notes import Note, Notes
from feedhub.web.documents import EXAMPLE_FEED, Posted, data_url, from_form, render_with_download
from feedhub.web.operations import FETCHING, JSON, operation
from feedhub.web.parameters import Converting, Merging, Subscribing
from feedhub.web.previews import PREVIEW_HEADERS, preview_of
from feedhub.web.problems import wants_page
from feedhub.web.remote_feeds import answer_query, refuse_loops, subscription_url

_ANSWERS = [*(row.media_type for row in FORMATS.values()), "text/html"]
_FORM = "convert/page.html"

blueprint = Blueprint("convert", __name__)
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(formats=FORMATS))


class ConversionReport(BaseModel, from_attributes=True):
    # Bytes, which as text could take four times the memory.
    body: bytes = Field(description="The converted document.", json_schema_extra={"format": "string"})
    media_type: str
    notes: list[Note] = Field(description="What was repaired, derived or dropped.")


@operation(
    blueprint, "POST", "/convert", media_type=_ANSWERS, headers=["Feedhub-Notes"], example=EXAMPLE_FEED, form=_FORM
)
def convert(query: Converting, body: Posted) -> ConversionReport | Response:
    """Convert and filter a feed, or convert a subscription list. Converting to the same format repairs it."""
    result = _convert(query, body)
    if query.report or not (from_form() and wants_page()):
        return _respond(result, query)
    filename = f"{PurePath(body.filename or 'feed').stem}.{FORMATS[result.format].suffix}"
    return make_response(render_with_download(_FORM, result=result, filename=filename, download=data_url(result.body)))


@operation(
    blueprint, "GET", "/convert", media_type=_ANSWERS, problems=FETCHING, headers=["Feedhub-Notes", "ETag"], form=_FORM
)
def convert_url(query: Subscribing) -> ConversionReport | Response:
    """Fetch, merge, filter and convert feeds. A reader can subscribe to this address."""
    refuse_loops(may_be_validated=True)
    return answer_query(query, _subscription)


@operation(blueprint, "GET", "/convert/link", form="convert/link.html", listed=False)
def link(query: Merging) -> Response:
    refuse_loops()
    return answer_query(query, _link_page, page=True)


def _convert(query: Converting, body: Posted) -> Conversion:
    source = Source("the document", body.data, query.base, body.charset, body.encoding(query.encoding))
    notes = Notes()
    content = combine([source], query.selection(), notes)
    return conversion.write_as_is(content, query.to, notes, plain=query.plain, self_url=query.self_url, consume=True)


def _subscription(content: Feed | SubscriptionList, notes: Notes, query: Subscribing, root: str) -> Response:
    if isinstance(content, Feed):
        make_ours(content, Link(subscription_url(root), "self", FORMATS[query.to].media_type), notes)
    result = conversion.write_as_is(content, query.to, notes, plain=query.plain, self_url=query.self_url, consume=True)
    response = _respond(result, query)
    response.cache_control.max_age = int(MIN_FRESH.total_seconds())
    return response


def _respond(result: Conversion, query: Converting) -> Response:
    if query.report:
        response = Response(to_json(ConversionReport.model_validate(result)), mimetype=JSON)
    else:
        response = Response(result.body, content_type=f"{result.media_type}; charset=utf-8")
    response.headers["Feedhub-Notes"] = str(len(result.notes))
    return response


def _link_page(content: Feed | SubscriptionList, notes: Notes, _query: Merging, root: str) -> Response:
    address = subscription_url(root, passwords=True)  # the reader needs them
    shown = {"preview": preview_of(conversion.as_feed(content)), "feed_url": address, "notes": list(notes)}
    return make_response(render_template("convert/link.html", **shown), PREVIEW_HEADERS)
