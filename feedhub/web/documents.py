"""Taking the document out of a request, however it was sent."""

from base64 import b64encode
from dataclasses import dataclass

from flask import Flask, request, stream_template
from werkzeug.exceptions import RequestEntityTooLarge

from feedhub.errors import UsageError
from feedhub.settings import max_document_bytes
from feedhub.syntax.limits import too_large

_MULTIPART_OVERHEAD = 64 * 1024
_OPTIONS = {"to", "base", "encoding", "report", "url"}


@dataclass(slots=True)
class Posted:
    data: bytes
    encoding: str | None
    filename: str | None = None
    url: str | None = None  # where it was fetched instead


def init_app(app: Flask) -> None:
    # A little past the limit, which the parser then checks exactly.
    app.config["MAX_CONTENT_LENGTH"] = app.config["MAX_FORM_MEMORY_SIZE"] = max_document_bytes() + _MULTIPART_OVERHEAD


def from_form() -> bool:
    return request.mimetype == "multipart/form-data"


def option(name: str) -> str | None:
    """From the query, else from a multipart form. Any other body is a document, which `request.form` would mangle."""
    return (request.args.get(name) or (request.form.get(name) if from_form() else None) or "").strip() or None


def switch(name: str) -> bool:
    return (option(name) or "").lower() in ("1", "true", "yes", "on")


def posted_document() -> Posted:
    """An upload or a pasted field of any name; otherwise the body itself, whatever its Content-Type."""
    if not from_form():
        return Posted(request.get_data(), option("encoding"))
    try:
        for upload in request.files.values():
            if data := upload.read():
                return Posted(data, option("encoding"), upload.filename)
        if not request.files and not request.form:
            raise UsageError("The multipart body has no parts. Check its boundary, or send the document as the body.")
        pasted = max((text for name, text in request.form.items() if name not in _OPTIONS), key=len, default="")
    except RequestEntityTooLarge:
        raise too_large() from None
    # The browser has decoded pasted text already, so the label in it no longer applies.
    return Posted(pasted.encode(), "utf-8")


def data_url(body: bytes) -> str:
    """A download link that holds the document itself, so that the server keeps nothing."""
    return "data:application/octet-stream;base64," + b64encode(body).decode()


def render_with_download(template: str, **context: object) -> bytes:
    """Piece by piece, since one emoji in a page would make its `data_url` take four bytes for each character."""
    return b"".join(map(str.encode, stream_template(template, **context)))
