"""What the specs allow, but real readers handle badly."""

from feedhub.validation.catalogue.rule import ATOM, CHANNEL, FEED, ITEM, PROFILE, RSS2, URI, Example, Rule

RULES = (
    Rule(
        "missing-guid",
        "warning",
        title="An item has no guid",
        message="{name} has no <guid>.",
        why="Without one, readers tell items apart by their text, and show an item again whenever it is edited.",
        fix="Add a <guid> that never changes, such as the item's permanent address.",
        spec=PROFILE.at("element-channel-item-guid"),
        example=Example(ITEM, "", "<guid>https://example.com/1</guid>"),
    ),
    Rule(
        "missing-self-link",
        "warning",
        title="The feed does not give its own address",
        message="{name} does not give the feed's own address.",
        why="A reader that is handed a copy of the feed needs the address to subscribe, and WebSub needs it to push.",
        fix='Add a link with rel="self", or in JSON Feed a feed_url.',
        spec=PROFILE.at("namespace-elements-atom-link"),
        example=Example(
            CHANNEL, "", '<atom:link rel="self" type="application/rss+xml" href="https://example.com/feed.xml"/>'
        ),
    ),
    Rule(
        "relative-self-link",
        "warning",
        title="The self link is relative",
        message="{name} is {value}, but a self link should be absolute.",
        why="The link is for readers that do not know where the feed came from, and so cannot resolve it.",
        fix="Give the feed's whole address.",
        spec=ATOM,
        example=Example(
            FEED, '<link rel="self" href="/feed.atom"/>', '<link rel="self" href="https://example.com/feed.atom"/>'
        ),
    ),
    Rule(
        "future-date",
        "warning",
        title="A date is in the future",
        message="{name} is {value}, which is more than a day ahead.",
        why="Some readers hide the entry until then, and others pin it to the top.",
        fix="Correct the date or the server's clock, or leave the entry out until it is due.",
        spec=PROFILE.at("element-channel-item-pubdate"),
        example=Example(
            ITEM, "<pubDate>06 May 2204 09:00:00 GMT</pubDate>", "<pubDate>06 May 2024 09:00:00 GMT</pubDate>"
        ),
    ),
    Rule(
        "implausible-date",
        "warning",
        title="A date is older than the web",
        message="{name} is {value}, which is before 1990.",
        why="Such a date is usually an unset value, and readers sort the entry out of sight.",
        fix="Give the date of publication, or leave the date out.",
        spec=PROFILE,
        example=Example(
            ITEM, "<pubDate>Thu, 01 Jan 1970 00:00:00 GMT</pubDate>", "<pubDate>Mon, 06 May 2024 09:00:00 GMT</pubDate>"
        ),
    ),
    Rule(
        "mixed-date-elements",
        "warning",
        title="The feed has both dc:date and pubDate",
        message="{name} gives {value} in a feed that also uses <pubDate>.",
        why="Readers differ in which of the two they read or prefer, so they date and sort the items differently.",
        fix="Use <pubDate> alone.",
        spec=PROFILE,
        example=Example(
            ITEM,
            "<pubDate>Mon, 06 May 2024 09:00:00 GMT</pubDate>\n<dc:date>2024-05-06T09:00:00Z</dc:date>",
            "<pubDate>Mon, 06 May 2024 09:00:00 GMT</pubDate>",
        ),
    ),
    Rule(
        "not-newest-first",
        "warning",
        title="The entries are not newest first",
        message="{name} is dated {value}, later than the entry before it.",
        why="Many readers and widgets take the first entries for the latest, and read no further.",
        fix="Sort the entries by date, newest first.",
        spec=PROFILE,
        example=Example(
            CHANNEL,
            "<item><title>Beans</title><pubDate>06 May 2024 09:00 GMT</pubDate></item>\n"
            "<item><title>Peas</title><pubDate>07 May 2024 09:00 GMT</pubDate></item>",
            "<item><title>Peas</title><pubDate>07 May 2024 09:00 GMT</pubDate></item>\n"
            "<item><title>Beans</title><pubDate>06 May 2024 09:00 GMT</pubDate></item>",
        ),
    ),
    Rule(
        "blank-value",
        "warning",
        title="A value is blank",
        message="{name} is blank.",
        why="Readers show an empty space where they would otherwise use a default.",
        fix="Fill it in, or leave it out where it is optional.",
        spec=PROFILE,
        example=Example(ITEM, "<category></category>", "<category>Beans</category>"),
    ),
    Rule(
        "html-in-plain-text",
        "warning",
        title="A plain-text field holds HTML",
        message="{name} is plain text, but holds HTML tags or entities: {value}.",
        why="Some readers show the markup as it is, and others render it. Text that was escaped twice is the usual "
        "cause.",
        fix='Write the characters themselves, with no tags. An Atom title or summary can have type="html" instead.',
        spec=PROFILE.at("data-types-characterdata"),
        example=Example(ITEM, "<category>Beans &amp;amp; peas</category>", "<category>Beans &amp; peas</category>"),
    ),
    Rule(
        "relative-url-in-body",
        "warning",
        title="A body holds a relative URL",
        message="{name} holds the relative URL {value}.",
        why="A reader shows the body on a page of its own, where the link or image breaks.",
        fix="Make the URLs in the body absolute.",
        spec=PROFILE.at("element-channel-item-description"),
        example=Example(
            ITEM,
            '<description>&lt;img src="/beans.png"&gt;</description>',
            '<description>&lt;img src="https://example.com/beans.png"&gt;</description>',
        ),
    ),
    Rule(
        "script-in-body",
        "warning",
        title="A body holds a script",
        message="{name} holds a script: {value}.",
        why="Readers remove scripts and event handlers, so whatever depends on them is missing.",
        fix="Leave scripts out of the feed, and link to the page instead.",
        spec=ATOM,
        example=Example(
            ITEM,
            '<description>&lt;script src="https://example.com/chart.js"&gt;&lt;/script&gt;</description>',
            '<description>&lt;a href="https://example.com/chart"&gt;The chart&lt;/a&gt;</description>',
        ),
    ),
    Rule(
        "script-url",
        "warning",
        title="A link is a script",
        message="{name} is {value}, which is a script and not an address.",
        why="Readers refuse to open such a link.",
        fix="Link to a web page.",
        spec=PROFILE.at("data-types-url"),
        example=Example(ITEM, "<link>javascript:show(1)</link>", "<link>https://example.com/1</link>"),
    ),
    Rule(
        "garbled-text",
        "warning",
        title="Text was decoded in the wrong encoding",
        message="{name} holds {value}, the remains of a character that was read in the wrong encoding.",
        why="UTF-8 that is taken for Windows-1252 or Latin-1 turns quotation marks and dashes into junk, which "
        "readers then show.",
        fix="Read the text in its real encoding before it goes into the feed.",
        spec=PROFILE,
        example=Example(ITEM, "<description>Itâ€™s time.</description>", "<description>It’s time.</description>"),
    ),
    Rule(
        "image-format",
        "warning",
        title="The feed's image is not GIF, JPEG or PNG",
        message="{name} is {value}, which is not a GIF, JPEG or PNG file.",
        why="RSS names these three formats, and many readers show no other.",
        fix="Use a PNG or JPEG image.",
        spec=RSS2,
        example=Example(
            CHANNEL,
            "<image>\n  <title>Garden Desk</title>\n  <url>https://example.com/logo.svg</url>\n  "
            "<link>https://example.com/</link>\n</image>",
            "<image>\n  <title>Garden Desk</title>\n  <url>https://example.com/logo.png</url>\n  "
            "<link>https://example.com/</link>\n</image>",
        ),
    ),
    Rule(
        "image-link-differs",
        "info",
        title="The image links elsewhere than the channel",
        message="{name} of the image is {value}, which is not the channel's link.",
        why="Most readers link the image to the channel's site, whatever this says.",
        fix="Repeat the channel's link.",
        spec=PROFILE.at("element-channel-image-link"),
        example=Example(
            CHANNEL,
            "<image>\n  <title>Garden Desk</title>\n  <url>https://example.com/logo.png</url>\n  "
            "<link>https://example.org/</link>\n</image>",
            "<image>\n  <title>Garden Desk</title>\n  <url>https://example.com/logo.png</url>\n  "
            "<link>https://example.com/</link>\n</image>",
        ),
    ),
    Rule(
        "several-enclosures",
        "warning",
        title="An item has more than one enclosure",
        message="{name} is the second in its item.",
        why="Many readers, and all podcast directories, take only one enclosure from an item.",
        fix="Give each file an item of its own, or offer the others as <media:content>.",
        spec=PROFILE.at("element-channel-item-enclosure"),
        example=Example(
            ITEM,
            '<enclosure url="https://example.com/1.mp3" length="9" type="audio/mpeg"/>\n<enclosure '
            'url="https://example.com/2.mp3" length="9" type="audio/mpeg"/>',
            '<enclosure url="https://example.com/1.mp3" length="9" type="audio/mpeg"/>',
        ),
    ),
    Rule(
        "localhost-url",
        "warning",
        title="An address points at localhost",
        message="{name} is {value}, a localhost address that no subscriber can open.",
        why="It names the reader's own computer. Usually the site was built with its settings for previews.",
        fix="Build the feed with the site's public address.",
        spec=URI,
        example=Example(ITEM, "<link>http://localhost:4000/1</link>", "<link>https://example.com/1</link>"),
    ),
    Rule(
        "escaped-cdata",
        "warning",
        title="CDATA markers are escaped",
        message="{name} holds escaped CDATA markers, so readers will show them or hide the text between.",
        why="The text was put into a CDATA section and then escaped as well. HTML takes the markers for a comment.",
        fix="Use either a CDATA section or escaping, not both.",
        spec=PROFILE.at("data-types-characterdata"),
        example=Example(
            ITEM, "<description>&lt;![CDATA[Sow in May.]]&gt;</description>", "<description>Sow in May.</description>"
        ),
        fixable=True,
    ),
    Rule(
        "escaped-twice",
        "warning",
        title="A body is escaped twice",
        message="{name} is escaped twice, so readers will show its tags as text: {value}.",
        why="A reader undoes one level of escaping, and then has to find HTML.",
        fix="Escape the HTML once, or put it into a CDATA section as it is.",
        spec=PROFILE.at("element-channel-item-description"),
        example=Example(
            ITEM,
            "<description>&amp;lt;p&amp;gt;Sow in May.&amp;lt;/p&amp;gt;</description>",
            "<description>&lt;p&gt;Sow in May.&lt;/p&gt;</description>",
        ),
    ),
)
