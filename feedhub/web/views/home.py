"""The home page."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from feedhub.publishing import channel
from feedhub.publishing.addresses import FORMATS_BY_SUFFIX
from feedhub.publishing.public import public_page
from feedhub.sources.public import LATEST_TITLE, public_sources
from feedhub.web.context import current_site
from feedhub.web.response_cache import until_site_changes

_POSTS = 6

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
@until_site_changes
def page() -> ResponseReturnValue:
    site = current_site()
    posts = {"channel": channel.load(site), "page": public_page(site, size=_POSTS)}
    grid = {"sources": public_sources(site), "heading": LATEST_TITLE, "formats": FORMATS_BY_SUFFIX}
    return render_template("home.html", **posts, **grid)
