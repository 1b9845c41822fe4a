"""What fetching the feeds of an OPML list shows."""

from feedhub.validation.catalogue.rule import FOLLOWED, OPML, Example, Rule

_OUTLINE = '<outline type="rss" text="Garden Desk" xmlUrl="https://example.com/{}"/>'
_SOUND = _OUTLINE.format("feed.xml")

RULES = (
    Rule(
        "dead-subscription",
        "error",
        title="A listed feed is dead",
        message="The feed at {value} is dead. {expected}",
        why="Whoever imports the list gets a subscription that never shows anything.",
        fix="Find the feed's new address on its site, or remove the outline.",
        spec=OPML,
        example=Example(FOLLOWED, _OUTLINE.format("gone.xml"), _SOUND),
    ),
    Rule(
        "moved-subscription",
        "warning",
        title="A listed feed has moved",
        message="The feed at {value} has moved permanently.",
        why="The old address works only for as long as its server keeps the redirect.",
        fix="List the new address.",
        spec=OPML,
        example=Example(FOLLOWED, _OUTLINE.format("old.xml"), _SOUND),
        fixable=True,
    ),
    Rule(
        "invalid-subscription",
        "warning",
        title="A listed feed is invalid",
        message="The feed at {value} is invalid. {expected}",
        why="Some readers will refuse or misread it.",
        fix="Validate that address to see every fault, and tell the publisher.",
        spec=OPML,
        example=Example(FOLLOWED, _OUTLINE.format("invalid.xml"), _SOUND),
    ),
    Rule(
        "duplicate-subscription",
        "warning",
        title="Two outlines lead to the same feed",
        message="The feed at {value} is a duplicate of {expected}, which is listed earlier.",
        why="Readers subscribe to both addresses, and show every entry twice.",
        fix="Remove one of the two outlines.",
        spec=OPML,
        example=Example(FOLLOWED, _SOUND + "\n" + _OUTLINE.format("latest.xml"), _SOUND),
    ),
    Rule(
        "unchecked-subscription",
        "warning",
        title="A listed feed could not be checked",
        message="The feed at {value} was not checked. {expected}",
        why="Its address is private, or its server asks for a password or a pause. It may well be alive.",
        fix="Try again later, or allow a private address with FEEDHUB_FETCH_ALLOW.",
        spec=OPML,
        example=Example(FOLLOWED, _OUTLINE.format("members.xml"), _SOUND),
    ),
)
