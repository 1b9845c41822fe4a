"""The site's own feeds, and the ways to find them."""

from flask import Response, render_template

from feedhub import conversion
from feedhub.publishing import channel, feeds, public
from feedhub.publishing.addresses import FeedName
from feedhub.web.context import current_site
from feedhub.web.operations import operation, page
from feedhub.web.parameters import Paging
from feedhub.web.response_cache import until_site_changes
from feedhub.web.responses import FEED_TYPES, OPML_TYPES, SUFFIX, document_response, render_preview
from feedhub.web.site_details import public_address

_FEEDS = [f"/feed.{SUFFIX}", f"/categories/<category>/feed.{SUFFIX}"]


@operation("GET", _FEEDS, media_types=FEED_TYPES, headers=["ETag", "Last-Modified", "Link"])
@until_site_changes
def get_feed(suffix: str, query: Paging, category: str = "") -> Response:
    """The newest posts, or all of a podcast's, for the site or for one category."""
    site, name = current_site(), FeedName(suffix, category, query.page)
    modified = public.last_modified(site)  # asked first, so that it is never newer than the content
    content = feeds.site_feed(site, name, public_address())
    response = document_response(feeds.write(content, name))
    response.headers["Link"], response.last_modified = feeds.link_header(content), modified
    return response


@page([f"/preview{rule}" for rule in _FEEDS])
@until_site_changes
def preview_own_feed(suffix: str, category: str = "") -> Response:
    name, address = FeedName(suffix, category), public_address()
    return render_preview("preview/page.html", feeds.site_feed(current_site(), name, address), address + name.path)


@operation("GET", "/myPublicFeeds.opml", media_types=OPML_TYPES, headers=["ETag"])
@until_site_changes
def list_public_feeds() -> Response:
    """The site's own feeds, as OPML."""
    return document_response(conversion.write_as_is(feeds.feed_list(current_site(), public_address()), "opml"))


@page("/subscribe")
@until_site_changes
def subscribe(query: Paging) -> str:
    site = current_site()
    values = {"channel": channel.load(site), "categories": public.category_page(site, query.page)}
    return render_template("posts/subscribe.html", address=public_address(), profile=site.profile(), **values)
