"""Writing, editing and deleting posts."""

from datetime import UTC, datetime
from uuid import uuid4

from feedhub.model import Entry
from feedhub.publishing.announcing import announce
from feedhub.publishing.editing import edited
from feedhub.publishing.errors import UnknownPost
from feedhub.publishing.inputs import NewPost, PostChanges
from feedhub.publishing.post import Post
from feedhub.publishing.public import PAGE_SIZE, Page, read_page
from feedhub.site import Site
from feedhub.store import posts
from feedhub.store.database import Connection


def page(site: Site, number: int = 1) -> Page:
    """Return a page of the posts, with the drafts and the scheduled ones."""
    with site.database.reading() as connection:
        return read_page(connection, number, PAGE_SIZE, None)


def get(site: Site, post_id: int) -> Post:
    with site.database.reading() as connection:
        return _get(connection, post_id)


def create(site: Site, new: NewPost) -> Post:
    now = datetime.now(UTC)
    post = edited(Post(date=now, draft=False, entry=Entry(id=uuid4().urn)), new, now)
    row = post.to_stored(now)
    with site.database.writing() as connection:
        _announce(site, connection, post)
        (post.id,) = posts.insert(connection, [(row, post.categories)])
    return post


def edit(site: Site, post_id: int, changes: PostChanges) -> Post:
    with site.database.writing() as connection:
        now = datetime.now(UTC)
        before = _get(connection, post_id)
        after = edited(before, changes, now)
        if after is not before:
            _announce(site, connection, before, after)
            posts.update(connection, after.to_stored(now), after.categories)
    return after


def remove(site: Site, post_id: int) -> Post:
    with site.database.writing() as connection:
        post = _get(connection, post_id)
        _announce(site, connection, post)
        posts.delete(connection, post_id)
    return post


def _get(connection: Connection, post_id: int) -> Post:
    if row := posts.by_id(connection, post_id):
        return Post.from_stored(row)
    raise UnknownPost(post_id)


def _announce(site: Site, connection: Connection, *versions: Post) -> None:
    """Announce a change to the feeds, if any of these versions of a post is public."""
    now = datetime.now(UTC)
    if public := [post for post in versions if post.state(now) == "published"]:
        categories = {key: name for post in public for key, name in post.categories.items()}
        posts.remember_categories(connection, categories)
        announce(site, connection, categories)
