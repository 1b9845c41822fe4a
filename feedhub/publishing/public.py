"""The posts that anyone may see. Public pages and feeds are made from these alone, so none can leak a draft."""

from dataclasses import dataclass
from datetime import UTC, datetime
from math import ceil

from feedhub.publishing.errors import NoPosts, UnknownPost
from feedhub.publishing.post import Post
from feedhub.site import Site
from feedhub.store import feed_clock, posts
from feedhub.store.database import Connection

PAGE_SIZE = 50
_CATEGORIES_PER_PAGE = 100


@dataclass(frozen=True, slots=True)
class Page:
    posts: list[Post]  # newest first
    number: int
    has_older: bool
    category: str = ""  # its name


@dataclass(frozen=True, slots=True)
class CategoryPage:
    uses: list[posts.CategoryUse]  # the most used first
    number: int
    pages: int


def public_page(site: Site, number: int = 1, category: str = "", size: int = PAGE_SIZE) -> Page:
    with site.database.reading() as connection:
        return read_page(connection, number, size, datetime.now(UTC), category)


def read_page(connection: Connection, number: int, size: int, public_at: datetime | None, category: str = "") -> Page:
    """Return a page of all posts, or of a category's. A category that has lost its last post has one empty page."""
    rows = posts.newest(connection, (number - 1) * size, size + 1, public_at, category)
    if not rows and number != 1:
        raise NoPosts("There is no such page of posts.")
    found = [Post.from_stored(row) for row in rows[:size]]
    name = category and (found[0].categories[category] if found else posts.remembered_category(connection, category))
    if name is None:
        raise NoPosts("No post is in this category.")
    return Page(found, number, len(rows) > size, name)


def public_post(site: Site, post_id: int) -> Post:
    with site.database.reading() as connection:
        row = posts.by_id(connection, post_id, datetime.now(UTC))
    if row is None:
        raise UnknownPost(post_id)
    return Post.from_stored(row)


def public_categories(site: Site) -> list[posts.CategoryUse]:
    with site.database.reading() as connection:
        return posts.categories(connection, datetime.now(UTC))


def category_page(site: Site, number: int) -> CategoryPage:
    uses, size = public_categories(site), _CATEGORIES_PER_PAGE
    pages = max(ceil(len(uses) / size), 1)
    if not 1 <= number <= pages:
        raise NoPosts("There is no such page of categories.")
    return CategoryPage(uses[(number - 1) * size : number * size], number, pages)


def next_due(site: Site) -> datetime | None:
    """Return when the site will next change by itself."""
    with site.database.reading() as connection:
        return posts.next_due(connection, datetime.now(UTC))


def last_modified(site: Site) -> datetime:
    with site.database.reading() as connection:
        return feed_clock.read(connection, datetime.now(UTC))
