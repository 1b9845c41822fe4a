"""The pages of posts and of categories."""

from flask import Response, abort, make_response, redirect, render_template, request

from feedhub.publishing import channel, public
from feedhub.web.context import current_site
from feedhub.web.headers import WITH_POST_MEDIA
from feedhub.web.operations import page
from feedhub.web.parameters import Paging
from feedhub.web.response_cache import until_site_changes

_LISTED = 20


@page(["/posts", "/categories/<category>"])
@until_site_changes
def posts(query: Paging, category: str = "") -> str:
    listed = public.public_page(current_site(), query.page, category, _LISTED)
    return render_template("posts/list.html", page=listed, category=category, channel=channel.load(current_site()))


@page(["/posts/<int:post_id>", "/posts/<int:post_id>/<slug>"])
@until_site_changes
def post(post_id: int, slug: str = "") -> Response:
    site = current_site()
    found = public.public_post(site, post_id)
    if slug != found.slug:
        abort(redirect(request.script_root + found.path))
    return make_response(render_template("posts/post.html", post=found, channel=channel.load(site)), WITH_POST_MEDIA)
