"""Reading and writing posts. Where a function takes `public_at`, it sees only the posts that are public then."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, exists, func, select, true

from feedhub.store.settings import mark_changed
from feedhub.store.sources import MAX_ID
from feedhub.store.tables import former_categories, post_categories, posts


class StoredPost(NamedTuple):
    id: int
    fingerprint: str
    slug: str
    date: datetime
    draft: bool
    awaited: bool  # it was scheduled, and its arrival has not been announced
    document: str
    markdown: str | None


class CategoryUse(NamedTuple):
    key: str
    name: str
    posts: int


_SELECT = select(*posts.c[StoredPost._fields])
_NEWEST_FIRST = posts.c.date.desc(), posts.c.id.desc()


def _public(at: datetime | None) -> ColumnElement[bool]:
    return ~posts.c.draft & (posts.c.date <= at) if at else true()


def _arrived(now: datetime) -> ColumnElement[bool]:
    return posts.c.awaited & (posts.c.date <= now)


def by_id(connection: Connection, post_id: int, public_at: datetime | None = None) -> StoredPost | None:
    if not 0 < post_id <= MAX_ID:
        return None
    row = connection.execute(_SELECT.where(posts.c.id == post_id, _public(public_at))).first()
    return StoredPost(*row) if row else None


def newest(
    connection: Connection, skip: int, most: int, public_at: datetime | None, category: str = ""
) -> list[StoredPost]:
    """Return up to `most` posts after the first `skip`, newest first. `category` is a key, or empty for all."""
    if not 0 <= skip <= MAX_ID or "\0" in category:  # PostgreSQL would raise
        return []
    # The ids are found first, so that no document is read only to be sorted or skipped.
    ids = select(posts.c.id).where(_public(public_at)).order_by(*_NEWEST_FIRST).offset(skip).limit(most)
    if category:
        ids = ids.where(exists().where(post_categories.c.key == category, post_categories.c.post_id == posts.c.id))
    rows = connection.execute(_SELECT.where(posts.c.id.in_(ids.correlate(None))).order_by(*_NEWEST_FIRST))
    return [StoredPost(*row) for row in rows]


def in_batches(connection: Connection, size: int) -> Iterator[list[StoredPost]]:
    """Yield every post, newest first, in lists of up to `size`."""
    ids = list(connection.scalars(select(posts.c.id).order_by(*_NEWEST_FIRST)))
    for start in range(0, len(ids), size):
        query = _SELECT.where(posts.c.id.in_(ids[start : start + size])).order_by(*_NEWEST_FIRST)
        yield [StoredPost(*row) for row in connection.execute(query)]


def remember_categories(connection: Connection, names: Mapping[str, str]) -> None:
    """Record categories that have been public, with their names by key, so that their feeds outlast their posts."""
    if names:
        connection.execute(former_categories.delete().where(former_categories.c.key.in_(names)))
        connection.execute(former_categories.insert(), [{"key": key, "name": name} for key, name in names.items()])


def remembered_category(connection: Connection, key: str) -> str | None:
    """Return the name of a category that has been public."""
    query = select(former_categories.c.name).where(former_categories.c.key == key)
    return None if "\0" in key else connection.scalar(query)


def categories(connection: Connection, public_at: datetime) -> list[CategoryUse]:
    """Return the categories of the public posts, the most used first."""
    key = post_categories.c.key
    query = select(key, func.min(post_categories.c.name), func.count()).join(posts).where(_public(public_at))
    uses = [CategoryUse(*row) for row in connection.execute(query.group_by(key))]
    return sorted(uses, key=lambda use: (-use.posts, use.key))


def fingerprints(connection: Connection) -> set[str]:
    """Return the hashes of all posts' ids."""
    return set(connection.scalars(select(posts.c.fingerprint)))


def newest_date(connection: Connection, public_at: datetime) -> datetime | None:
    date: datetime | None = connection.scalar(select(func.max(posts.c.date)).where(_public(public_at)))
    return date


def next_due(connection: Connection, now: datetime) -> datetime | None:
    date: datetime | None = connection.scalar(select(func.min(posts.c.date)).where(~posts.c.draft, posts.c.date > now))
    return date


def any_arrived(connection: Connection, now: datetime) -> bool:
    """Whether a scheduled post has come due and is still to be announced."""
    return bool(connection.scalar(select(exists().where(_arrived(now)))))


def take_arrived(connection: Connection, now: datetime) -> set[str]:
    """Stop awaiting the scheduled posts whose time has come, and return the keys of their categories."""
    keys = set(connection.scalars(select(post_categories.c.key).join(posts).where(_arrived(now))))
    connection.execute(posts.update().where(_arrived(now)).values(awaited=False))
    return keys


def insert(connection: Connection, new: Sequence[tuple[StoredPost, Mapping[str, str]]]) -> list[int]:
    """Store posts, each with its categories' names by key. Return their ids, which rise in the order given."""
    if not new:
        return []
    rows = [{name: value for name, value in post._asdict().items() if name != "id"} for post, _ in new]
    ids = list(connection.scalars(posts.insert().returning(posts.c.id, sort_by_parameter_order=True), rows))
    _insert_categories(connection, {post_id: names for post_id, (_, names) in zip(ids, new, strict=True)})
    return ids


def update(connection: Connection, post: StoredPost, names: Mapping[str, str]) -> None:
    connection.execute(posts.update().where(posts.c.id == post.id).values(post._asdict()))
    connection.execute(post_categories.delete().where(post_categories.c.post_id == post.id))
    _insert_categories(connection, {post.id: names})


def delete(connection: Connection, post_id: int) -> None:
    connection.execute(post_categories.delete().where(post_categories.c.post_id == post_id))
    connection.execute(posts.delete().where(posts.c.id == post_id))
    mark_changed(connection)


def _insert_categories(connection: Connection, names: Mapping[int, Mapping[str, str]]) -> None:
    if rows := [{"post_id": one, "key": key, "name": name} for one in names for key, name in names[one].items()]:
        connection.execute(post_categories.insert(), rows)
    mark_changed(connection)
