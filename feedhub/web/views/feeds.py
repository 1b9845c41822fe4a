"""The site's own feeds, and the ways to find them."""

from flask import Blueprint, Response, render_template

from feedhub import conversion
from feedhub.formats import FORMATS
from feedhub.publishing import channel, feeds, public
from feedhub.publishing.addresses import FORMATS_BY_SUFFIX, FeedName, feeds_of
from feedhub.web.context import current_site, public_address
from feedhub.web.operations import operation
from feedhub.web.parameters import Paging
from feedhub.web.previews import render_preview
from feedhub.web.response_cache import until_site_changes

_FILE = f"/feed.<any({','.join(FORMATS_BY_SUFFIX)}):suffix>"

blueprint = Blueprint("feeds", __name__)
blueprint.add_app_template_global(feeds_of)


@operation(
    blueprint,
    "GET",
    [_FILE, f"/categories/<category>{_FILE}"],
    media_type=[row.media_type for row in FORMATS_BY_SUFFIX.values()],
    problems=[404],
    headers=["ETag", "Last-Modified", "Link"],
    name="get_feed",
)
@until_site_changes
def feed(suffix: str, query: Paging, category: str = "") -> Response:
    """The newest posts, or all of a podcast's, for the site or for one category."""
    site, name = current_site(), FeedName(suffix, category, query.page)
    modified = public.last_modified(site)  # asked first, so that it is never newer than the content
    content = feeds.site_feed(site, name, public_address())
    response = _document(feeds.write(content, name))
    response.headers["Link"] = feeds.link_header(content)
    response.last_modified = modified
    return response


@blueprint.get(f"/preview{_FILE}")
@blueprint.get(f"/preview/categories/<category>{_FILE}")
@until_site_changes
def preview(suffix: str, category: str = "") -> Response:
    name, address = FeedName(suffix, category), public_address()
    return render_preview(feeds.site_feed(current_site(), name, address), address + name.path)


@operation(
    blueprint,
    "GET",
    "/myPublicFeeds.opml",
    media_type=FORMATS["opml"].media_type,
    headers=["ETag"],
    name="list_public_feeds",
)
@until_site_changes
def opml() -> Response:
    """The site's own feeds, as OPML."""
    return _document(conversion.write_as_is(feeds.feed_list(current_site(), public_address()), "opml"))


@operation(blueprint, "GET", "/subscribe", listed=False)
@until_site_changes
def subscribe(query: Paging) -> Response:
    site = current_site()
    values = {"channel": channel.load(site), "categories": public.category_page(site, query.page)}
    return Response(render_template("posts/subscribe.html", address=public_address(), profile=site.profile(), **values))


def _document(written: conversion.Conversion) -> Response:
    return Response(written.body, content_type=f"{written.media_type}; charset=utf-8")
