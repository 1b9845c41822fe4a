"""`/discover` and `/preview`."""

from typing import Literal
from urllib.parse import urlencode

from flask import Blueprint, Response, make_response, render_template, request
from pydantic import BaseModel

from feedhub.conversion import as_feed
from feedhub.fetch.urls import from_typed
from feedhub.model import Feed, SubscriptionList
from feedhub.notes import Notes
from feedhub.remote import discovery
from feedhub.remote.errors import SeveralFeeds
from feedhub.syntax.urls import without_credentials
from feedhub.web.jobs import slow_request
from feedhub.web.operations import FETCHING, operation
from feedhub.web.parameters import Address, Merging
from feedhub.web.previews import UNLISTED, render_preview
from feedhub.web.problems import OfferedFeed, report_error, wants_page
from feedhub.web.remote_feeds import answer_query, current_caller, current_fetcher, refuse_loops, subscription_url

blueprint = Blueprint("by_url", __name__)
blueprint.before_request(refuse_loops)


class FoundFeed(OfferedFeed):
    found_in: Literal["address", "page", "opml"]


class Discovery(BaseModel):
    feeds: list[FoundFeed]


@operation(blueprint, "GET", "/discover", media_type=["text/html"], problems=FETCHING, form="discover/page.html")
def discover(query: Address) -> Discovery | Response:
    """List the feeds that a page or its site offers."""
    with slow_request():
        feeds = discovery.discover(current_fetcher(), query.url, current_caller())
    if wants_page():
        return make_response(render_template("discover/page.html", feeds=feeds), UNLISTED)
    return Discovery(feeds=[FoundFeed.model_validate(feed) for feed in feeds])


@operation(
    blueprint, "GET", "/preview", media_type="text/html", problems=FETCHING, headers=["ETag"], form="preview/form.html"
)
def preview(query: Merging) -> Response:
    """Show a feed as a readable page."""
    return answer_query(query, _preview, page=True)


def _preview(content: Feed | SubscriptionList, _notes: Notes, query: Merging, root: str) -> Response:
    # Unless the request changes the feed, a reader is better served by the source's own address.
    is_unchanged = len(query.url) == 1 and query.model_fields_set == {"url"} and as_feed(content).format is not None
    address = without_credentials(from_typed(query.url[0])) if is_unchanged else subscription_url(root)
    return render_preview(as_feed(content), address)


@blueprint.app_errorhandler(SeveralFeeds)
def offer_choice(error: SeveralFeeds) -> Response:
    """Offer a browser the feeds of each page. A choice replaces that page's address, and keeps all else."""
    if not wants_page():
        return report_error(error)
    pages = [
        (page, [(feed, _query_with(page.url, feed.url)) for feed in page.feeds])
        for page in getattr(error, "pages", [error])
    ]
    return make_response(render_template("discover/choice.html", pages=pages), error.status, UNLISTED)


def _query_with(page: str, feed: str) -> str:
    pairs = request.args.items(multi=True)
    return "?" + urlencode([(name, feed if (name, value.strip()) == ("url", page) else value) for name, value in pairs])
