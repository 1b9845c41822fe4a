"""Importing and exporting the sources as OPML. What OPML has no attribute for goes in feedhub's namespace."""

from dataclasses import asdict, replace
from datetime import UTC, datetime

from pydantic import BaseModel, Field

from feedhub import conversion
from feedhub.bundled import SAMPLES
from feedhub.errors import DocumentError
from feedhub.model import Outline, SubscriptionList
from feedhub.notes import Note, Notes
from feedhub.site import Site
from feedhub.site.inputs import InvalidInput, checked
from feedhub.sources import intervals, manage
from feedhub.sources.cards import shortened, web_link
from feedhub.sources.identity import usable_name
from feedhub.sources.inputs import NewPermission, NewSource
from feedhub.store import sources
from feedhub.store.records import Permission, Source
from feedhub.syntax.namespaces import FEEDHUB
from feedhub.syntax.urls import escape

TECH_SITES = SAMPLES / "tech-sites.opml"

_SETTINGS = {
    "colour": "colour",
    "adapter": "adapter",
    "interval": "interval_minutes",
    "userAgent": "user_agent",
    "listed": "listed",
    "paused": "paused",
}
_FOLLOWS_TITLE = FEEDHUB + "followsTitle"
_PERMISSION = {"permittedBy": "granted_by", "permittedOn": "granted_on", "permissionEvidence": "evidence"}
_ATTRIBUTE_NAMES = {field: f"feedhub:{name}" for name, field in (_SETTINGS | _PERMISSION).items()}


class Row(BaseModel):
    name: str
    url: str | None
    reason: str | None = None


class ImportReport(BaseModel):
    added: list[Row] = []
    duplicates: list[Row] = []
    rejected: list[Row] = []
    permissions_ignored: int = Field(default=0, description="Image permissions in the file that were not asked for.")
    notes: list[Note] = Field(default=[], description="What was mended in reading. `cut-off` means feeds are missing.")

    @property
    def summary(self) -> str:
        summary = f"{len(self.added)} added, {len(self.duplicates)} duplicate, {len(self.rejected)} rejected."
        if any(note.code == "cut-off" for note in self.notes):
            summary += " The file is cut off, so feeds may be missing. Import a whole copy to add the rest."
        if self.permissions_ignored:
            summary += f" Permissions for images in the file that were not restored: {self.permissions_ignored}."
        return summary


def import_list(site: Site, data: bytes, *, listed: bool = False, permissions: bool = False) -> ImportReport:
    """Add a list's feeds without fetching them. Anyone can write a permission into a file, so they are opt-in."""
    found, report = _read_list(data)
    with site.database.writing() as connection:
        known, new = set(map(escape, sources.urls(connection))), []
        for source in found:
            if escape(source.url) in known:
                report.duplicates.append(Row(name=source.label, url=source.url))
                continue
            known.add(escape(source.url))
            report.added.append(Row(name=source.label, url=source.url))
            report.permissions_ignored += bool(source.permission and not permissions)
            new.append(
                replace(source, listed=listed or source.listed, permission=source.permission if permissions else None)
            )
        sources.insert(connection, new)
    return report


def _read_list(data: bytes) -> tuple[list[Source], ImportReport]:
    """Return a list's usable feeds, and a report with the rejected ones and the notes."""
    notes, now = Notes(), datetime.now(UTC)
    content = conversion.read(data, notes)
    if not isinstance(content, SubscriptionList):
        raise DocumentError("This is a feed, not a list of feeds. Give an OPML file, or add the feed by its address.")
    found, report = [], ImportReport(notes=[note for note in notes if note.code != "attribute-kept"])
    for outline in filter(_is_row, content.walk()):
        try:
            found.append(_source(outline, now))
        except InvalidInput as error:
            url = outline.xml_url and shortened(outline.xml_url, 200)
            reason = error.fields.get("url") or str(error)
            report.rejected.append(Row(name=shortened(outline.text, 200), url=url, reason=reason))
    return found, report


def _is_row(outline: Outline) -> bool:
    """Tell whether an outline is neither a folder nor a comment."""
    return bool(outline.xml_url) or not (outline.children or outline.attributes.get("isComment") == "true")


def _source(outline: Outline, now: datetime) -> Source:
    if not outline.xml_url:
        raise InvalidInput("It has no xmlUrl, the address of a feed.")
    new = checked(NewSource, {"url": outline.xml_url, **_own_attributes(outline, _SETTINGS)}, _ATTRIBUTE_NAMES)
    given = _own_attributes(outline, _PERMISSION)
    source, name = manage.unread(new, now), usable_name(outline.text, new.url)
    # A list gives the host where it knows no title, and our export marks a name that the owner did not choose.
    is_chosen = name not in (source.label, source.host) and outline.attributes.get(_FOLLOWS_TITLE) != "true"
    return replace(
        source,
        name=name if is_chosen else None,
        title=None if is_chosen else name,
        site_url=web_link(outline.html_url, None),
        permission=Permission(**checked(NewPermission, given, _ATTRIBUTE_NAMES).model_dump()) if given else None,
    )


def _own_attributes(outline: Outline, fields: dict[str, str]) -> dict[str, str]:
    return {field: value for name, field in fields.items() if (value := outline.attributes.get(FEEDHUB + name))}


def export_list(site: Site) -> bytes:
    """Write every source as OPML, listed or not, with all that the owner has said about it."""
    outlines = [_outline(source) for source in manage.all_sources(site)]
    return conversion.write_as_is(subscription_list("feedhub sources", outlines), "opml").body


def subscription_list(title: str, outlines: list[Outline]) -> SubscriptionList:
    """Build a list. OPML requires an outline, so an empty list gets a comment."""
    return SubscriptionList({"title": title}, outlines or [Outline("No feeds yet", attributes={"isComment": "true"})])


def _outline(source: Source) -> Outline:
    values = {
        "colour": source.colour,
        "adapter": " ".join(source.adapter),
        "interval": intervals.describe(source.interval_minutes),
        "listed": str(source.listed).lower(),
        "paused": str(not source.active).lower(),
    }
    if source.user_agent:
        values["userAgent"] = source.user_agent
    if source.permission:
        values |= {name: str(asdict(source.permission)[field]) for name, field in _PERMISSION.items()}
    attributes = {FEEDHUB + name: value for name, value in values.items()}
    if not source.name:
        attributes[_FOLLOWS_TITLE] = "true"
    return Outline(source.label, source.url, source.site_url, attributes=attributes)
