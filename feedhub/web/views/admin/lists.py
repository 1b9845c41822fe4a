"""Importing and exporting OPML."""

from flask import Response, render_template, request

from feedhub.formats import FORMATS
from feedhub.sources import lists
from feedhub.web.context import current_site
from feedhub.web.views.admin.forms import admin, form, uploaded


@admin.get("/import")
def lists_page(report: lists.ImportReport | None = None) -> str:
    return render_template("admin/import.html", report=report)


@form("/import", lists_page, field="file")
def import_list() -> str:
    ticked = {name: name in request.form for name in ("listed", "permissions")}
    return lists_page(lists.import_list(current_site(), uploaded(), **ticked))


@form("/import/tech-sites", lists_page)
def import_tech_sites() -> str:
    return lists_page(lists.import_list(current_site(), lists.TECH_SITES.read_bytes()))


@admin.get("/export.opml")
def export_list() -> Response:
    headers = {"Content-Disposition": "attachment; filename=feedhub-sources.opml"}
    return Response(lists.export_list(current_site()), mimetype=FORMATS["opml"].media_type, headers=headers)
