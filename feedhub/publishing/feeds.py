"""The site's feeds and their list, as models for the writers. `address` is the site's, with no final slash."""

from dataclasses import replace
from urllib.parse import urlsplit
from uuid import NAMESPACE_URL, uuid5

from feedhub.model import Cloud, Entry, Extensions, Feed, Generator, Link, Outline, SubscriptionList, Text
from feedhub.publishing import channel
from feedhub.publishing.addresses import CLOUD_PATH, FeedName, category_path, feeds_of
from feedhub.publishing.channel import Channel
from feedhub.publishing.post import Post
from feedhub.publishing.public import Page, public_categories, public_page
from feedhub.site import Site
from feedhub.syntax.markup import plain, resolve_urls
from feedhub.syntax.namespaces import URIS
from feedhub.syntax.urls import resolve

_PODCAST_GUID = f"{{{URIS['podcast']}}}guid"


def site_feed(site: Site, name: FeedName, address: str) -> Feed:
    """No clock enters it, so the same content gives the same bytes."""
    about, page = channel.load(site), public_page(site, name.page, name.category)
    home = address + (category_path(name.category) or "/")
    feed = with_posts(about, home, page.posts, [_entry(post, name, address) for post in page.posts])
    feed.links += _paging_links(name, page, address)
    if name.category:
        title, description = category_heading(about, page.posts[0].categories[name.category])
        feed.id = uuid5(NAMESPACE_URL, f"{about.id} {name.category}").urn
        feed.title, feed.description = Text(title), Text(description)
        # It names one podcast, and directories would take a category for the whole.
        feed.extensions = Extensions(one for one in feed.extensions if one.tag != _PODCAST_GUID)
    if feed.image:
        feed.image = replace(feed.image, title=plain(feed.title), link=home)
    if name.page == 1 and site.profile().public_address:
        feed.cloud = _cloud(address) if name.format.name == "rss2" else None
        feed.links += [Link(about.hub, "hub")] if about.hub else []
    return feed


def with_posts(about: Channel, home: str, posts: list[Post], entries: list[Entry]) -> Feed:
    """The channel around the posts' entries."""
    own = about.feed
    return replace(
        own,
        id=about.id,
        title=Text(about.title),
        description=Text(about.description),
        links=[Link(home)],
        updated=max((post.entry.updated or post.shown_date for post in posts), default=about.founded),
        generator=Generator("feedhub"),
        entries=[replace(entry, language=None) if entry.language == own.language else entry for entry in entries],
        format=None,
        prefixes={uri: prefix for post in posts for uri, prefix in post.prefixes.items()} | own.prefixes,
    )


def category_heading(about: Channel, name: str) -> tuple[str, str]:
    """The title and the description of a category's feeds."""
    return f"{about.title}: {name}", f"The posts of {about.title} in the category {name}."


def _entry(post: Post, name: FeedName, address: str) -> Entry:
    entry, page = post.entry, address + post.path
    links = [replace(link, href=resolve(link.href, page)) for link in entry.links]
    summary, updated = entry.summary, entry.updated
    if name.format.name == "atom" and not entry.published:
        updated = post.shown_date  # the writer would use the feed's, and make the entry look edited at each change
    if name.format.name in ("rss1", "rss2") and post.markdown and not summary and post.excerpt:
        summary = Text(post.excerpt)  # for readers that know only `description`
    return replace(
        entry,
        links=links if post.link else [Link(page), *links],
        summary=_absolute(summary, page),
        content=_absolute(entry.content, page),
        updated=updated,
    )


def _absolute(text: Text | None, base: str) -> Text | None:
    return replace(text, value=resolve_urls(text.value, base)) if text and text.type in ("html", "xhtml") else text


def _paging_links(name: FeedName, page: Page, address: str) -> list[Link]:
    """RFC 5005's paged feed."""
    numbers = {"self": name.page}
    if name.page > 1:
        numbers |= {"first": 1, "previous": name.page - 1}
    if page.has_older:
        numbers |= {"first": 1, "next": name.page + 1}
    return [Link(address + name._replace(page=to).path, rel, name.format.media_type) for rel, to in numbers.items()]


def _cloud(address: str) -> Cloud:
    parts = urlsplit(address)
    port = parts.port or (443 if parts.scheme == "https" else 80)
    return Cloud(parts.hostname or "", port, parts.path + CLOUD_PATH, "", "http-post")


def feed_list(site: Site, address: str) -> SubscriptionList:
    """All posts in each format, then each category as RSS 2.0."""
    about = channel.load(site)
    outlines = [
        Outline(f"{about.title} ({name.format.title})", address + name.path, f"{address}/", about.description)
        for name in feeds_of()
    ]
    for use in public_categories(site):
        title, description = category_heading(about, use.name)
        feed_url = address + FeedName(category=use.key).path
        outlines.append(Outline(title, feed_url, address + category_path(use.key), description))
    return SubscriptionList({"title": f"The feeds of {about.title}"}, outlines)
