"""Importing and exporting the sources as OPML. What OPML has no attribute for goes in feedhub's namespace."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from datetime import UTC, datetime

from pydantic import BaseModel, Field

from feedhub import conversion
from feedhub.bundled import SAMPLES
from feedhub.model import Outline, SubscriptionList
from feedhub.site import Site
from feedhub.site.inputs import InvalidInput, checked
from feedhub.sources import intervals, manage
from feedhub.sources.cards import shortened, web_link
from feedhub.sources.inputs import NewPermission, NewSource
from feedhub.sources.naming import usable_name
from feedhub.store import sources
from feedhub.store.records import Permission, Source
from feedhub.syntax.namespaces import FEEDHUB

TECH_SITES = SAMPLES / "tech-sites.opml"

_SETTINGS = {
    "colour": "colour",
    "adapter": "adapter",
    "interval": "interval_minutes",
    "listed": "listed",
    "paused": "paused",
}
_PERMISSION = {"permittedBy": "granted_by", "permittedOn": "granted_on", "permissionEvidence": "evidence"}


class Row(BaseModel):
    name: str
    url: str | None
    reason: str | None = None


class ImportReport(BaseModel):
    added: list[Row] = []
    duplicates: list[Row] = []
    rejected: list[Row] = []
    permissions_ignored: int = Field(default=0, description="Image permissions in the file that were not asked for.")

    @property
    def summary(self) -> str:
        counts = f"{len(self.added)} added, {len(self.duplicates)} duplicate, {len(self.rejected)} rejected."
        ignored = f" Permissions for images in the file that were not restored: {self.permissions_ignored}."
        return counts + ignored if self.permissions_ignored else counts


def import_list(site: Site, data: bytes, *, listed: bool = False, permissions: bool = False) -> ImportReport:
    """Fetches nothing. Anyone can write a permission into a file, so those count only if the owner asks."""
    report, now = ImportReport(), datetime.now(UTC)
    found = []
    for outline in _rows(conversion.parse_subscriptions(data).outlines):
        try:
            found.append(_source(outline, now))
        except InvalidInput as error:
            url = outline.xml_url and shortened(outline.xml_url, 200)
            report.rejected.append(Row(name=shortened(outline.text, 200), url=url, reason=str(error)))
    with site.database.writing() as connection:
        known, new = sources.urls(connection), []
        for source in found:
            if source.url in known:
                report.duplicates.append(Row(name=source.label, url=source.url))
                continue
            known.add(source.url)
            report.added.append(Row(name=source.label, url=source.url))
            report.permissions_ignored += bool(source.permission and not permissions)
            new.append(
                replace(source, listed=listed or source.listed, permission=source.permission if permissions else None)
            )
        sources.insert(connection, new)
    return report


def _rows(outlines: list[Outline]) -> Iterator[Outline]:
    """All but the folders and comments."""
    for outline in outlines:
        if outline.xml_url or not (outline.children or outline.attributes.get("isComment") == "true"):
            yield outline
        yield from _rows(outline.children)


def _source(outline: Outline, now: datetime) -> Source:
    if not outline.xml_url:
        raise InvalidInput("It has no xmlUrl, the address of a feed.")
    new = checked(NewSource, {"url": outline.xml_url, **_own_attributes(outline, _SETTINGS)})
    given = _own_attributes(outline, _PERMISSION)
    return replace(
        manage.unread(new, now),
        name=usable_name(outline.text, new.url),
        site_url=web_link(outline.html_url, None),
        permission=Permission(**checked(NewPermission, given).model_dump()) if given else None,
    )


def _own_attributes(outline: Outline, fields: dict[str, str]) -> dict[str, str]:
    return {field: value for name, field in fields.items() if (value := outline.attributes.get(FEEDHUB + name))}


def export_list(site: Site) -> bytes:
    """Every source, listed or not, with all that the owner has said about it."""
    outlines = [_outline(source) for source in manage.all_sources(site)]
    return conversion.write(subscription_list("feedhub sources", outlines), "opml").body


def subscription_list(title: str, outlines: list[Outline]) -> SubscriptionList:
    """OPML requires an outline, so an empty list has a comment."""
    return SubscriptionList({"title": title}, outlines or [Outline("No feeds yet", attributes={"isComment": "true"})])


def _outline(source: Source) -> Outline:
    values = {
        "colour": source.colour,
        "adapter": " ".join(source.adapter),
        "interval": intervals.describe(source.interval_minutes),
        "listed": str(source.listed).lower(),
        "paused": str(not source.active).lower(),
    }
    if source.permission:
        values |= {name: str(asdict(source.permission)[field]) for name, field in _PERMISSION.items()}
    attributes = {FEEDHUB + name: value for name, value in values.items()}
    return Outline(source.label, source.url, source.site_url, attributes=attributes)
