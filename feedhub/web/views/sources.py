"""Whom we read, how often, and how to reach us. The fetcher's User-Agent links here."""

from flask import Blueprint, Response, render_template

from feedhub import conversion
from feedhub.formats import FORMATS
from feedhub.sources.public import listed_sources, public_sources
from feedhub.web.context import current_site
from feedhub.web.operations import operation
from feedhub.web.response_cache import until_site_changes

blueprint = Blueprint("sources", __name__)


@blueprint.get("/sources")
@until_site_changes
def page() -> str:
    site = current_site()
    return render_template("sources.html", sources=public_sources(site), profile=site.profile())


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
    written = conversion.write(listed_sources(current_site()), "opml")
    return Response(written.body, mimetype=written.media_type)
