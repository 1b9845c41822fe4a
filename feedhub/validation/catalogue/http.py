"""What only the response that carries a feed can show."""

from feedhub.validation.catalogue.rule import PROFILE, RESPONSE, Example, Rule, Spec

_HTTP = Spec("RFC 9110", "https://www.rfc-editor.org/rfc/rfc9110")
_XML_TYPES = Spec("RFC 7303", "https://www.rfc-editor.org/rfc/rfc7303")

RULES = (
    Rule(
        "wrong-media-type",
        "warning",
        title="The feed is served as something else",
        message="The response's Content-Type is {value}, which is not a type for this feed.",
        why="Browsers show or download the feed as the wrong thing, and strict readers refuse it.",
        fix="Send the format's own media type, or application/xml.",
        spec=_HTTP,
        example=Example(RESPONSE, "Content-Type: text/html", "Content-Type: application/rss+xml"),
    ),
    Rule(
        "charset-mismatch",
        "warning",
        title="The response's charset contradicts the document",
        message="The response's charset is {value}, but the document is in {expected}.",
        why="Some readers believe the response and others the document, so one group garbles the text.",
        fix="Name the document's encoding in Content-Type, or leave the charset out.",
        spec=_XML_TYPES,
        example=Example(
            RESPONSE,
            "Content-Type: application/xml; charset=iso-8859-1",
            "Content-Type: application/xml; charset=utf-8",
        ),
    ),
    Rule(
        "no-cache-validator",
        "warning",
        title="Readers cannot ask whether the feed has changed",
        message="The response has neither an ETag nor a Last-Modified header.",
        why="Every subscriber has to download the whole feed at every poll.",
        fix="Send an ETag or a Last-Modified header, and answer 304 when it comes back.",
        spec=_HTTP,
        example=Example(RESPONSE, "", 'ETag: "v1"'),
    ),
    Rule(
        "conditional-request-ignored",
        "warning",
        title="The server ignores its own validators",
        message="Asked again with its own {expected}, the server sent the unchanged feed instead of a 304.",
        why="Every subscriber downloads the whole feed at every poll, though they ask not to.",
        fix="Answer If-None-Match and If-Modified-Since with 304 while the feed is unchanged.",
        spec=_HTTP,
        example=Example(
            RESPONSE, "200 OK, to a request with If-None-Match", "304 Not Modified, to a request with If-None-Match"
        ),
    ),
    Rule(
        "moved-permanently",
        "warning",
        title="The address redirects permanently",
        message="The feed has moved permanently to {value}.",
        why="Readers that keep the old address make two requests at every poll, and depend on the redirect.",
        fix="Link to the new address.",
        spec=_HTTP,
        example=Example(RESPONSE, "301 Moved Permanently", "200 OK"),
    ),
    Rule(
        "self-link-elsewhere",
        "warning",
        title="The self link is not the feed's address",
        message="The self link is {value}, but the feed is at {expected}.",
        why="Readers and WebSub hubs take the self link for the address to subscribe to.",
        fix="Make the self link the address at which the feed is served.",
        spec=PROFILE.at("namespace-elements-atom-link"),
        example=Example(
            RESPONSE,
            '<atom:link rel="self" href="https://example.com/old.xml"/>',
            '<atom:link rel="self" href="https://example.com/feed.xml"/>',
        ),
    ),
)
