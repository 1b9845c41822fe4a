"""Importing and exporting OPML."""

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from feedhub.errors import DocumentError
from feedhub.formats import FORMATS
from feedhub.sources import lists
from feedhub.web.context import current_site

blueprint = Blueprint("lists", __name__)


@blueprint.get("/import")
def page(**values: object) -> str:
    return render_template("admin/import.html", **values)


@blueprint.post("/import")
def import_file() -> ResponseReturnValue:
    data = request.files["file"].read() if "file" in request.files else b""
    ticked = {name: name in request.form for name in ("listed", "permissions")}
    try:
        return page(report=lists.import_list(current_site(), data, **ticked))
    except DocumentError as error:
        return page(error=str(error)), error.status


@blueprint.post("/import/tech-sites")
def import_tech_sites() -> str:
    return page(report=lists.import_list(current_site(), lists.TECH_SITES.read_bytes()))


@blueprint.get("/export.opml")
def export() -> Response:
    headers = {"Content-Disposition": "attachment; filename=feedhub-sources.opml"}
    return Response(lists.export_list(current_site()), mimetype=FORMATS["opml"].media_type, headers=headers)
