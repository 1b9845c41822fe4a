"""The headers that tell a browser what it may run, and what other sites' scripts may read."""

import re

from flask import Response, request

PREVIEW_POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
# Publishers' images redirect from one host to another, so no list of hosts would do.
PAGE_POLICY = PREVIEW_POLICY.replace("img-src 'self'", "img-src 'self' https: http:")
WITH_POST_MEDIA = {"Content-Security-Policy": f"{PAGE_POLICY}; media-src https: http:"}
UNLISTED = {"X-Robots-Tag": "noindex, nofollow", "Referrer-Policy": "no-referrer"}
# A feed can hold XHTML with scripts, which a browser would run on our origin.
DOCUMENT_POLICY = "default-src 'none'; sandbox"

# By path, so that a 404 or a 405 can be read too. None of these takes a cookie or a token.
_OPEN_TO_ANY_ORIGIN = re.compile(
    r"/(?:convert|validate|fix|discover|openapi\.json|(?:myPublicFeeds|sources)\.opml"
    r"|(?:latest|(?:categories/[^/]++/)?feed)\.\w++)"
)
SHARING = (
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "ETag, Feedhub-Fixed, Feedhub-Notes, Feedhub-Remaining, Link, Retry-After"),
)
_PREFLIGHT = (
    ("Access-Control-Allow-Methods", "GET, HEAD, POST"),
    ("Access-Control-Allow-Headers", "Content-Type, If-Modified-Since, If-None-Match"),
    ("Access-Control-Max-Age", "86400"),
)


def add_headers(response: Response) -> Response:
    added = [("X-Content-Type-Options", "nosniff")]
    if "Content-Security-Policy" not in response.headers:
        added.append(("Content-Security-Policy", PAGE_POLICY if response.mimetype == "text/html" else DOCUMENT_POLICY))
    if _OPEN_TO_ANY_ORIGIN.fullmatch(request.path):
        added += SHARING + _PREFLIGHT if request.method == "OPTIONS" else SHARING
    response.headers.extend(added)
    return response
