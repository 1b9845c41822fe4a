"""One source: its page, and what can be done to it."""

from datetime import UTC, datetime

from flask import Blueprint, make_response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from feedhub.site.inputs import InvalidInput
from feedhub.sources import manage, refresh
from feedhub.sources.errors import DuplicateSource
from feedhub.sources.images import PLACES
from feedhub.sources.inputs import NewPermission, SourceChanges
from feedhub.sources.public import as_public
from feedhub.sources.reports import report
from feedhub.web.context import current_site
from feedhub.web.headers import WITH_CARD_IMAGES
from feedhub.web.views.admin.forms import done, submitted

blueprint = Blueprint("source", __name__, url_prefix="/sources/<int:source_id>")

_LIST = "admin.sources.page"


@blueprint.get("")
def page(source_id: int, error: str | None = None) -> Response:
    source = manage.get(current_site(), source_id)
    values = {
        "source": report(source),
        "public": as_public(source),
        "own_name": source.name,
        "places": PLACES,
        "today": datetime.now(UTC).date(),
    }
    return make_response(render_template("admin/source.html", error=error, **values), WITH_CARD_IMAGES)


@blueprint.post("")
def edit(source_id: int) -> ResponseReturnValue:
    try:
        manage.edit(current_site(), source_id, submitted(SourceChanges, "listed", "paused"))
    except (InvalidInput, DuplicateSource) as error:
        return page(source_id, str(error)), error.status
    return done("The changes are saved.", ".page", source_id=source_id)


@blueprint.post("/permission")
def record_permission(source_id: int) -> ResponseReturnValue:
    try:
        source = manage.set_permission(current_site(), source_id, submitted(NewPermission))
    except InvalidInput as error:
        return page(source_id, str(error)), error.status
    return done(f"The images of {source.label} are now shown.", ".page", source_id=source_id)


@blueprint.post("/permission/withdraw")
def withdraw_permission(source_id: int) -> Response:
    source = manage.set_permission(current_site(), source_id, None)
    return done(f"The images of {source.label} are no longer shown.", ".page", source_id=source_id)


@blueprint.post("/pause")
def pause(source_id: int) -> Response:
    source = manage.edit(current_site(), source_id, SourceChanges(paused="paused" in request.form))
    return done(f"{'Paused' if source.paused else 'Resumed'} {source.label}.", _LIST)


@blueprint.post("/move")
def move(source_id: int) -> Response:
    manage.move(current_site(), source_id, request.form.get("position", 1, int))
    return done("The order is saved.", _LIST, _anchor=f"source-{source_id}")


@blueprint.post("/refresh")
def refresh_now(source_id: int) -> Response:
    source = refresh.refresh_one(current_site(), source_id)
    if source.error:
        return done(f"{source.label} could not be read. {source.error}", _LIST, "error")
    return done(f"{source.label} is up to date.", _LIST)


@blueprint.post("/remove")
def remove(source_id: int) -> Response:
    return done(f"Removed {manage.remove(current_site(), source_id).label}.", _LIST)
