"""The channel: what the site's feeds say about themselves."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from feedhub.formats.parts.people import parse_person
from feedhub.model import Extensions, Feed, Image, Text
from feedhub.publishing import documents
from feedhub.publishing.announcing import HUB, announce
from feedhub.publishing.channel_fields import ChannelChanges, ChannelReport, describe
from feedhub.publishing.editing import with_terms
from feedhub.site import Site
from feedhub.store import push
from feedhub.store import settings as stored
from feedhub.store.database import Connection
from feedhub.syntax.markup import plain

DEFAULT_TITLE = "feedhub"

_TEXTS = {"title": "title", "description": "description", "copyright": "rights"}


@dataclass(frozen=True, slots=True)
class Channel:
    feed: Feed  # only what the owner has set or imported; no links and no entries
    id: str
    founded: datetime
    hub: str | None

    @property
    def title(self) -> str:
        return plain(self.feed.title) or DEFAULT_TITLE

    @property
    def description(self) -> str:
        return plain(self.feed.description) or f"The posts of {self.title}."

    def report(self) -> ChannelReport:
        return describe(self.feed, self.hub)


def load(site: Site) -> Channel:
    with site.database.reading() as connection:
        return read(connection)


def read(connection: Connection) -> Channel:
    values = stored.read(connection)
    feed = documents.unpack(values["channel"]) if "channel" in values else Feed()
    return Channel(feed, values["feed_id"], datetime.fromisoformat(values["founded"]), values.get(HUB))


def write(site: Site, connection: Connection, before: Channel, after: Channel) -> None:
    if after == before:
        return
    if after.hub != before.hub:
        push.drop_hub_pings(connection)
    stored.write(connection, channel=documents.pack(after.feed), feed_id=after.id, **{HUB: after.hub})
    announce(site, connection, None)


def change(site: Site, changes: ChannelChanges) -> Channel:
    with site.database.writing() as connection:
        before = read(connection)
        present = dict(before.report())
        new = {name: value for name, value in changes.model_dump(exclude_unset=True).items() if value != present[name]}
        after = replace(before, feed=_edited(before.feed, new), hub=new.get("hub", before.hub))
        write(site, connection, before, after)
    return after


def _edited(feed: Feed, new: dict[str, Any]) -> Feed:
    fields: dict[str, Any] = {field: new[name] and Text(new[name]) for name, field in _TEXTS.items() if name in new}
    fields |= {name: new[name] for name in ("language", "ttl") if name in new}
    if "managing_editor" in new:
        fields["authors"] = [parse_person(new["managing_editor"])] if new["managing_editor"] else []
    if "web_master" in new:
        fields["webmaster"] = new["web_master"] and parse_person(new["web_master"])
    if "categories" in new:
        fields["categories"] = with_terms(feed.categories, new["categories"])
    if "image" in new:
        fields["image"] = new["image"] and Image(new["image"])
    if "extensions" in new:
        fields["extensions"] = Extensions()
    return replace(feed, **fields)
