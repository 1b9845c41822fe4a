"""Rules that only RSS 2.0, RSS 1.0, Atom or OPML has."""

from feedhub.validation.catalogue.rule import (
    ATOM,
    CHANNEL,
    CHANNEL_091,
    DOCUMENT,
    ENTRY,
    FEED,
    ITEM,
    OPML,
    OUTLINES,
    PROFILE,
    RDF_CHANNEL,
    RSS091,
    RSS1,
    RSS2,
    SEQUENCE,
    Example,
    Rule,
)

RULES = (
    Rule(
        "item-without-text",
        "error",
        title="An item has neither title nor description",
        message="{name} has neither <title> nor <description>.",
        why="Every part of an item is optional, but a reader needs one of these two to show it.",
        fix="Add a title or a description.",
        spec=RSS2,
        example=Example(
            CHANNEL,
            "<item><link>https://example.com/1</link></item>",
            "<item><title>Beans</title><link>https://example.com/1</link></item>",
        ),
    ),
    Rule(
        "guid-not-permalink",
        "error",
        title="A guid is taken for a link, but is none",
        message="{name} is {value}, which is no address to open, but it counts as a permalink.",
        why="A guid is the item's address unless it says otherwise, and readers link to it.",
        fix='Add isPermaLink="false", and leave the value as it is.',
        spec=RSS2,
        example=Example(ITEM, "<guid>post-1</guid>", '<guid isPermaLink="false">post-1</guid>'),
        fixable=True,
    ),
    Rule(
        "hour-24",
        "warning",
        title="Midnight is given as hour 24",
        message="{name} is {value}, but the hours run from 0 to 23.",
        why="Only RSS 0.91 counted from 1 to 24.",
        fix='Write "0".',
        spec=PROFILE.at("element-channel-skiphours-hour"),
        example=Example(CHANNEL, "<skipHours><hour>24</hour></skipHours>", "<skipHours><hour>0</hour></skipHours>"),
        fixable=True,
    ),
    Rule(
        "rss091-language",
        "warning",
        title="An RSS 0.91 channel has no language",
        message="{name} has no <language>, which RSS 0.91 asks for.",
        why="The language became optional only in RSS 0.92, though readers accept a feed without it.",
        fix='Add a <language>, or declare version="2.0".',
        spec=RSS091,
        example=Example(CHANNEL_091, "", "<language>en</language>"),
    ),
    Rule(
        "rss091-limit",
        "warning",
        title="A limit of RSS 0.91 is exceeded",
        message="{name} has more than the {expected} that RSS 0.91 allows.",
        why="RSS 0.91 allows 15 items, 100 characters in a title, and 500 in a link or a description. Later versions "
        "have no limits.",
        fix='Declare version="2.0", or stay within the limit.',
        spec=RSS091,
        example=Example(
            CHANNEL_091,
            "<item><title>How to sow broad beans in autumn, keep the mice away all winter,\npinch out the tips in "
            "spring and pick in May</title></item>",
            "<item><title>How to sow broad beans in autumn</title></item>",
        ),
    ),
    Rule(
        "seq-names-no-item",
        "error",
        title="The sequence lists an item that is not there",
        message="{name} names {value}, which is the rdf:about of no <item>.",
        why="Each member of the channel's sequence has to equal one item's rdf:about, letter for letter.",
        fix="Correct the address, or remove the member.",
        spec=RSS1,
        example=Example(
            SEQUENCE, '<rdf:li rdf:resource="http://example.com/1"/>', '<rdf:li rdf:resource="https://example.com/1"/>'
        ),
    ),
    Rule(
        "item-not-in-seq",
        "warning",
        title="An item is missing from the sequence",
        message="{name} is about {value}, which the channel's <rdf:Seq> does not list.",
        why="To a reader that follows the RDF, the item is not part of the channel.",
        fix="Add an <rdf:li> for the item.",
        spec=RSS1,
        example=Example(SEQUENCE, "", '<rdf:li rdf:resource="https://example.com/1"/>'),
    ),
    Rule(
        "dangling-resource",
        "warning",
        title="The channel points to an image or text input that is not there",
        message="{name} is {value}, which is the rdf:about of no {expected}.",
        why="The channel only points to its image and its text input. Each is described by an element beside the "
        "channel.",
        fix="Add that element with the same address as its rdf:about, or remove the pointer.",
        spec=RSS1,
        example=Example(RDF_CHANNEL, '<image rdf:resource="https://example.com/logo.png"/>', ""),
    ),
    Rule(
        "obsolete-atom",
        "error",
        title="The feed is Atom 0.3",
        message="{name} is in the namespace {value} of Atom 0.3, a draft that Atom 1.0 replaced.",
        why="The draft was withdrawn in 2005, and newer readers do not know it.",
        fix="Publish Atom 1.0. Converting the feed to Atom does that.",
        spec=ATOM,
        example=Example(
            DOCUMENT,
            '<entry xmlns="http://purl.org/atom/ns#"><title>Beans</title></entry>',
            '<entry xmlns="http://www.w3.org/2005/Atom">\n  '
            "<title>Beans</title><id>urn:example:1</id><updated>2024-05-06T09:00:00Z</updated>\n  "
            "<author><name>Garden Desk</name></author><content>Sow now.</content>\n</entry>",
        ),
    ),
    Rule(
        "missing-author",
        "error",
        title="An entry has no author",
        message="{name} has no <author>, and neither has its feed or its source.",
        why="Every Atom entry has an author: its own, or one that it inherits.",
        fix="Add an <author> with a <name> to the feed, or to each entry.",
        spec=ATOM,
        example=Example(
            FEED,
            "<entry>\n  <title>Beans</title><id>urn:example:1</id><updated>2024-05-06T09:00:00Z</updated>\n  "
            "<content>Sow now.</content>\n</entry>",
            "<entry>\n  <title>Beans</title><id>urn:example:1</id><updated>2024-05-06T09:00:00Z</updated>\n  "
            "<author><name>Garden Desk</name></author><content>Sow now.</content>\n</entry>",
        ),
    ),
    Rule(
        "missing-content-or-link",
        "error",
        title="An entry has neither content nor a link",
        message='{name} has neither <content> nor a <link rel="alternate">.',
        why="A reader needs something to show or somewhere to send people. A summary is not enough.",
        fix="Add a link to the entry's page, or its content.",
        spec=ATOM,
        example=Example(
            FEED,
            "<entry>\n  <title>Beans</title><id>urn:example:1</id><updated>2024-05-06T09:00:00Z</updated>\n  "
            "<author><name>Garden Desk</name></author><summary>Sow now.</summary>\n</entry>",
            "<entry>\n  <title>Beans</title><id>urn:example:1</id><updated>2024-05-06T09:00:00Z</updated>\n  "
            "<author><name>Garden Desk</name></author><content>Sow now.</content>\n</entry>",
        ),
    ),
    Rule(
        "missing-summary",
        "error",
        title="An entry needs a summary",
        message="{name} has no <summary>, and its content is remote or in Base64.",
        why="A reader that cannot fetch or decode the content has nothing else to show.",
        fix="Add a <summary>.",
        spec=ATOM,
        example=Example(
            ENTRY,
            '<content type="application/pdf" src="https://example.com/1.pdf"/>',
            '<content type="application/pdf" src="https://example.com/1.pdf"/>\n<summary>A sowing chart.</summary>',
        ),
    ),
    Rule(
        "repeated-alternate",
        "error",
        title="Two alternate links are of the same kind",
        message="{name} to {value} is a second alternate link with the same type and hreflang.",
        why="A link with no rel is an alternate link, and a reader cannot choose between two that are alike.",
        fix='Give one of them another rel, such as "related", or another type or hreflang.',
        spec=ATOM,
        example=Example(
            FEED,
            '<link href="https://example.com/"/>\n<link href="https://example.org/"/>',
            '<link href="https://example.com/"/>\n<link href="https://example.org/" rel="related"/>',
        ),
        fixable=True,
    ),
    Rule(
        "metadata-after-entries",
        "error",
        title="The feed's own elements follow an entry",
        message="{name} of the feed comes after an <entry>.",
        why="Atom puts all that describes the feed before its first entry, so that a reader can work through it as "
        "it arrives.",
        fix="Move the element above the first entry.",
        spec=ATOM,
        example=Example(
            FEED,
            "<entry>\n  <title>Beans</title><id>urn:example:1</id><updated>2024-05-06T09:00:00Z</updated>\n  "
            "<author><name>Garden Desk</name></author><content>Sow now.</content>\n</entry>\n<subtitle>Notes from "
            "the beds</subtitle>",
            "<subtitle>Notes from the beds</subtitle>\n<entry>\n  "
            "<title>Beans</title><id>urn:example:1</id><updated>2024-05-06T09:00:00Z</updated>\n  "
            "<author><name>Garden Desk</name></author><content>Sow now.</content>\n</entry>",
        ),
        fixable=True,
    ),
    Rule(
        "missing-xhtml-div",
        "error",
        title="XHTML is not wrapped in one div",
        message='{name} has type="xhtml", but its content is not a single XHTML <div>.',
        why="XHTML content is one div in the XHTML namespace, with nothing beside it.",
        fix='Wrap the content in <div xmlns="http://www.w3.org/1999/xhtml">. For escaped markup, use type="html".',
        spec=ATOM,
        example=Example(
            ENTRY,
            '<summary type="xhtml">Sow now.</summary>',
            '<summary type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">Sow now.</div></summary>',
        ),
        fixable=True,
    ),
    Rule(
        "not-xhtml",
        "error",
        title="An element inside XHTML is not XHTML",
        message="{name} stands inside XHTML, but is not in its namespace.",
        why="A prefix on the div does not pass to the elements in it, so readers drop them.",
        fix="Give the element the div's prefix, or make XHTML the div's default namespace.",
        spec=ATOM,
        example=Example(
            ENTRY,
            '<summary type="xhtml"><h:div xmlns:h="http://www.w3.org/1999/xhtml">Sow <b>now</b>.</h:div></summary>',
            '<summary type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">Sow <b>now</b>.</div></summary>',
        ),
    ),
    Rule(
        "content-src-not-empty",
        "error",
        title="Remote content is not empty",
        message="{name} has a src attribute, but also holds {value}.",
        why="Content is either in the element or at the address, never both.",
        fix="Move the text to <summary>, or remove src.",
        spec=ATOM,
        example=Example(
            ENTRY,
            '<content type="text/html" src="https://example.com/1">Sow now.</content>',
            '<content type="text/html" src="https://example.com/1"/>\n<summary>Sow now.</summary>',
        ),
    ),
    Rule(
        "bad-base64",
        "error",
        title="Content is not in Base64",
        message="{name} holds {value}, which is not Base64.",
        why="Content whose media type is neither text nor XML is read as Base64.",
        fix="Encode the content, or correct its type.",
        spec=ATOM,
        example=Example(
            ITEM,
            '<atom:content type="application/json">{"bed": 4}</atom:content>',
            '<atom:content type="application/json">eyJiZWQiOiA0fQ==</atom:content>',
        ),
    ),
    Rule(
        "repeated-entry",
        "warning",
        title="An Atom id is used again",
        message="{name} is {value}, as in an earlier entry.",
        why="Atom takes entries with one id for versions of one entry, so readers show only the latest.",
        fix="Give each different entry an id of its own.",
        spec=ATOM,
        example=Example(
            FEED,
            "<entry>\n  <title>Beans</title><id>urn:example:1</id><updated>2024-05-06T09:00:00Z</updated>\n  "
            "<author><name>Garden Desk</name></author><content>Sow now.</content>\n</entry>\n<entry>\n  "
            "<title>Peas</title><id>urn:example:1</id><updated>2024-05-06T09:00:00Z</updated>\n  "
            "<author><name>Garden Desk</name></author><content>Sow now.</content>\n</entry>",
            "<entry>\n  <title>Beans</title><id>urn:example:1</id><updated>2024-05-06T09:00:00Z</updated>\n  "
            "<author><name>Garden Desk</name></author><content>Sow now.</content>\n</entry>\n<entry>\n  "
            "<title>Peas</title><id>urn:example:2</id><updated>2024-05-06T09:00:00Z</updated>\n  "
            "<author><name>Garden Desk</name></author><content>Sow now.</content>\n</entry>",
        ),
    ),
    Rule(
        "outline-without-address",
        "warning",
        title="An outline lacks the address that its type needs",
        message="{name} has the type {value}, but no {expected} attribute.",
        why="An outline of type rss needs xmlUrl, and one of type link or include needs url. Readers skip it "
        "otherwise.",
        fix="Add the address.",
        spec=OPML,
        example=Example(
            OUTLINES,
            '<outline text="Garden Desk" type="link"/>',
            '<outline text="Garden Desk" type="link" url="https://example.com/"/>',
        ),
    ),
    Rule(
        "outline-without-type",
        "warning",
        title="A feed's outline has no type",
        message="{name} for {value} has no type attribute.",
        why="Some readers import only outlines of type rss, which stands for feeds of every format.",
        fix='Add type="rss".',
        spec=OPML,
        example=Example(
            OUTLINES,
            '<outline text="Garden Desk" xmlUrl="https://example.com/feed.xml"/>',
            '<outline text="Garden Desk" xmlUrl="https://example.com/feed.xml" type="rss"/>',
        ),
        fixable=True,
    ),
    Rule(
        "outline-without-description",
        "warning",
        title="A feed's outline has no description",
        message="{name} for {value} has no description attribute.",
        why="People choose among a list's feeds by their descriptions.",
        fix="Add a description attribute, with the feed's own description.",
        spec=OPML,
        example=Example(
            OUTLINES,
            '<outline text="Garden Desk" type="rss" xmlUrl="https://example.com/feed.xml"/>',
            '<outline text="Garden Desk" type="rss" xmlUrl="https://example.com/feed.xml" description="Notes"/>',
        ),
    ),
    Rule(
        "outline-without-title",
        "info",
        title="A feed's outline has no title",
        message="{name} for {value} has no title attribute.",
        why="People may edit an outline's text, so OPML asks for the feed's own title beside it.",
        fix="Add a title attribute, even if it repeats the text.",
        spec=OPML,
        example=Example(
            OUTLINES,
            '<outline text="Garden" type="rss" xmlUrl="https://example.com/feed.xml"/>',
            '<outline text="Garden" type="rss" xmlUrl="https://example.com/feed.xml" title="Garden Desk"/>',
        ),
    ),
    Rule(
        "repeated-subscription",
        "info",
        title="A feed is listed twice",
        message="{name} is {value}, as in an earlier outline.",
        why="A reader that keeps each feed in one folder imports it only once, and others subscribe twice.",
        fix="Remove one of the outlines, unless the feed is meant to be in two folders.",
        spec=OPML,
        example=Example(
            OUTLINES,
            '<outline text="Garden Desk" type="rss" xmlUrl="https://example.com/feed.xml"/>\n<outline text="Garden" '
            'type="rss" xmlUrl="https://example.com/feed.xml"/>',
            '<outline text="Garden Desk" type="rss" xmlUrl="https://example.com/feed.xml"/>',
        ),
    ),
)
