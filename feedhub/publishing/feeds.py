"""The site's feeds and their list, as models for the writers. `address` is the site's, with no final slash."""

from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlsplit
from uuid import NAMESPACE_URL, uuid5

from lxml import etree

from feedhub import conversion
from feedhub.model import Cloud, Entry, Extensions, Feed, Generator, Link, Node, Outline, SubscriptionList, Text
from feedhub.publishing import channel, podcasts
from feedhub.publishing.addresses import CLOUD_PATH, FeedName, category_path, feeds_of
from feedhub.publishing.channel import Channel, is_about_old_host
from feedhub.publishing.extension_elements import publishable, publishable_link
from feedhub.publishing.post import Post
from feedhub.publishing.public import PAGE_SIZE, Page, public_categories, public_page
from feedhub.site import Site
from feedhub.syntax.html_urls import resolve_urls
from feedhub.syntax.markup import plain
from feedhub.syntax.namespaces import URIS
from feedhub.syntax.urls import has_scheme, resolve, to_uri

_EVERY_POST = 1_000_000_000


class Contents(NamedTuple):
    """What one of the site's feeds is made from."""

    channel: Channel
    page: Page
    is_podcast: bool


def contents(site: Site, name: FeedName, most: int = _EVERY_POST) -> Contents:
    """Load the channel and the feed's posts. A podcast's feed has all of them, since podcast apps ignore paging."""
    about = channel.load(site)
    newest = None if about.feed.itunes.categories else public_page(site)
    is_podcast = newest is None or podcasts.looks_like_podcast(about.feed, [post.entry for post in newest.posts])
    size = min(about.feed_length or (_EVERY_POST if is_podcast else PAGE_SIZE), most)
    if newest and (name.page, name.category, size) == (1, "", PAGE_SIZE):
        return Contents(about, newest, is_podcast)
    return Contents(about, public_page(site, name.page, name.category, size), is_podcast)


def site_feed(site: Site, name: FeedName, address: str) -> Feed:
    return build(site, contents(site, name), name, address)


def write(feed: Feed, name: FeedName) -> conversion.Conversion:
    """Write one of the site's feeds, with no feedhub markup. That uses up its extension elements."""
    return conversion.write_as_is(feed, name.format.name, plain=True, consume=True)


def link_header(feed: Feed) -> str:
    """Return the feed's hub and its own address as a `Link` header, where WebSub's subscribers look first."""
    return ", ".join(f'<{to_uri(url)}>; rel="{rel}"' for rel in ("hub", "self") if (url := feed.link(rel)))


def build(site: Site, made_from: Contents, name: FeedName, address: str) -> Feed:
    """Build a feed. No clock enters it, so the same content gives the same bytes."""
    about, page, _ = made_from
    home = address + (category_path(name.category) or "/")
    feed = channel_feed(about, home, page.posts)
    feed.extensions = Extensions(one for one in publishable(feed).extensions if not is_about_old_host(one))
    feed.entries = [_entry(post, feed, name, address) for post in page.posts]
    feed.links += _paging_links(name, page, address)
    if name.category:
        title, description = category_heading(about, page.category)
        feed.id = uuid5(NAMESPACE_URL, f"{about.id} {name.category}").urn
        feed.title, feed.description = Text(title), Text(description)
        feed.podcast.guid = None  # it names one podcast, and directories would take a category for the whole
    feed.image = (
        replace(feed.image, title=plain(feed.title), link=home) if feed.image and has_scheme(feed.image.url) else None
    )
    feed.icon = feed.icon if has_scheme(feed.icon or "") else None
    for node in (feed, *feed.entries):
        _drop_relative_urls(node)
    if name.page == 1 and site.profile().public_address:
        feed.links += [Link(about.hub, "hub")] if about.hub else []
        if name.format.name == "rss2":
            _name_cloud(feed, address)
    return feed


def channel_feed(about: Channel, home: str, posts: list[Post]) -> Feed:
    """Return the channel as the feed for these posts, still without their entries."""
    return replace(
        about.feed,
        id=about.id,
        title=Text(about.title),
        description=Text(about.description),
        links=[Link(home)],
        updated=max((post.last_change for post in posts), default=about.founded),
        generator=Generator("feedhub"),
        entries=[],
        format=None,
        prefixes={uri: prefix for post in posts for uri, prefix in post.prefixes.items()} | about.feed.prefixes,
    )


def category_heading(about: Channel, name: str) -> tuple[str, str]:
    """Return the title and the description of a category's feeds."""
    return f"{about.title}: {name}", f"The posts of {about.title} in the category {name}."


def _entry(post: Post, feed: Feed, name: FeedName, address: str) -> Entry:
    entry, page = post.entry_within(feed), address + post.path
    # A relative link to the article meant another site, so the post's own page is the better one.
    sound = [publishable_link(link)[0] for link in entry.links if link.rel != "alternate" or has_scheme(link.href)]
    links = [link if has_scheme(link.href) else replace(link, href=resolve(link.href, page)) for link in sound]
    # Taken now, since the element that holds an episode's only text may be held out for its length.
    summary, updated = entry.summary or (None if entry.content else entry.extension_body), entry.updated
    if name.format.name == "atom" and not entry.published:
        updated = post.shown_date  # the writer would use the feed's, and make the entry look edited at each change
    if name.format.name in ("rss1", "rss2") and post.markdown and not summary and post.excerpt:
        summary = Text(post.excerpt)  # for readers that know only `description`
    return replace(
        entry,
        links=links if any(link.rel == "alternate" for link in links) else [Link(page), *links],
        extensions=publishable(entry).extensions,
        summary=_absolute(summary, page),
        content=_absolute(entry.content, page),
        updated=updated,
    )


def _drop_relative_urls(node: Node) -> None:
    """Leave out the relative addresses of people and sources, which meant the site that they were imported from."""
    node.authors, node.contributors = (
        [replace(person, uri=None) if person.uri and not has_scheme(person.uri) else person for person in people]
        for people in (node.authors, node.contributors)
    )
    if isinstance(node, Entry) and node.source:
        node.source = replace(node.source, links=[link for link in node.source.links if has_scheme(link.href)])


def _absolute(text: Text | None, base: str) -> Text | None:
    if text and text.type in ("html", "xhtml") and (value := resolve_urls(text.value, base)) is not text.value:
        return replace(text, value=value)
    return text


def _paging_links(name: FeedName, page: Page, address: str) -> list[Link]:
    """Return the links of RFC 5005's paged feed."""
    numbers = {"self": name.page}
    if name.page > 1:
        numbers |= {"first": 1, "previous": name.page - 1}
    if page.has_older:
        numbers |= {"first": 1, "next": name.page + 1}
    return [Link(address + name._replace(page=to).path, rel, name.format.media_type) for rel, to in numbers.items()]


def _name_cloud(feed: Feed, address: str) -> None:
    """Name the site as the feed's rssCloud, also by its whole address, since `cloud` cannot say https."""
    parts = urlsplit(address)
    port = parts.port or (443 if parts.scheme == "https" else 80)
    feed.cloud = Cloud(parts.hostname or "", port, parts.path + CLOUD_PATH, "", "http-post")
    whole = etree.Element(f"{{{URIS['source']}}}cloud", nsmap={"source": URIS["source"]})
    whole.text = address + CLOUD_PATH
    feed.extensions.append(whole)


def feed_list(site: Site, address: str) -> SubscriptionList:
    """List the feed of all posts in each format, then each category as RSS 2.0."""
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
