"""The sources in public: their cards on the home page, their headlines as a feed, and their list."""

from flask import Response, make_response, render_template

from feedhub import conversion
from feedhub.publishing import channel
from feedhub.publishing.addresses import FORMATS_BY_SUFFIX
from feedhub.publishing.public import public_page
from feedhub.sources import public
from feedhub.web import sessions
from feedhub.web.context import current_site
from feedhub.web.operations import operation, page
from feedhub.web.parameters import Paging
from feedhub.web.response_cache import until_site_changes
from feedhub.web.responses import FEED_TYPES, OPML_TYPES, SUFFIX, document_response
from feedhub.web.site_details import public_address

_POSTS, _CARDS, _LISTED = 6, 60, 100


@page("/")
def home(query: Paging) -> Response:
    return _home(number=query.page, is_owner=sessions.is_owner())


@until_site_changes
def _home(number: int, is_owner: bool) -> Response:
    site = current_site()
    values = {"listing": public.page(site, number, _CARDS, "with_card"), "channel": channel.load(site)}
    values |= {"page": public_page(site, size=_POSTS) if number == 1 else None, "heading": public.LATEST_TITLE}
    headers = {"Vary": "Cookie", "Cache-Control": "private, no-cache" if is_owner else "no-cache"}
    return make_response(render_template("home.html", is_owner=is_owner, formats=FORMATS_BY_SUFFIX, **values), headers)


@operation("GET", f"/latest.{SUFFIX}", media_types=FEED_TYPES, headers=["ETag"])
@until_site_changes
def get_latest(suffix: str) -> Response:
    """The latest headline and link from each source."""
    target, address = FORMATS_BY_SUFFIX[suffix], public_address()
    latest = public.latest_feed(current_site(), f"{address}/", f"{address}/latest.{suffix}", target.media_type)
    return document_response(conversion.write_as_is(latest, target.name, plain=True))


@page("/sources")  # the fetcher's User-Agent links here
@until_site_changes
def sources(query: Paging) -> str:
    site = current_site()
    values = {"listing": public.page(site, query.page, _LISTED, "all"), "profile": site.profile()}
    return render_template("sources.html", **values)


@operation("GET", "/sources.opml", media_types=OPML_TYPES, headers=["ETag"])
@until_site_changes
def list_public_sources() -> Response:
    """The sources that the owner has listed, as OPML."""
    return document_response(conversion.write_as_is(public.listed_sources(current_site()), "opml"))
