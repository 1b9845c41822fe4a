"""The home page."""

from flask import Blueprint, Response, render_template
from flask.typing import ResponseReturnValue

from feedhub.publishing import channel
from feedhub.publishing.addresses import FORMATS_BY_SUFFIX
from feedhub.publishing.public import public_page
from feedhub.sources import public
from feedhub.web import sessions
from feedhub.web.context import current_site
from feedhub.web.operations import operation
from feedhub.web.parameters import Paging
from feedhub.web.response_cache import until_site_changes

_POSTS, _CARDS = 6, 60

blueprint = Blueprint("home", __name__)


@operation(blueprint, "GET", "/", listed=False)
def page(query: Paging) -> Response:
    return _render(number=query.page, is_owner=sessions.is_owner())


@until_site_changes
def _render(number: int, is_owner: bool) -> ResponseReturnValue:
    site = current_site()
    listing = public.page(site, number, _CARDS, "with_card")
    posts = public_page(site, size=_POSTS) if number == 1 else None
    values = {"channel": channel.load(site), "heading": public.LATEST_TITLE, "formats": FORMATS_BY_SUFFIX}
    headers = {"Vary": "Cookie", "Cache-Control": "private, no-cache" if is_owner else "no-cache"}
    return render_template("home.html", listing=listing, page=posts, is_owner=is_owner, **values), headers
