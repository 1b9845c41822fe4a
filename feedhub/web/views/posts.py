"""The pages of posts and of categories."""

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from feedhub.publishing import channel, public
from feedhub.publishing.addresses import category_path
from feedhub.publishing.field_types import spell_duration
from feedhub.publishing.post import Post
from feedhub.syntax.markup import as_html, escape, plain
from feedhub.syntax.sanitising import sanitise
from feedhub.syntax.urls import has_http_scheme
from feedhub.web.context import current_site
from feedhub.web.headers import WITH_POST_MEDIA
from feedhub.web.operations import operation
from feedhub.web.parameters import Paging
from feedhub.web.response_cache import until_site_changes

_LISTED = 20

blueprint = Blueprint("posts", __name__)
blueprint.add_app_template_global(category_path)
blueprint.add_app_template_filter(plain)
blueprint.add_app_template_filter(spell_duration)
blueprint.add_app_template_test(has_http_scheme, "web_url")


@operation(blueprint, "GET", ["/posts", "/categories/<category>"], listed=False)
@until_site_changes
def listing(query: Paging, category: str = "") -> str:
    site = current_site()
    page = public.public_page(site, query.page, category, _LISTED)
    return render_template("posts/list.html", page=page, category=category, channel=channel.load(site))


@blueprint.get("/posts/<int:post_id>")
@blueprint.get("/posts/<int:post_id>/<slug>")
@until_site_changes
def page(post_id: int, slug: str = "") -> ResponseReturnValue:
    site = current_site()
    post = public.public_post(site, post_id)
    if slug != post.slug:
        abort(redirect(request.script_root + post.path))
    return render_template("posts/post.html", post=post, channel=channel.load(site)), WITH_POST_MEDIA


@blueprint.app_template_filter()
def safe_body(post: Post) -> Markup:
    """Return the post's body as sanitised HTML."""
    if post.body and post.body.type == "text":
        return Markup(f'<p class="verbatim">{escape(post.body.value)}</p>')
    return Markup(sanitise(as_html(post.body), images=True))
