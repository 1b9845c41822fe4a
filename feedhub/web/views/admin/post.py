"""One post: writing, editing and deleting it."""

from typing import Any

from flask import Blueprint, make_response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from feedhub.errors import LimitExceeded
from feedhub.publishing import manage
from feedhub.publishing.inputs import Enclosure, NewPost, PostChanges
from feedhub.publishing.post import Post
from feedhub.publishing.reports import report
from feedhub.site.inputs import InvalidInput, checked
from feedhub.web.context import current_site
from feedhub.web.headers import WITH_POST_MEDIA
from feedhub.web.views.admin.forms import altered, as_typed, done

blueprint = Blueprint("post", __name__, url_prefix="/posts")

_SAVED = {"draft": "The draft is saved.", "scheduled": "The post is scheduled.", "published": "The post is published."}


@blueprint.get("/new")
@blueprint.get("/<int:post_id>")
def page(post_id: int | None = None, error: str | None = None) -> Response:
    post = None if post_id is None else manage.get(current_site(), post_id)
    values = {"post": post, "report": post and report(post), "shown": _shown(post)}
    return make_response(render_template("admin/post.html", error=error, **values), WITH_POST_MEDIA)


@blueprint.post("/new")
@blueprint.post("/<int:post_id>")
def save(post_id: int | None = None) -> ResponseReturnValue:
    site = current_site()
    try:
        if post_id is None:
            post = manage.create(site, checked(NewPost, _changes(None)))
        else:
            post = manage.edit(site, post_id, checked(PostChanges, _changes(manage.get(site, post_id))))
    except (InvalidInput, LimitExceeded) as error:
        return page(post_id, str(error)), error.status
    return done(_SAVED[report(post).state], ".page", post_id=post.id)


@blueprint.post("/<int:post_id>/remove")
def remove(post_id: int) -> Response:
    manage.remove(current_site(), post_id)
    return done("The post is deleted.", "admin.posts.page")


def _shown(post: Post | None) -> dict[str, str]:
    fields: dict[str, Any] = dict(report(post)) if post else {"body_format": "markdown"}
    enclosure = dict(fields.get("enclosure") or {})
    shown = {name: fields.get(name) for name in PostChanges.model_fields.keys() - {"draft", "enclosure"}}
    return as_typed(shown | {f"enclosure_{name}": enclosure.get(name) for name in Enclosure.model_fields})


def _changes(post: Post | None) -> dict[str, Any]:
    typed = altered(_shown(post))
    changes: dict[str, Any] = {name: value for name, value in typed.items() if name in PostChanges.model_fields}
    if len(changes) < len(typed):
        parts = {name: request.form.get(f"enclosure_{name}", "").strip() for name in Enclosure.model_fields}
        changes["enclosure"] = {name: value for name, value in parts.items() if value} if parts["url"] else None
    return changes | {"draft": "draft" in request.form}
