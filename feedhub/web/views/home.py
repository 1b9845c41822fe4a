"""The home page."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from feedhub.grid.public import LATEST_TITLE, public_sources
from feedhub.web.caching import until_site_changes
from feedhub.web.context import current_site
from feedhub.web.headers import WITH_CARD_IMAGES
from feedhub.web.views.latest import FORMATS_BY_SUFFIX

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
@until_site_changes
def page() -> ResponseReturnValue:
    sources = public_sources(current_site())
    return render_template(
        "home.html", sources=sources, heading=LATEST_TITLE, formats=FORMATS_BY_SUFFIX
    ), WITH_CARD_IMAGES
