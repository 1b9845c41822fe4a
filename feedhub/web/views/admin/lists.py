"""Importing and exporting OPML."""

from flask import Blueprint, Response, render_template, request

from feedhub.formats import FORMATS
from feedhub.sources import lists
from feedhub.web.context import current_site
from feedhub.web.views.admin.forms import form, uploaded

blueprint = Blueprint("lists", __name__)


@blueprint.get("/import")
def page(report: lists.ImportReport | None = None) -> str:
    return render_template("admin/import.html", report=report)


@blueprint.post("/import")
@form(page, field="file")
def import_file() -> str:
    ticked = {name: name in request.form for name in ("listed", "permissions")}
    return page(lists.import_list(current_site(), uploaded(), **ticked))


@blueprint.post("/import/tech-sites")
@form(page)
def import_tech_sites() -> str:
    return page(lists.import_list(current_site(), lists.TECH_SITES.read_bytes()))


@blueprint.get("/export.opml")
def export() -> Response:
    headers = {"Content-Disposition": "attachment; filename=feedhub-sources.opml"}
    return Response(lists.export_list(current_site()), mimetype=FORMATS["opml"].media_type, headers=headers)
