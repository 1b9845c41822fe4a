"""Rules of iTunes, Podcasting 2.0, Media RSS, GeoRSS, TrackBack and feed history."""

from feedhub.syntax.namespaces import URIS
from feedhub.validation.catalogue.rule import (
    APPLE,
    APPLE_TAGS,
    CHANNEL,
    DOCUMENT,
    FEED,
    ITEM,
    MEDIA_RSS,
    PAGING,
    PODCASTING,
    Example,
    Rule,
    Spec,
)

_RECIPIENT = '<podcast:valueRecipient type="lnaddress" address="desk@example.com" split="1"/>'
_REMOTE_ITEM = '<podcast:remoteItem feedGuid="5f0c7d1e-3b52-5a86-9c41-7e2d90a6b3f8"/>'
_TIME_SPLIT = (
    f'<podcast:value type="lightning" method="lnaddress">\n  {_RECIPIENT}\n'
    '  <podcast:valueTimeSplit startTime="30" duration="90">\n    {}\n  </podcast:valueTimeSplit>\n</podcast:value>'
)

_TWO_EPISODES = (
    '<itunes:category text="Leisure"/>\n'
    '<item><title>Beans</title><enclosure url="https://example.com/1.mp3" length="9" type="audio/mpeg"/></item>\n'
    '<item><title>Peas</title><enclosure url="https://example.com/{}.mp3" length="9" type="audio/mpeg"/></item>'
)
_DESCRIBED = (
    f'<rss version="2.0" xmlns:itunes="{URIS["itunes"]}"><channel>\n'
    '<title>Garden Radio</title><link>https://example.com/</link><itunes:category text="Leisure"/>\n'
    "<description>{}</description></channel></rss>"
)
_CATEGORIES = Spec("Apple's categories", "https://podcasters.apple.com/support/1691-apple-podcasts-categories")

