"""`/convert`, and the page that builds a subscription's address."""

from pathlib import PurePath

from flask import Response
from pydantic import BaseModel, Field

from feedhub import conversion
from feedhub.fetch.answers import MIN_FRESH
from feedhub.formats import FORMATS
from feedhub.merging.merge import combine
from feedhub.merging.relaying import make_ours
from feedhub.merging.source import Source
from feedhub.model import Feed, Link
from feedhub.notes import Note, Notes
from feedhub.web.documents import Posted, from_form
from feedhub.web.operations import FETCHING, operation, page
from feedhub.web.parameters import Converting, Merging, Subscribing
from feedhub.web.problems import wants_page
from feedhub.web.remote_feeds import answer_query, subscription_url
from feedhub.web.responses import (
    FEED_TYPES,
    HTML,
    OPML_TYPES,
    document_response,
    json_response,
    render_preview,
    render_with_download,
)

_ANSWERS = [*FEED_TYPES, *OPML_TYPES, HTML]
_FORM = "convert/page.html"


class ConversionReport(BaseModel):
    # Bytes, which as text could take four times the memory.
    body: bytes = Field(description="The converted document.", json_schema_extra={"format": "string"})
    media_type: str
    notes: list[Note] = Field(description="What was repaired, derived or dropped.")


@operation("POST", "/convert", media_types=_ANSWERS, headers=["Feedhub-Notes"], form=_FORM)
def convert(query: Converting, body: Posted) -> ConversionReport | Response:
    """Convert and filter a feed, or convert a subscription list. Converting to the same format repairs it."""
    source = Source("the document", body.data, query.base, body.charset, body.encoding(query.encoding))
    result = _convert([source], query)
    if query.report or not (from_form() and wants_page()):
        return _respond(result, query)
    filename = f"{PurePath(body.filename or 'feed').stem}.{FORMATS[result.format].suffix}"
    return render_with_download(_FORM, result=result, filename=filename)


@operation("GET", "/convert", media_types=_ANSWERS, problems=FETCHING, headers=["Feedhub-Notes", "ETag"], form=_FORM)
def convert_url(query: Subscribing) -> ConversionReport | Response:
    """Fetch, merge, filter and convert feeds. A reader can subscribe to this address."""
    return answer_query(query, _subscription)


@page("/convert/link", form="convert/link.html")
def link(query: Merging) -> Response:
    return answer_query(query, _link_page, page=True)


def _convert(sources: list[Source], query: Converting, own_url: str = "") -> conversion.Conversion:
    content = combine(sources, query.selection(), notes := Notes())
    if own_url and isinstance(content, Feed):
        make_ours(content, Link(own_url, "self", FORMATS[query.to].media_type), notes)
    return conversion.write_as_is(content, query.to, notes, plain=query.plain, self_url=query.self_url, consume=True)


def _subscription(sources: list[Source], query: Subscribing) -> Response:
    response = _respond(_convert(sources, query, subscription_url()), query)
    response.cache_control.max_age = MIN_FRESH
    return response


def _respond(result: conversion.Conversion, query: Converting) -> Response:
    response = json_response(ConversionReport, result) if query.report else document_response(result)
    response.headers["Feedhub-Notes"] = str(len(result.notes))
    return response


def _link_page(sources: list[Source], query: Merging) -> Response:
    feed = conversion.as_feed(combine(sources, query.selection(), notes := Notes()))
    address = subscription_url(passwords=True)  # the reader needs them
    return render_preview("convert/link.html", feed, address, notes=list(notes))
