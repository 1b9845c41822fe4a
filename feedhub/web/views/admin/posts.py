"""Writing, listing and deleting posts, and moving them in and out."""

from datetime import UTC, datetime
from typing import Any

from flask import Response, make_response, render_template, request
from flask.typing import ResponseReturnValue

from feedhub.formats import FORMATS
from feedhub.publishing import channel, exporting, importing, manage
from feedhub.publishing.field_types import spell_duration
from feedhub.publishing.flat_fields import flatten, post_changes
from feedhub.publishing.importing import ImportOptions, PostImportReport
from feedhub.publishing.inputs import NewPost, PostChanges
from feedhub.publishing.reports import PostReport, report
from feedhub.site.inputs import checked
from feedhub.web.context import current_site
from feedhub.web.headers import WITH_POST_MEDIA
from feedhub.web.parameters import Paging
from feedhub.web.views.admin.channel import as_choice, ticked_elements
from feedhub.web.views.admin.forms import admin, altered, as_typed, done, form, submitted, uploaded

_SAVED = {"draft": "The draft is saved.", "scheduled": "The post is scheduled.", "published": "The post is published."}


@admin.get("/posts")
@admin.get("/posts/import")  # where the browser is after an import
def posts_page(imported: PostImportReport | None = None) -> str:
    posts = manage.page(current_site(), Paging.of(request.args).page)
    return render_template("admin/posts.html", page=posts, now=datetime.now(UTC), imported=imported)


@form("/posts/import", posts_page, field="file")
def import_posts() -> str:
    return posts_page(importing.import_feed(current_site(), uploaded(), submitted(ImportOptions)))


@admin.get("/posts/export.atom")
def export_posts() -> Response:
    headers = {"Content-Disposition": "attachment; filename=feedhub-posts.atom"}
    return Response(exporting.export(current_site()), mimetype=FORMATS["atom"].media_type, headers=headers)


@admin.get("/posts/new")
@admin.get("/posts/<int:post_id>")
def post_page(post_id: int | None = None) -> Response:
    site = current_site()
    post = None if post_id is None else manage.get(site, post_id)
    stored = report(post) if post else None
    values = {"post": post, "report": stored, "shown": _shown(stored), "about": channel.load(site)}
    return make_response(render_template("admin/post.html", **values), WITH_POST_MEDIA)


@admin.post("/posts/new")
@form("/posts/<int:post_id>", post_page, creates=True)
def save_post(post_id: int | None = None) -> ResponseReturnValue:
    site = current_site()
    if post_id is None:
        post = manage.create(site, checked(NewPost, _changes(None)))
    else:
        stored = report(manage.get(site, post_id))
        post = manage.edit(site, post_id, checked(PostChanges, _changes(stored) | ticked_elements(stored)))
    return done(_SAVED[report(post).state], ".post_page", post_id=post.id)


@form("/posts/<int:post_id>/remove", post_page)
def remove_post(post_id: int) -> ResponseReturnValue:
    manage.remove(current_site(), post_id)
    return done("The post is deleted.", ".posts_page")


def _shown(stored: PostReport | None) -> dict[str, Any]:
    fields = flatten(NewPost, stored)
    seconds = fields["episode_duration"]
    fields["episode_duration"] = None if seconds is None else spell_duration(seconds)
    fields["episode_explicit"] = as_choice(fields["episode_explicit"])
    return as_typed(fields if stored else fields | {"body_format": "markdown", "draft": False})


def _changes(stored: PostReport | None) -> dict[str, Any]:
    shown = _shown(stored)
    return post_changes(altered(shown), shown)
