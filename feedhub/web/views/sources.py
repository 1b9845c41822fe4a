"""The public list of sources, with how often they are read and whom to contact. The fetcher's User-Agent links here."""

from flask import Blueprint, Response, render_template

from feedhub import conversion
from feedhub.formats import FORMATS
from feedhub.publishing import channel
from feedhub.sources import public
from feedhub.web.context import current_site
from feedhub.web.operations import operation
from feedhub.web.parameters import Paging
from feedhub.web.response_cache import until_site_changes

_PAGE_SIZE = 100

blueprint = Blueprint("sources", __name__)


@operation(blueprint, "GET", "/sources", listed=False)
@until_site_changes
def page(query: Paging) -> Response:
    site = current_site()
    values = {"listing": public.page(site, query.page, _PAGE_SIZE, "all"), "profile": site.profile()}
    return Response(render_template("sources.html", channel=channel.load(site), **values))


@operation(
    blueprint,
    "GET",
    "/sources.opml",
    media_type=FORMATS["opml"].media_type,
    headers=["ETag"],
    name="list_public_sources",
)
@until_site_changes
def opml() -> Response:
    """The sources that the owner has listed, as OPML."""
    written = conversion.write_as_is(public.listed_sources(current_site()), "opml")
    return Response(written.body, mimetype=written.media_type)
