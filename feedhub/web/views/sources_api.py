"""The sources as JSON."""

from flask import Response
from pydantic import Field

from feedhub.site.inputs import Input
from feedhub.sources import lists, manage, refresh
from feedhub.sources.inputs import NewOrder, NewPermission, NewSource, SourceChanges
from feedhub.sources.lists import ImportReport
from feedhub.sources.reports import SourceReport, report
from feedhub.web.context import current_site
from feedhub.web.documents import EXAMPLE_LIST
from feedhub.web.operations import operation
from feedhub.web.responses import OPML_TYPES


class ListOptions(Input):
    failing: bool = Field(default=False, description="List only the sources that are failing or gone.")


class ImportOptions(Input):
    listed: bool = Field(default=False, description="Show every imported feed's URL in public.")
    permissions: bool = Field(default=False, description="Restore the image permissions in your own export.")


class RefreshOptions(Input):
    force: bool = Field(default=False, description="Fetch the sources that are not due as well.")


@operation("GET", "/api/sources")
def list_sources(query: ListOptions) -> list[SourceReport]:
    """Every source with its health, in the order of the cards."""
    return [report(source) for source in manage.all_sources(current_site(), "failing" if query.failing else "all")]


@operation("POST", "/api/sources", 201, problems=[403, 409, 422, 502], example={"url": "https://example.com/feed.xml"})
def add_source(body: NewSource) -> SourceReport:
    """Add a source by its feed's address or its site's, and read it."""
    return report(manage.add(current_site(), body))


@operation("POST", "/api/sources/import", example=EXAMPLE_LIST)
def import_sources(body: bytes, query: ImportOptions) -> ImportReport:
    """Add the feeds of an OPML list, without fetching them."""
    return lists.import_list(current_site(), body, listed=query.listed, permissions=query.permissions)


@operation("GET", "/api/sources/export", media_types=OPML_TYPES)
def export_sources() -> Response:
    """Every source as OPML, the unlisted ones too."""
    return Response(lists.export_list(current_site()), mimetype=OPML_TYPES[0])


@operation("PUT", "/api/sources/order", problems=[404], example={"ids": [2, 1]})
def reorder_sources(body: NewOrder) -> list[SourceReport]:
    """Change the order of the cards."""
    manage.reorder(current_site(), body.ids)
    return list_sources(ListOptions())


@operation("GET", "/api/sources/<int:source_id>")
def get_source(source_id: int) -> SourceReport:
    """One source with its health."""
    return report(manage.get(current_site(), source_id))


@operation("PATCH", "/api/sources/<int:source_id>", problems=[409], example={"paused": True})
def edit_source(source_id: int, body: SourceChanges) -> SourceReport:
    """Edit, pause or resume a source."""
    return report(manage.edit(current_site(), source_id, body))


@operation("DELETE", "/api/sources/<int:source_id>", 204)
def remove_source(source_id: int) -> None:
    """Remove a source, its card and its permission."""
    manage.remove(current_site(), source_id)


@operation("POST", "/api/sources/<int:source_id>/refresh")
def refresh_source(source_id: int) -> SourceReport:
    """Fetch a source now. A failure shows in its `error`."""
    return report(refresh.refresh_one(current_site(), source_id))


@operation(
    "PUT", "/api/sources/<int:source_id>/permission", example={"granted_by": "Garden Desk", "evidence": "Their email"}
)
def record_permission(source_id: int, body: NewPermission) -> SourceReport:
    """Record the publisher's permission, after which its images show."""
    return report(manage.set_permission(current_site(), source_id, body))


@operation("DELETE", "/api/sources/<int:source_id>/permission")
def withdraw_permission(source_id: int) -> SourceReport:
    """Stop showing a source's images."""
    return report(manage.set_permission(current_site(), source_id, None))


@operation("POST", "/api/refresh")
def refresh_sources(query: RefreshOptions) -> list[SourceReport]:
    """Fetch what is due, and return the sources that were fetched."""
    return [report(outcome.source) for outcome in refresh.refresh(current_site(), force=query.force)]
