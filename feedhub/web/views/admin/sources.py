"""The list of sources, and its import and export as OPML."""

from flask import Response, render_template, request
from flask.typing import ResponseReturnValue

from feedhub.formats import FORMATS
from feedhub.sources import lists, manage, refresh
from feedhub.sources.inputs import NewSource
from feedhub.sources.reports import count_overdue, report, summary
from feedhub.web.context import current_site
from feedhub.web.views.admin.forms import admin, done, form, submitted, uploaded

PAGE_SIZE = 50


@admin.get("/", strict_slashes=False)
def sources_page() -> str:
    site, failing = current_site(), request.args.get("show") == "failing"
    listing = manage.page(site, request.args.get("page", 1, int), PAGE_SIZE, "failing" if failing else "all")
    values = {"listing": listing, "report": report, "profile": site.profile(), "overdue": count_overdue(site)}
    return render_template("admin/sources.html", show="failing" if failing else None, **values)


@form("/sources", sources_page, field="url")
def add_source() -> ResponseReturnValue:
    site = current_site()
    source = manage.add(site, submitted(NewSource, "listed"))
    last = manage.page(site, 1, PAGE_SIZE).last
    place = {"page": last, "_anchor": f"source-{source.id}"} if last > 1 else {}
    fault = f", but it could not be read yet. {source.error}" if source.error else "."
    return done(f"Added {source.label}{fault}", ".sources_page", "warning" if source.error else "ok", **place)


@form("/refresh", sources_page, once=False)
def refresh_all() -> ResponseReturnValue:
    statuses = [outcome.status for outcome in refresh.refresh(current_site(), force=True)]
    return done(summary(statuses), ".sources_page", "warning" if "failed" in statuses else "ok", **place_in_list())


def place_in_list() -> dict[str, str]:
    """Return the page and the filter of the list from which the owner came."""
    return {name: request.args[name] for name in ("page", "show") if name in request.args}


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
