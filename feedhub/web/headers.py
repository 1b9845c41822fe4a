"""The headers that keep a browser from running what it should only show."""

from flask import Flask, Response

PAGE_POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
# Publishers' images redirect from one host to another, so no list of hosts would do.
WITH_CARD_IMAGES = {"Content-Security-Policy": PAGE_POLICY.replace("img-src 'self'", "img-src 'self' https: http:")}
WITH_POST_MEDIA = {name: f"{policy}; media-src https: http:" for name, policy in WITH_CARD_IMAGES.items()}
# A feed can hold XHTML with scripts, which a browser would run on our origin.
DOCUMENT_POLICY = "default-src 'none'; sandbox"


def init_app(app: Flask) -> None:
    app.after_request(_protect)


def _protect(response: Response) -> Response:
    if "Content-Security-Policy" not in response.headers:
        policy = PAGE_POLICY if response.mimetype == "text/html" else DOCUMENT_POLICY
        response.headers.add("Content-Security-Policy", policy)
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
