"""The routes that need no token. They also serve browsers and take any document, so no annotation describes them."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from feedhub.formats import FORMATS, Format
from feedhub.publishing.addresses import FORMATS_BY_SUFFIX
from feedhub.web.openapi import queries
from feedhub.web.openapi.answers import ConversionReport, Discovery, ValidationReport
from feedhub.web.openapi.route import EXAMPLE_FEED, JSON, Route

TOOLS, FEEDS, SERVER = "Tools", "Feeds", "Server"


def _documents(formats: Iterable[Format]) -> dict[str, None]:
    return dict.fromkeys(row.media_type for row in formats)


_PAGE = {"text/html": None}
_CONVERTED = {**_documents(FORMATS.values()), JSON: TypeAdapter(ConversionReport), **_PAGE}
_VALIDATED = {JSON: TypeAdapter(ValidationReport), **_PAGE}
_FEED, _LIST = _documents(FORMATS_BY_SUFFIX.values()), _documents([FORMATS["opml"]])
_FETCHING = (400, 403, 413, 422, 429, 502, 503, 504, 508)
_FORM = "Without `url`, this address is a form for browsers."

# By endpoint.
ROUTES = {
    "convert.convert_posted": Route(
        name="convert",
        section=TOOLS,
        text="Convert a feed or a subscription list. Converting to the same format repairs it.",
        query=queries.Converting,
        body=bytes,
        example=EXAMPLE_FEED,
        answers=_CONVERTED,
        headers=["Feedhub-Notes"],
        problems=(400, 413, 422, 503),
    ),
    "convert.form": Route(
        name="convert_url",
        section=TOOLS,
        text=f"Fetch, merge, filter and convert feeds. A reader can subscribe to this address. {_FORM}",
        query=queries.Subscribing,
        answers=_CONVERTED,
        headers=["Feedhub-Notes", "ETag"],
        problems=_FETCHING,
    ),
    "validate.check": Route(
        name="validate",
        section=TOOLS,
        text="Validate a document. The status is 200 for an invalid one too, and for one that is no feed.",
        query=queries.Encoding,
        body=bytes,
        example=EXAMPLE_FEED,
        answers=_VALIDATED,
        problems=(400, 413, 503),
    ),
    "validate.form": Route(
        name="validate_url",
        section=TOOLS,
        text=f"Fetch a feed, and validate it and its server's answers. {_FORM}",
        query=queries.Inspecting,
        answers=_VALIDATED,
        problems=_FETCHING,
    ),
    "by_url.discover": Route(
        name="discover",
        section=TOOLS,
        text="List the feeds that a page or its site offers.",
        query=queries.Discovering,
        answers={JSON: TypeAdapter(Discovery), **_PAGE},
        problems=_FETCHING,
    ),
    "by_url.preview": Route(
        name="preview",
        section=TOOLS,
        text=f"Show a feed as a readable page. {_FORM}",
        query=queries.Selecting,
        answers=_PAGE,
        headers=["ETag"],
        problems=_FETCHING,
    ),
    "feeds.feed": Route(
        name="get_feed",
        section=FEEDS,
        text="The newest posts, of the site or of one category.",
        query=queries.Paging,
        answers=_FEED,
        headers=["ETag", "Last-Modified"],
        problems=(404, 503),
    ),
    "latest.feed": Route(
        name="get_latest",
        section=FEEDS,
        text="The latest headline and link from each source.",
        answers=_FEED,
        headers=["ETag"],
        problems=(404, 503),
    ),
    "feeds.opml": Route(
        name="list_public_feeds",
        section=FEEDS,
        text="The site's own feeds, as OPML.",
        answers=_LIST,
        headers=["ETag"],
        problems=(503,),
    ),
    "sources.opml": Route(
        name="list_public_sources",
        section=FEEDS,
        text="The sources that the owner has listed, as OPML.",
        answers=_LIST,
        headers=["ETag"],
        problems=(503,),
    ),
    "openapi.document": Route(
        name="get_description",
        section=SERVER,
        text="This description, as OpenAPI 3.1.",
        answers={JSON: TypeAdapter(dict[str, object])},
        headers=["ETag"],
    ),
}