RULES = (
    Rule(
        "podcast-lacks",
        "warning",
        title="A podcast lacks what Apple Podcasts requires",
        message="{name} has no {expected}, which Apple Podcasts requires.",
        why="A show needs a language, artwork, a category, an explicit flag and an episode. An episode needs a title "
        "and an enclosure, and in a serial show its number.",
        fix="Add the element.",
        spec=APPLE_TAGS,
        example=Example(
            CHANNEL,
            '<itunes:category text="Leisure"/>',
            '<itunes:category text="Leisure"/>\n<language>en</language>\n<itunes:explicit>false</itunes:explicit>\n'
            '<itunes:image href="https://example.com/art.png"/>\n<item><title>Beans</title><enclosure '
            'url="https://example.com/1.mp3" length="9" type="audio/mpeg"/></item>',
        ),
    ),
    Rule(
        "unsupported-by-apple",
        "warning",
        title="A file is in a format that Apple Podcasts does not take",
        message="{name} is {value}, but Apple Podcasts takes only {expected}.",
        why="Apple leaves out an episode that it cannot play, and refuses a show whose artwork it cannot read. It goes "
        "by the file extension in the address, as well as by the type.",
        fix="Publish the file in a supported format.",
        spec=APPLE_TAGS,
        example=Example(
            CHANNEL,
            '<itunes:image href="https://example.com/art.webp"/>',
            '<itunes:image href="https://example.com/art.png"/>',
        ),
    ),
    Rule(
        "repeated-enclosure",
        "warning",
        title="Two episodes have the same file",
        message="{name} is {value}, as in an earlier episode.",
        why="Apple Podcasts passes over an episode whose enclosure has an address that it has already seen.",
        fix="Give each episode's file an address of its own.",
        spec=APPLE,
        example=Example(CHANNEL, _TWO_EPISODES.format(1), _TWO_EPISODES.format(2)),
    ),
    Rule(
        "long-podcast-description",
        "warning",
        title="A description is longer than Apple Podcasts takes",
        message="{name} is longer than {expected}: {value}.",
        why="Apple limits a show's description to 4,000 bytes and an episode's to 10,000 characters, markup included.",
        fix="Shorten the description, and put an episode's full notes into <content:encoded>.",
        spec=APPLE_TAGS,
        example=Example(
            DOCUMENT,
            _DESCRIBED.format("\n".join(["🌱" * 50] * 20)),
            _DESCRIBED.format("🌱"),
        ),
    ),
    Rule(
        "bad-itunes-category",
        "error",
        title="A category is not on Apple's list",
        message="{name} is {value}, which is not among {expected}.",
        why="Apple has a fixed list of categories, in English, and each has its own subcategories.",
        fix="Choose a category from Apple's list, spelt exactly.",
        spec=_CATEGORIES,
        example=Example(
            CHANNEL,
            '<itunes:category text="Gardening"/>',
            '<itunes:category text="Leisure"><itunes:category text="Home &amp; Garden"/></itunes:category>',
        ),
        fixable=True,
    ),
    Rule(
        "retired-itunes-category",
        "warning",
        title="A category is no longer on Apple's list",
        message="{name} is {value}, which is no longer among {expected}.",
        why="Apple has changed its list, and a show in an old category may be filed under none.",
        fix="Choose a category from Apple's present list.",
        spec=_CATEGORIES,
        example=Example(CHANNEL, '<itunes:category text="Games &amp; Hobbies"/>', '<itunes:category text="Leisure"/>'),
    ),
    Rule(
        "bad-duration",
        "error",
        title="An episode's duration is ill-formed",
        message="{name} is {value}, which is not {expected}.",
        why="Apps show the length of an episode before it is downloaded, from this value.",
        fix="Give the length in whole seconds.",
        spec=APPLE_TAGS,
        example=Example(ITEM, "<itunes:duration>12 min</itunes:duration>", "<itunes:duration>720</itunes:duration>"),
        fixable=True,
    ),
    Rule(
        "too-long",
        "error",
        title="A text is longer than Apple allows",
        message="{name} is longer than {expected} characters: {value}.",
        why="An iTunes summary may have 4,000 characters, and an author, a subtitle or the keywords 255.",
        fix="Shorten the text.",
        spec=APPLE_TAGS,
        example=Example(
            ITEM,
            "<itunes:subtitle>Sow broad beans in autumn. Sow broad beans in autumn. Sow broad beans in autumn. Sow "
            "broad beans in autumn. Sow broad beans in autumn.\nSow broad beans in autumn. Sow broad beans in "
            "autumn. Sow broad beans in autumn. Sow broad beans in autumn. Sow broad beans in "
            "autumn.</itunes:subtitle>",
            "<itunes:subtitle>Sow broad beans in autumn.</itunes:subtitle>",
        ),
    ),
    Rule(
        "may-be-truncated",
        "warning",
        title="A text is longer than apps show",
        message="{name} is longer than {expected} characters: {value}.",
        why="Podcasting 2.0 lets apps cut a text off at this length.",
        fix="Shorten the text.",
        spec=PODCASTING,
        example=Example(
            ITEM,
            '<podcast:episode display="The very last one of the autumn season">12</podcast:episode>',
            '<podcast:episode display="Autumn finale">12</podcast:episode>',
        ),
    ),
    Rule(
        "unknown-podcast-tag",
        "warning",
        title="A Podcasting 2.0 tag is not known here",
        message="{name} is not one that Podcasting 2.0 defines in this place.",
        why="It may be misspelt, misplaced, or newer than this validator, since the namespace still grows.",
        fix="Check its name and its parent against the spec.",
        spec=PODCASTING,
        example=Example(
            ITEM,
            '<podcast:chapter url="https://example.com/1.json" type="application/json+chapters"/>',
            '<podcast:chapters url="https://example.com/1.json" type="application/json+chapters"/>',
        ),
    ),
    Rule(
        "ambiguous-time-split",
        "error",
        title="A time split names its recipients in two ways",
        message="{name} has both recipients of its own and a <podcast:remoteItem>.",
        why="For its stretch of the episode, a split pays either those that it lists or those of one remote item.",
        fix="Keep the recipients or the remote item.",
        spec=PODCASTING,
        example=Example(
            ITEM,
            _TIME_SPLIT.format(f"{_RECIPIENT}\n    {_REMOTE_ITEM}"),
            _TIME_SPLIT.format(_REMOTE_ITEM),
        ),
    ),
    Rule(
        "media-namespace",
        "error",
        title="The Media RSS namespace lacks its slash",
        message="{name} is {value}, without the final slash.",
        why="An early draft had the namespace so, but readers know only the one that ends in a slash.",
        fix="Add the slash.",
        spec=MEDIA_RSS,
        example=Example(
            ITEM,
            '<media:title xmlns:media="http://search.yahoo.com/mrss">Beans</media:title>',
            '<media:title xmlns:media="http://search.yahoo.com/mrss/">Beans</media:title>',
        ),
        fixable=True,
    ),
    Rule(
        "media-group-of-one",
        "warning",
        title="A media group offers no choice",
        message="{name} holds one element or none, so it groups nothing.",
        why="A group is for several versions of the same content, such as different sizes or formats.",
        fix="Put the content directly into the entry, or add the other versions.",
        spec=MEDIA_RSS,
        example=Example(
            ITEM,
            '<media:group><media:content url="https://example.com/1.mp4"/></media:group>',
            '<media:content url="https://example.com/1.mp4"/>',
        ),
    ),
    Rule(
        "media-without-address",
        "warning",
        title="A media object cannot be reached",
        message="{name} has no url attribute, and no <media:player> applies to it.",
        why="A reader needs the address of the file, or that of a page that plays it.",
        fix="Add a url attribute, or a <media:player> inside the element.",
        spec=MEDIA_RSS,
        example=Example(
            ITEM,
            '<media:content medium="video"/>',
            '<media:content medium="video"><media:player url="https://example.com/watch/1"/></media:content>',
        ),
    ),
    Rule(
        "trackback-form",
        "error",
        title="A trackback address is in another format's form",
        message="{name} has {value}, but readers of this format look in {expected}.",
        why="The module puts the address into rdf:resource in RSS 1.0, and into the element's text in RSS 2.0.",
        fix="Move the address.",
        spec=Spec("the TrackBack module", "https://www.rssboard.org/trackback"),
        example=Example(
            ITEM,
            '<trackback:ping rdf:resource="https://example.com/ping/1"/>',
            "<trackback:ping>https://example.com/ping/1</trackback:ping>",
        ),
    ),
    Rule(
        "bad-coordinates",
        "error",
        title="Coordinates are ill-formed",
        message="{name} is {value}, which is not {expected}.",
        why="A point is a latitude and a longitude in decimal degrees. A line has two points or more, and a polygon "
        "ends where it starts.",
        fix="Give each latitude before its longitude, with spaces between the numbers.",
        spec=Spec("GeoRSS", "https://docs.ogc.org/cs/17-002r1/17-002r1.html"),
        example=Example(ITEM, "<georss:point>139.69 35.69</georss:point>", "<georss:point>35.69 139.69</georss:point>"),
    ),
    Rule(
        "paging-in-complete-feed",
        "error",
        title="A complete feed links to other pages",
        message="{name} has the relation {value}, but <fh:complete> says that this document is the whole feed.",
        why="Readers remove every entry that a complete feed does not hold, so it cannot have more pages.",
        fix="Remove the link, or <fh:complete>.",
        spec=PAGING,
        example=Example(
            FEED,
            '<fh:complete/>\n<link rel="next" href="https://example.com/feed?page=2"/>',
            '<link rel="next" href="https://example.com/feed?page=2"/>',
        ),
    ),
    Rule(
        "link-past-end",
        "error",
        title="A paging link leads nowhere new",
        message="{name} to {value} leads past the end of the feed, or back to this page.",
        why="The first page has no previous one and the last has no next one. A reader that follows such a link may "
        "never stop.",
        fix="Remove the link.",
        spec=PAGING,
        example=Example(
            FEED,
            '<link rel="self" href="/2"/><link rel="last" href="/2"/><link rel="next" href="/3"/>',
            '<link rel="self" href="/2"/><link rel="last" href="/2"/>',
        ),
    ),
    Rule(
        "archive-without-current",
        "warning",
        title="An archive does not link to the live feed",
        message='The feed has {name}, but no link with rel="current".',
        why="An archive never changes, so someone who finds it needs the way to the feed that does.",
        fix='Add a link with rel="current".',
        spec=PAGING,
        example=Example(
            FEED, "<fh:archive/>", '<fh:archive/>\n<link rel="current" href="https://example.com/feed.atom"/>'
        ),
    ),
)
