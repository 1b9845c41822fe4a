"""The channel: what the site's feeds say about themselves."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from feedhub.model import Element, Feed, Image, Text, parse_person
from feedhub.publishing import copies, documents, extension_elements, podcasts
from feedhub.publishing.announcing import HUB, announce
from feedhub.publishing.channel_fields import ChannelChanges, ChannelReport, describe
from feedhub.publishing.editing import with_terms
from feedhub.site import Site
from feedhub.store import push
from feedhub.store import settings as stored
from feedhub.store.database import Connection
from feedhub.syntax.markup import plain
from feedhub.syntax.namespaces import URIS

DEFAULT_TITLE = "feedhub"

_TEXTS = {"title": "title", "description": "description", "copyright": "rights"}
# Elements that speak of the old host or the old document, and would send readers back there.
_OLD_HOSTS_TAGS = (
    *(f"{{{URIS[prefix]}}}" for prefix in ("fh", "feedburner", "admin")),
    *(f"{{{URIS[prefix]}}}new-feed-url" for prefix in ("itunes", "googleplay")),
    *(f"{{{scheme}://source.scripting.com/}}{name}" for scheme in ("http", "https") for name in ("cloud", "self")),
    f"{{{URIS['podcast']}}}podping",
    "{http://a9.com/-/spec/opensearch",
)


@dataclass(frozen=True, slots=True)
class Channel:
    feed: Feed  # only what the owner has set or imported; no links and no entries
    id: str
    founded: datetime
    hub: str | None
    feed_length: int | None

    @property
    def title(self) -> str:
        return plain(self.feed.title) or DEFAULT_TITLE

    @property
    def description(self) -> str:
        return plain(self.feed.body) or f"The posts of {self.title}."

    def report(self) -> ChannelReport:
        return describe(self.feed, self.hub, self.feed_length)


def is_about_old_host(element: Element) -> bool:
    return str(element.tag).startswith(_OLD_HOSTS_TAGS)


def load(site: Site) -> Channel:
    with site.database.reading() as connection:
        return read(connection)


def read(connection: Connection) -> Channel:
    values = stored.read(connection)
    feed = documents.unpack(values["channel"]) if "channel" in values else Feed()
    length = int(values["feed_length"]) if "feed_length" in values else None
    return Channel(feed, values["feed_id"], datetime.fromisoformat(values["founded"]), values.get(HUB), length)


def write(site: Site, connection: Connection, before: Channel, after: Channel) -> None:
    """Store the channel and announce it, if it has changed."""
    if after == before:
        return
    if after.hub != before.hub:
        push.drop_hub_pings(connection)
    length = str(after.feed_length) if after.feed_length else None
    stored.write(connection, channel=documents.pack(after.feed), feed_id=after.id, feed_length=length, hub=after.hub)
    announce(site, connection, None)


def change(site: Site, changes: ChannelChanges) -> Channel:
    with site.database.writing() as connection:
        before = read(connection)
        present = dict(before.report())
        given = {name: value for name, value in changes if name in changes.model_fields_set}
        new = {name: value for name, value in given.items() if value != present.get(name)}
        # Removing an element is no edit of its value, so it reaches no copy.
        kept = extension_elements.remaining(before.feed, new.get("extensions"), new.get("remove_extensions", ()))
        old = replace(before.feed, extensions=kept)
        feed = _edited(old, new)
        copies.update_channel(old, feed, _pinned(changes))
        after = replace(before, feed=feed, **{name: new[name] for name in ("hub", "feed_length") if name in new})
        write(site, connection, before, after)
    return after


def _pinned(changes: ChannelChanges) -> set[str]:
    """Return the fields that must not follow a copy: those that are named, and the image of a show that is ended."""
    named = changes.model_fields_set
    if changes.podcast:
        return named | changes.podcast.model_fields_set
    return named | {"image"} if "podcast" in named else named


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
    result = replace(feed, extensions=extension_elements.copied(feed), **fields)
    if "podcast" in new:
        podcasts.change_show(result, new["podcast"])
    return result
