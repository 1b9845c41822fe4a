"""The list of posts, and moving them in and out."""

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from feedhub import conversion
from feedhub.errors import DocumentError
from feedhub.publishing import manage, transfer
from feedhub.publishing.reports import report
from feedhub.web.context import current_site
from feedhub.web.parameters import Paging
from feedhub.web.views.admin.forms import done

blueprint = Blueprint("posts", __name__, url_prefix="/posts")


@blueprint.get("")
def page(error: str | None = None) -> str:
    return render_template(
        "admin/posts.html", page=manage.page(current_site(), Paging.of(request.args).page), report=report, error=error
    )


@blueprint.post("/import")
def import_file() -> ResponseReturnValue:
    data = request.files["file"].read() if "file" in request.files else b""
    try:
        return done(transfer.import_feed(current_site(), conversion.parse(data)).summary(), ".page")
    except DocumentError as error:
        return page(str(error)), error.status


@blueprint.get("/export.atom")
def export() -> Response:
    written = transfer.export(current_site())
    headers = {"Content-Disposition": "attachment; filename=feedhub-posts.atom"}
    return Response(written.body, mimetype=written.media_type, headers=headers)
