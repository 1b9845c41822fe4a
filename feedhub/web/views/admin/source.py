"""One source: its page, and what can be done to it."""

from datetime import UTC, datetime

from flask import render_template, request
from werkzeug import Response

from feedhub.model.pictures import PLACES
from feedhub.site.inputs import checked
from feedhub.sources import intervals, manage, refresh
from feedhub.sources.inputs import NewPermission, SourceChanges
from feedhub.sources.public import as_public
from feedhub.sources.reports import report
from feedhub.store.records import Source
from feedhub.web.context import current_site
from feedhub.web.views.admin import sources
from feedhub.web.views.admin.forms import Shown, admin, altered, as_typed, done, form, submitted


@admin.get("/sources/<int:source_id>")
def source_page(source_id: int) -> str:
    source = manage.get(current_site(), source_id)
    values = {"source": report(source), "public": as_public(source), "shown": _shown(source), "places": PLACES}
    values |= {"place": sources.place_in_list(), "today": datetime.now(UTC).date()}
    return render_template("admin/source.html", **values)


def _list(source_id: int) -> str:
    """Show the list, for an action on one of its rows that was refused."""
    return sources.sources_page()


def _shown(source: Source) -> Shown:
    values = {name: getattr(source, name) for name in SourceChanges.model_fields}
    interval = intervals.describe(source.interval_minutes)
    return as_typed(values | {"adapter": ", ".join(source.adapter), "interval_minutes": interval})


@form("/sources/<int:source_id>", source_page, field="url")
def edit_source(source_id: int) -> Response:
    before = manage.get(current_site(), source_id)
    source = manage.edit(current_site(), source_id, checked(SourceChanges, altered(_shown(before))))
    if before.permission and not source.permission:
        return _to_page("The changes are saved. This is another site, so its images need a new permission.", source)
    return _to_page("The changes are saved.", source)


@form("/sources/<int:source_id>/permission", source_page)
def record_permission(source_id: int) -> Response:
    altered({"permitted_url": manage.get(current_site(), source_id).url})  # the address must be the one that was shown
    source = manage.set_permission(current_site(), source_id, submitted(NewPermission))
    return _to_page(f"The images of {source.label} are now shown.", source)


@form("/sources/<int:source_id>/permission/withdraw", source_page)
def withdraw_permission(source_id: int) -> Response:
    source = manage.set_permission(current_site(), source_id, None)
    return _to_page(f"The images of {source.label} are no longer shown.", source)


@form("/sources/<int:source_id>/pause", _list)
def pause_source(source_id: int) -> Response:
    source = manage.edit(current_site(), source_id, SourceChanges(paused="paused" in request.form))
    return _to_list(f"{'Paused' if source.paused else 'Resumed'} {source.label}.", source, "pause")


@form("/sources/<int:source_id>/move", _list)
def move_source(source_id: int) -> Response:
    position = request.form.get("position", 1, int)
    source = manage.move(current_site(), source_id, position)
    focus = f"{request.args.get('button', 'source')}-{source_id}"
    page_number = (position - 1) // sources.PAGE_SIZE + 1
    return done(f"Moved {source.label}.", "admin.sources_page", page=page_number, _anchor=focus)


@form("/sources/<int:source_id>/refresh", _list, once=False)
def refresh_source(source_id: int) -> Response:
    source = refresh.refresh_one(current_site(), source_id)
    message = f"{source.label} could not be read. {source.error}" if source.error else f"{source.label} is up to date."
    tone = "error" if source.error else "ok"
    return _to_page(message, source, tone) if "stay" in request.args else _to_list(message, source, "refresh", tone)


@form("/sources/<int:source_id>/remove", _list)
def remove_source(source_id: int) -> Response:
    source = manage.remove(current_site(), source_id)
    return _to_list(f"Removed {source.label}.", source, None)


def _to_page(message: str, source: Source, tone: str = "ok") -> Response:
    return done(message, ".source_page", tone, source_id=source.id, **sources.place_in_list())


def _to_list(message: str, source: Source, button: str | None, tone: str = "ok") -> Response:
    """Go back to the list, with the focus on the button, or on a neighbouring row if the source has left the list."""
    stays = button and (request.args.get("show") != "failing" or report(source).state in ("failing", "gone"))
    focus = f"{button}-{source.id}" if stays else f"source-{request.args.get('near', 0, int)}"
    return done(message, "admin.sources_page", tone, _anchor=focus, **sources.place_in_list())
