"""Making a view's answer: a document, JSON, or a page with a download or a preview."""

from base64 import b64encode

from flask import Response, make_response, render_template, stream_template
from markupsafe import Markup
from pydantic import BaseModel
from pydantic_core import to_json

from feedhub.conversion import Conversion
from feedhub.formats import FORMATS
from feedhub.model import Feed
from feedhub.publishing.addresses import FORMATS_BY_SUFFIX
from feedhub.web.headers import PREVIEW_POLICY, UNLISTED

HTML, JSON = "text/html", "application/json"
FEED_TYPES, OPML_TYPES = [row.media_type for row in FORMATS_BY_SUFFIX.values()], [FORMATS["opml"].media_type]
# The part of a route that names a feed's format.
SUFFIX = f"<any({','.join(FORMATS_BY_SUFFIX)}):suffix>"


def document_response(written: Conversion) -> Response:
    return Response(written.body, content_type=f"{written.media_type}; charset=utf-8")


def json_response(model: type[BaseModel], value: object) -> Response:
    """Send the attributes of `value` that `model` declares."""
    return Response(to_json(model.model_validate(value, from_attributes=True)), mimetype=JSON)


def data_url(body: bytes) -> Markup:
    """Return a download link that holds the document itself, so that the server keeps nothing."""
    return Markup(b"data:application/octet-stream;base64," + b64encode(body), "ascii")


def render_with_download(template: str, **context: object) -> Response:
    """Render piece by piece, since one emoji in a page would make its `data_url` take four bytes a character."""
    return Response(b"".join(map(str.encode, stream_template(template, **context))))


def render_preview(template: str, feed: Feed, feed_url: str, **values: object) -> Response:
    """Show a stranger's feed as a page that loads nothing from elsewhere, and is not indexed."""
    page = render_template(template, preview=feed, feed_url=feed_url, **values)
    return make_response(page, {**UNLISTED, "Content-Security-Policy": PREVIEW_POLICY})
