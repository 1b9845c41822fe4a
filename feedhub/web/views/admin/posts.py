"""The list of posts, and moving them in and out."""

from datetime import UTC, datetime

from flask import Response, render_template, request

from feedhub.formats import FORMATS
from feedhub.publishing import exporting, importing, manage
from feedhub.publishing.importing import ImportOptions, PostImportReport
from feedhub.web.context import current_site
from feedhub.web.parameters import Paging
from feedhub.web.views.admin.forms import admin, form, submitted, uploaded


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
