"""A post: an entry of the feed model, and what the site knows beside it."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from hashlib import sha256
from typing import Literal, Self
from urllib.parse import quote

from feedhub.formats import derive
from feedhub.model import Entry, Feed, Link, Text, main_link
from feedhub.publishing import copies, documents, podcasts
from feedhub.publishing.addresses import category_key
from feedhub.store.posts import StoredPost
from feedhub.syntax.markup import as_html, plain
from feedhub.syntax.printing import one_line

State = Literal["draft", "scheduled", "published"]

_EXCERPT_LENGTH = 280


@dataclass(slots=True, kw_only=True)
class Post:
    id: int = 0  # given when it is stored
    slug: str = ""
    date: datetime  # orders the posts, and says from when this one is public
    draft: bool
    entry: Entry  # with no link to the post's page, whose address can change
    markdown: str | None = None  # what the entry's content was rendered from
    prefixes: dict[str, str] = field(default_factory=dict)

    @classmethod
    def from_stored(cls, row: StoredPost) -> Self:
        feed = documents.unpack(row.document)
        return cls(
            id=row.id,
            slug=row.slug,
            date=row.date,
            draft=row.draft,
            entry=feed.entries[0],
            markdown=row.markdown,
            prefixes=feed.prefixes,
        )

    def to_stored(self, now: datetime) -> StoredPost:
        return StoredPost(
            id=self.id,
            fingerprint=fingerprint(self.entry),
            slug=self.slug,
            date=self.date,
            draft=self.draft,
            awaited=self.state(now) == "scheduled",
            document=documents.pack(Feed(entries=[self.entry], prefixes=self.prefixes)),
            markdown=self.markdown,
        )

    def state(self, now: datetime) -> State:
        return "draft" if self.draft else "scheduled" if self.date > now else "published"

    def entry_within(self, feed: Feed) -> Entry:
        """Return the entry without a language that the feed states already."""
        return replace(self.entry, language=None) if self.entry.language == feed.language else self.entry

    @property
    def path(self) -> str:
        return f"/posts/{self.id}/{quote(self.slug)}"

    @property
    def title(self) -> str:
        """The title as plain text, or the first words of a post that has none."""
        return one_line(plain(self.entry.title) or derive.entry_title(self.entry))

    @property
    def shown_date(self) -> datetime:
        """The date that pages and feeds show, with the author's offset."""
        return self.entry.published or self.entry.updated or self.date

    @property
    def last_change(self) -> datetime:
        return self.entry.updated or self.shown_date

    @property
    def body(self) -> Text | None:
        """The content, else the summary, in which many feeds have their whole article."""
        content = self.entry.content
        return content if as_html(content) else self.entry.summary or self.entry.extension_body

    @property
    def lead(self) -> str | None:
        """The summary, if it is plain text that says something other than the body."""
        summary = self.entry.summary
        return summary.value if summary and summary.type == "text" and not copies.is_copy(summary, self.body) else None

    @property
    def is_episode(self) -> bool:
        return podcasts.is_episode(self.entry)

    @property
    def episode(self) -> podcasts.EpisodeReport | None:
        return podcasts.describe_episode(self.entry)

    @property
    def body_follows_summary(self) -> bool:
        """Whether this is an episode whose notes came twice. An article's body is never overwritten by its summary."""
        content, summary = self.entry.content, self.entry.summary
        is_alike = content is not None and summary is not None and content.type == summary.type
        return self.is_episode and is_alike and not self.markdown and copies.is_copy(content, summary)

    @property
    def excerpt(self) -> str:
        return derive.first_words(plain(self.entry.summary) or plain(self.body), _EXCERPT_LENGTH)

    @property
    def link(self) -> Link | None:
        return main_link(self.entry.links)

    @property
    def enclosures(self) -> list[Link]:
        return [link for link in self.entry.links if link.rel == "enclosure"]

    @property
    def categories(self) -> dict[str, str]:
        """The categories' names, by key."""
        named = ((category_key(one.term), one_line(one.label or one.term)) for one in self.entry.categories)
        return {key: name for key, name in named if key}


def fingerprint(entry: Entry) -> str:
    """Return a hash of the entry's id, since the id can be too long for a database's index."""
    return sha256((entry.id or "").encode()).hexdigest()
