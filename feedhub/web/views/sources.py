"""Whom we read, how often, and how to reach us. The fetcher's User-Agent links here."""

from flask import Blueprint, Response, render_template

from feedhub import conversion
from feedhub.sources.public import listed_sources, public_sources
from feedhub.web.caching import until_site_changes
from feedhub.web.context import current_site

blueprint = Blueprint("sources", __name__)


@blueprint.get("/sources")
@until_site_changes
def page() -> str:
    site = current_site()
    return render_template("sources.html", sources=public_sources(site), profile=site.profile())


@blueprint.get("/sources.opml")
@until_site_changes
def opml() -> Response:
    written = conversion.write(listed_sources(current_site()), "opml")
    return Response(written.body, mimetype=written.media_type)
