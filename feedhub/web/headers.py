"""The headers that tell a browser what it may run, and what other sites' scripts may read."""

import re

from flask import Flask, Response, request

PAGE_POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
# Publishers' images redirect from one host to another, so no list of hosts would do.
WITH_CARD_IMAGES = {"Content-Security-Policy": PAGE_POLICY.replace("img-src 'self'", "img-src 'self' https: http:")}
WITH_POST_MEDIA = {name: f"{policy}; media-src https: http:" for name, policy in WITH_CARD_IMAGES.items()}
# A feed can hold XHTML with scripts, which a browser would run on our origin.
DOCUMENT_POLICY = "default-src 'none'; sandbox"

# By path, so that a 404 or a 405 can be read too. None of these takes a cookie or a token.
_OPEN_TO_ANY_ORIGIN = re.compile(
    r"/(?:convert|validate|discover|openapi\.json|(?:myPublicFeeds|sources)\.opml"
    r"|(?:latest|(?:categories/[^/]++/)?feed)\.\w++)"
)
# The same whatever the request's Origin, since caches replay them to everyone.
SHARING = (
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "ETag, Feedhub-Notes, Retry-After"),
)
_PREFLIGHT = (
    ("Access-Control-Allow-Methods", "GET, HEAD, POST"),
    ("Access-Control-Allow-Headers", "Content-Type, If-Modified-Since, If-None-Match"),
    ("Access-Control-Max-Age", "86400"),
)


def init_app(app: Flask) -> None:
    app.after_request(_protect)
    app.after_request(_share)


def _protect(response: Response) -> Response:
    if "Content-Security-Policy" not in response.headers:
        policy = PAGE_POLICY if response.mimetype == "text/html" else DOCUMENT_POLICY
        response.headers.add("Content-Security-Policy", policy)
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _share(response: Response) -> Response:
    if _OPEN_TO_ANY_ORIGIN.fullmatch(request.path):
        response.headers.extend(SHARING + _PREFLIGHT if request.method == "OPTIONS" else SHARING)
    return response
