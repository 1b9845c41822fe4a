"""`/discover` and `/preview`."""

from flask import Response, make_response, render_template
from pydantic import BaseModel

from feedhub.conversion import as_feed
from feedhub.fetch.urls import from_typed
from feedhub.merging.merge import combine
from feedhub.merging.source import Source
from feedhub.notes import Notes
from feedhub.remote import discovery
from feedhub.remote.fetcher import Fetcher
from feedhub.syntax.urls import without_credentials
from feedhub.web.context import service
from feedhub.web.headers import UNLISTED
from feedhub.web.jobs import slow_request
from feedhub.web.operations import FETCHING, operation
from feedhub.web.parameters import Address, Merging
from feedhub.web.problems import wants_page
from feedhub.web.remote_feeds import answer_query, current_caller, refuse_loops, subscription_url
from feedhub.web.responses import HTML, render_preview


class Discovery(BaseModel):
    feeds: list[discovery.FoundFeed]


@operation("GET", "/discover", media_types=[HTML], problems=FETCHING, form="discover/page.html")
def discover(query: Address) -> Discovery | Response:
    """List the feeds that a page or its site offers."""
    refuse_loops()
    with slow_request():
        feeds = discovery.discover(service(Fetcher), query.url, current_caller())
    if wants_page():
        return make_response(render_template("discover/page.html", feeds=feeds), UNLISTED)
    return Discovery(feeds=feeds)


@operation("GET", "/preview", media_types=[HTML], problems=FETCHING, headers=["ETag"], form="preview/form.html")
def preview(query: Merging) -> Response:
    """Show a feed as a readable page."""
    return answer_query(query, _preview, page=True)


def _preview(sources: list[Source], query: Merging) -> Response:
    feed = as_feed(combine(sources, query.selection(), Notes()))
    # Unless the request changes the feed, a reader is better served by the source's own address.
    is_unchanged = len(query.url) == 1 and query.model_fields_set == {"url"} and feed.format is not None
    address = without_credentials(from_typed(query.url[0])) if is_unchanged else subscription_url()
    return render_preview("preview/page.html", feed, address)
