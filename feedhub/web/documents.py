"""Documents in requests and answers: taking one out however it was sent, and sending one."""

from base64 import b64decode, b64encode
from collections.abc import Container
from dataclasses import dataclass

from flask import Response, request, stream_template
from markupsafe import Markup
from pydantic import BaseModel
from pydantic_core import to_json
from werkzeug.exceptions import RequestEntityTooLarge

from feedhub.conversion import Conversion
from feedhub.errors import DocumentError, UsageError
from feedhub.formats import FORMATS
from feedhub.publishing.addresses import FORMATS_BY_SUFFIX
from feedhub.syntax.limits import too_large

HTML, JSON = "text/html", "application/json"
FEED_TYPES, OPML_TYPES = [row.media_type for row in FORMATS_BY_SUFFIX.values()], [FORMATS["opml"].media_type]
# The part of a route that names a feed's format.
SUFFIX = f"<any({','.join(FORMATS_BY_SUFFIX)}):suffix>"
# A form shows a document of up to this size again. Browsers crawl with more in a field.
MAX_KEPT_BYTES = 2_000_000
# For the API's description.
EXAMPLE_FEED = (
    '<rss version="2.0"><channel><title>Garden Notes</title><link>https://example.com/</link>'
    "<description>From the beds</description><item><title>Roses</title><link>https://example.com/1</link></item>"
    "</channel></rss>"
)
EXAMPLE_LIST = (
    '<opml version="2.0"><head/><body><outline text="Bench Notes" xmlUrl="https://example.org/feed.xml"/></body></opml>'
)

# A browser cannot fill a file field again, so the form carries the last upload in these.
_KEPT, _KEPT_NAME = "kept", "kept_name"


@dataclass(slots=True)
class Posted:
    data: bytes
    charset: str | None = None  # from its Content-Type
    filename: str | None = None
    is_pasted: bool = False

    def encoding(self, chosen: str | None) -> str | None:
        """Return the encoding that overrides the label. The browser has decoded pasted text already."""
        return "utf-8" if self.is_pasted else chosen


def from_form() -> bool:
    """Tell whether the body is a multipart form. Any other body is a document, which `request.form` would mangle."""
    return request.method == "POST" and request.mimetype == "multipart/form-data"


def typed(name: str) -> list[str]:
    """Return a parameter's values that are not blank: from the query, else from a multipart form."""
    values = request.args.getlist(name) or (request.form.getlist(name) if from_form() else [])
    return [value.strip() for value in values if value.strip()]


def posted_document(options: Container[str] = ()) -> Posted:
    """Return an upload, or a pasted field of any name but the `options`; otherwise the body itself."""
    try:
        if not from_form():
            return Posted(request.get_data(), request.mimetype_params.get("charset"))
        if not request.files and not request.form:
            raise UsageError("The multipart body has no parts. Check its boundary, or send the document as the body.")
    except RequestEntityTooLarge:
        raise too_large() from None
    texts = (text for name, text in request.form.items() if name not in options and name not in (_KEPT, _KEPT_NAME))
    pasted = max(texts, key=len, default="")
    return _upload() or (None if pasted.strip() else _kept_upload()) or Posted(pasted.encode(), is_pasted=True)


def _upload() -> Posted | None:
    for upload in request.files.values():
        upload.seek(0)
        if data := upload.read():
            return Posted(data, upload.mimetype_params.get("charset"), upload.filename)
    return None


def _kept_upload() -> Posted | None:
    if not (name := request.form.get(_KEPT_NAME)):
        return None
    try:
        return Posted(b64decode(request.form[_KEPT]), filename=name)
    except (KeyError, ValueError):
        raise DocumentError(f"{name} is too large for the form to keep. Choose the file again.") from None


def last_document() -> dict[str, str]:
    """Return what a form needs to send the present request's document again: `text`, or the upload's hidden fields."""
    if not from_form():
        return {}
    text = request.form.get("text", "")
    if upload := _upload():
        kept = {_KEPT: b64encode(upload.data).decode()} if len(upload.data) <= MAX_KEPT_BYTES else {}
        return {_KEPT_NAME: upload.filename or "The file", **kept}
    if text.strip():
        return {"text": text} if len(text) <= MAX_KEPT_BYTES else {}
    return {name: request.form[name] for name in (_KEPT, _KEPT_NAME) if name in request.form}


def data_url(body: bytes) -> Markup:
    """Return a download link that holds the document itself, so that the server keeps nothing."""
    return Markup(b"data:application/octet-stream;base64," + b64encode(body), "ascii")


def render_with_download(template: str, **context: object) -> Response:
    """Render piece by piece, since one emoji in a page would make its `data_url` take four bytes a character."""
    return Response(b"".join(map(str.encode, stream_template(template, **context))))


def document_response(written: Conversion) -> Response:
    return Response(written.body, content_type=f"{written.media_type}; charset=utf-8")


def json_response(model: type[BaseModel], value: object) -> Response:
    """Send the attributes of `value` that `model` declares."""
    return Response(to_json(model.model_validate(value, from_attributes=True)), mimetype=JSON)
