"""Taking over an existing feed, and writing every post back out."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Literal

from lxml import etree
from pydantic import BaseModel, Field

from feedhub import conversion
from feedhub.formats import ids
from feedhub.formats.writing import add
from feedhub.model import Element, Entry, Extensions, Feed
from feedhub.publishing import channel
from feedhub.publishing.addresses import slug
from feedhub.publishing.announcing import announce
from feedhub.publishing.channel import Channel
from feedhub.publishing.feeds import with_posts
from feedhub.publishing.post import Post
from feedhub.site import Site
from feedhub.store import posts
from feedhub.syntax.namespaces import FEEDHUB, ITUNES, URIS, split

# Not JSON Feed, which cannot mark a draft.
ExportFormat = Literal["atom", "rss2", "rss1"]

_APP = f"{{{URIS['app']}}}"
_MARKDOWN = FEEDHUB + "markdown"
_CHANNEL_FIELDS = (
    *("title", "description", "language", "rights", "authors", "contributors"),
    *("webmaster", "categories", "image", "icon", "ttl", "extensions"),
)
# These speak of the old address or the old document, and would send readers back there.
_LEFT_BEHIND = (
    *(f"{{{URIS[prefix]}}}" for prefix in ("fh", "feedburner", "admin")),
    "{http://a9.com/-/spec/opensearch",
    ITUNES + "new-feed-url",
)


class PostImportReport(BaseModel):
    added: int
    known: int = Field(description="Entries whose id a post has already. Those posts are left as they are.")
    hidden: int = Field(description="Of those added, the drafts and the future-dated.")
    older_page: str | None = Field(description="Where the feed says that it goes on. Import that too.")

    def summary(self) -> str:
        text = f"Added {self.added:,} post{'s' * (self.added != 1)}."
        text += f" Drafts or scheduled among them: {self.hidden:,}." if self.hidden else ""
        text += f" Already here: {self.known:,}." if self.known else ""
        return text + (f" The feed goes on at {self.older_page}, so import that too." if self.older_page else "")


def import_feed(site: Site, feed: Feed) -> PostImportReport:
    """All or nothing. The feed's own details fill what the channel lacks."""
    now = datetime.now(UTC)
    # Oldest first, so that entries of one date keep their order.
    found = [(post, post.to_stored(now)) for post in reversed(_as_posts(feed, now))]
    with site.database.writing() as connection:
        known = posts.fingerprints(connection)
        new = [(post, row) for post, row in found if row.fingerprint not in known]
        public = [post for post, _ in new if post.state(now) == "published"]
        if new or not found:
            before = channel.read(connection)
            channel.write(site, connection, before, _filled(before, feed, take_id=not known))
        if public:
            announce(site, connection, {key for post in public for key in post.categories})
        posts.insert(connection, [(row, post.categories) for post, row in new])
    older = feed.link("next") or feed.link("prev-archive")
    return PostImportReport(
        added=len(new), known=len(found) - len(new), hidden=len(new) - len(public), older_page=older
    )


def _as_posts(feed: Feed, now: datetime) -> list[Post]:
    dates = [entry.published or entry.updated for entry in feed.entries]
    beside = next(filter(None, dates), feed.updated or feed.published or now)
    found = []
    for entry, identifier, date in zip(feed.entries, ids.entry_ids(feed.entries), dates, strict=True):
        beside = date or min(beside, now)  # an undated entry stays next to its neighbour
        own = replace(entry, id=identifier, authors=feed.authors_of(entry), language=entry.language or feed.language)
        if identifier != entry.id:
            own.permalink = ids.is_own_address(own)
        markdown = entry.extensions.find(_MARKDOWN)
        own.extensions = Extensions(one for one in entry.extensions if one is not markdown and not _marks_draft(one))
        post = Post(date=beside, draft=any(map(_marks_draft, entry.extensions)), entry=own, prefixes=feed.prefixes)
        post.markdown, post.slug = None if markdown is None else markdown.text, slug(post.title)
        found.append(post)
    return found


def _marks_draft(element: Element) -> bool:
    """As AtomPub does, and as WordPress's export does for all that is not public."""
    uri, name = split(str(element.tag))
    if uri.startswith("http://wordpress.org/export/"):
        value = (element.text or "").strip()
        return (name == "status" and value not in ("publish", "future")) or (name == "post_password" and bool(value))
    return name == "control" and (element.findtext("{*}draft") or "").strip().lower() == "yes"


def _filled(about: Channel, feed: Feed, *, take_id: bool) -> Channel:
    offered = replace(
        feed, extensions=Extensions(e for e in feed.extensions if not str(e.tag).startswith(_LEFT_BEHIND))
    )
    lacking = {name: getattr(offered, name) for name in _CHANNEL_FIELDS if not getattr(about.feed, name)}
    filled = replace(about.feed, prefixes=feed.prefixes | about.feed.prefixes, **lacking)
    return replace(about, feed=filled, id=feed.id if take_id and feed.id else about.id)


def export(site: Site, to: ExportFormat = "atom") -> conversion.Conversion:
    """With the drafts, marked as such, and with each post's Markdown, so that an import restores them."""
    with site.database.reading() as connection:
        about, rows = channel.read(connection), posts.newest(connection, 0, None, None)
    every, profile = [Post.from_stored(row) for row in rows], site.profile()
    home = f"{profile.public_address or profile.listening_address}/"
    feed = with_posts(about, home, every, [_exported(post) for post in every])
    feed.prefixes[URIS["app"]] = "app"
    return conversion.write(feed, to)


def _exported(post: Post) -> Entry:
    holder = etree.Element("holder")
    if post.draft:
        add(etree.SubElement(holder, _APP + "control"), _APP + "draft", "yes")
    if post.markdown:
        add(holder, _MARKDOWN, post.markdown)
    return replace(post.entry, extensions=Extensions([*post.entry.extensions, *holder]))
