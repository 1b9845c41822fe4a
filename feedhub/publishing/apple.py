"""What the show still lacks for Apple Podcasts, by the validator's podcast rules on the site's own RSS feed."""

import re
from dataclasses import dataclass, field

from feedhub.errors import LimitExceeded
from feedhub.publishing import feeds
from feedhub.publishing.addresses import FeedName
from feedhub.publishing.podcasts import APPLE_CATEGORIES, describe_show
from feedhub.publishing.post import Post
from feedhub.site import Site
from feedhub.validation import Finding, validate
from feedhub.validation.catalogue import podcasts

_MAX_EPISODES = 2000  # the newest, so that the admin's page stays quick
_NO_CATEGORY = "The show has no category."
_BLOCKED = "The show is hidden from Apple Podcasts by its extension element itunes:block. Remove that to list it."
_CODES = {rule.code for rule in podcasts.RULES}
_ITEM = re.compile(r"/rss/channel/item(?:\[(\d+)\])?")
# The owner's words for the elements that the validator names.
_LACKING = {
    "<language>": "The show has no language.",
    "<itunes:image>": "The show has no artwork.",
    "<itunes:explicit>": "The show does not say whether it is explicit.",
    "no <item>": "The show has no episode or trailer yet.",
    "<title>": "Each episode needs a title.",
    "<enclosure>": "Each post in a podcast's feed needs a recording.",
    "<itunes:episode>": "Each episode of a serial needs its number.",
}
_FAULTY = {
    "retired-itunes-category": "Apple has retired a category of the show. Choose among its present ones.",
    "repeated-enclosure": "Each episode needs a recording of its own, and Apple ignores one that repeats an address.",
    "long-podcast-description": "A description or summary is longer than the 4,000 bytes that Apple takes.",
}


@dataclass(slots=True)
class Lack:
    message: str
    posts: list[Post] = field(default_factory=list)  # those that it is about; none for the channel


def lacks(site: Site, address: str) -> list[Lack] | None:
    """Return what Apple would refuse or ignore, or None for a site that has nothing of a podcast."""
    content = feeds.contents(site, FeedName(), _MAX_EPISODES)
    if not (content.is_podcast or describe_show(content.channel.feed)):
        return None
    feed = feeds.build(site, content, FeedName(), address)
    found: dict[str, Lack] = {}
    if not feed.itunes.categories:
        found[_NO_CATEGORY] = Lack(_NO_CATEGORY)
        feed.itunes.categories = APPLE_CATEGORIES[:1]  # so that the validator takes it for a podcast
    if feed.itunes.block:
        found[_BLOCKED] = Lack(_BLOCKED)
    try:
        findings = validate(feeds.write(feed, FeedName()).body, every=True, base=address).findings
    except LimitExceeded:
        return [Lack("The feed is too large to check. Apps may refuse it too, so set a lower number of posts.")]
    for finding in findings:
        if finding.code in _CODES or finding.severity == "error":
            message = _in_owners_words(finding)
            lack = found.setdefault(message, Lack(message))
            if item := _ITEM.match(finding.path):
                lack.posts.append(content.page.posts[int(item[1] or 1) - 1])
    return list(found.values())


def _in_owners_words(finding: Finding) -> str:
    if finding.code == "podcast-lacks":
        return next((words for name, words in _LACKING.items() if name in finding.message), finding.message)
    if finding.code == "unsupported-by-apple":
        is_recording = "enclosure" in finding.path
        return f"Apple takes {'recordings as MP3, M4A, MP4, M4V or MOV' if is_recording else 'artwork as JPEG or PNG'}."
    return _FAULTY.get(finding.code) or f"{finding.message} {finding.fix}"
