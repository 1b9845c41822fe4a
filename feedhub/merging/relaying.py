"""Serving another's feed at an address of our own."""

from feedhub.model import Feed, Link
from feedhub.notes import Notes

# The first two would send podcast apps back to the source; the last says that missing entries were deleted.
_ABOUT_THE_SOURCE = ("itunes:new-feed-url", "googleplay:new-feed-url", "fh:complete")


def make_ours(feed: Feed, own: Link, notes: Notes) -> None:
    """Give a feed our self link, and drop the source's hub and cloud, which announce its changes and not ours."""
    dropped = ["hub"] * (feed.link("hub") is not None) + ["cloud"] * (feed.cloud is not None)
    feed.links = [link for link in feed.links if link.rel != "hub"]
    feed.cloud = None
    for link in feed.links:
        link.rel = "via" if link.rel == "self" else link.rel
    feed.links.append(own)
    for tag in _ABOUT_THE_SOURCE:
        if (element := feed.extensions.find(tag)) is not None:
            feed.extensions.remove(element)
            dropped.append(tag)
    for name in dropped:
        notes.add("not-relayed", "feed", name)
