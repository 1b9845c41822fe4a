"""The list of sources."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from feedhub.errors import DocumentError
from feedhub.fetch.errors import FetchError
from feedhub.site.inputs import InvalidInput
from feedhub.sources import manage, refresh
from feedhub.sources.errors import DuplicateSource
from feedhub.sources.inputs import NewSource
from feedhub.sources.reports import count_overdue, report, summary
from feedhub.web.context import current_site
from feedhub.web.views.admin.forms import done, submitted

blueprint = Blueprint("sources", __name__)


@blueprint.get("/", strict_slashes=False)
def page(error: str | None = None) -> str:
    site = current_site()
    sources = [report(source) for source in manage.all_sources(site)]
    return render_template(
        "admin/sources.html", sources=sources, profile=site.profile(), overdue=count_overdue(site), error=error
    )


@blueprint.post("/sources")
def add() -> ResponseReturnValue:
    try:
        source = manage.add(current_site(), submitted(NewSource, "listed"))
    except (InvalidInput, DuplicateSource, FetchError, DocumentError) as error:
        return page(str(error)), error.status if error.status < 500 else 422
    if source.error:
        return done(f"Added {source.label}, but it could not be read yet. {source.error}", ".page", "warning")
    return done(f"Added {source.label}.", ".page")


@blueprint.post("/refresh")
def refresh_all() -> ResponseReturnValue:
    statuses = [outcome.status for outcome in refresh.refresh(current_site(), force=True)]
    return done(summary(statuses), ".page", "warning" if "failed" in statuses else "ok")
