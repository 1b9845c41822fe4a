"""Taking a document out of a request, however it was sent."""

from base64 import b64decode, b64encode
from collections.abc import Container
from dataclasses import dataclass

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from feedhub.errors import DocumentError, UsageError
from feedhub.syntax.limits import too_large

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
