"""Values that break their grammar."""

from feedhub.validation.catalogue.rule import (
    APPLE_TAGS,
    ATOM,
    CHANNEL,
    ENTRY,
    ITEM,
    OPML,
    OUTLINES,
    PROFILE,
    RSS2,
    URI,
    Example,
    Rule,
    Spec,
)

RULES = (
    Rule(
        "bad-rfc822-date",
        "error",
        title="A date is not in RFC 822 form",
        message="{name} is {value}, which is not an RFC 822 date.",
        why="RSS 2.0 and OPML dates have an English month, a 24-hour time, and a zone such as GMT or +0200. Readers "
        "give other dates a wrong time or none.",
        fix='Write a real date in the form "Mon, 06 May 2024 09:00:00 +0200".',
        spec=PROFILE.at("data-types-datetime"),
        example=Example(
            ITEM, "<pubDate>2024-05-06 09:00 CEST</pubDate>", "<pubDate>Mon, 06 May 2024 09:00:00 +0200</pubDate>"
        ),
        fixable=True,
    ),
    Rule(
        "wrong-weekday",
        "error",
        title="The weekday does not match the date",
        message="{name} is {value}, but that date falls on another day of the week.",
        why="Either the weekday or the date is wrong, and strict parsers refuse the two together.",
        fix="Correct the weekday, or leave it out.",
        spec=PROFILE.at("data-types-datetime"),
        example=Example(
            ITEM, "<pubDate>Tue, 06 May 2024 09:00:00 GMT</pubDate>", "<pubDate>Mon, 06 May 2024 09:00:00 GMT</pubDate>"
        ),
        fixable=True,
    ),
    Rule(
        "obsolete-date-form",
        "warning",
        title="A date has a form that few readers parse",
        message="{name} is {value}, a form that RFC 822 allows but many readers misread.",
        why="Two-digit years, military zones, comments, and unusual spacing or letter case are legal but poorly "
        "supported.",
        fix="Use a four-digit year, single spaces and a numeric zone.",
        spec=PROFILE.at("data-types-datetime"),
        example=Example(
            ITEM, "<pubDate>Mon, 06 May 24 09:00:00 GMT</pubDate>", "<pubDate>Mon, 06 May 2024 09:00:00 GMT</pubDate>"
        ),
        fixable=True,
    ),
    Rule(
        "bad-rfc3339-date",
        "error",
        title="A date is not in RFC 3339 form",
        message="{name} is {value}, which is not an RFC 3339 date and time.",
        why="Atom and JSON Feed dates have a day, a capital T, a time with seconds, and Z or an offset with a colon.",
        fix='Write a real date in the form "2024-05-06T09:00:00+02:00".',
        spec=Spec("RFC 3339", "https://www.rfc-editor.org/rfc/rfc3339"),
        example=Example(
            ENTRY,
            "<published>2024-05-06 09:00:00 +0200</published>",
            "<published>2024-05-06T09:00:00+02:00</published>",
        ),
        fixable=True,
    ),
    Rule(
        "bad-w3cdtf-date",
        "error",
        title="A date is not in W3C-DTF form",
        message="{name} is {value}, which is not a W3C-DTF date.",
        why="Dublin Core and the other RSS 1.0 modules take a year, a month, a day, or a day with a time and its zone.",
        fix='Write a real date in the form "2024-05-06" or "2024-05-06T09:00:00+02:00".',
        spec=Spec("W3C-DTF", "https://www.w3.org/TR/NOTE-datetime"),
        example=Example(
            ITEM, "<dc:date>Mon, 06 May 2024 09:00:00 GMT</dc:date>", "<dc:date>2024-05-06T09:00:00Z</dc:date>"
        ),
        fixable=True,
    ),
    Rule(
        "bad-url",
        "error",
        title="A URL is ill-formed",
        message="{name} is {value}, which is not a well-formed URL.",
        why="A URL cannot hold spaces, quotes, angle or square brackets, or a percent sign that starts no escape. A "
        "web address needs two slashes and a host.",
        fix="Give a whole address, and percent-encode such characters, as %20 for a space.",
        spec=URI,
        example=Example(
            ITEM, "<link>https://example.com/broad beans</link>", "<link>https://example.com/broad%20beans</link>"
        ),
        fixable=True,
    ),
    Rule(
        "relative-url",
        "error",
        title="A URL is not absolute",
        message="{name} is {value}, which is not an absolute URL.",
        why="This value is used as it stands, with no base to resolve it against.",
        fix="Give the whole address, starting with its scheme, such as https://.",
        spec=PROFILE.at("data-types-url"),
        example=Example(ITEM, "<link>/beans</link>", "<link>https://example.com/beans</link>"),
        fixable=True,
    ),
    Rule(
        "non-ascii-url",
        "error",
        title="A URL holds non-ASCII characters",
        message="{name} is {value}, which is an IRI where a URL is required.",
        why="Atom and JSON Feed allow any letter in an address, but RSS and its modules allow only ASCII.",
        fix="Percent-encode the path as UTF-8, and write the host in Punycode.",
        spec=PROFILE.at("data-types-url"),
        example=Example(ITEM, "<link>https://example.com/café</link>", "<link>https://example.com/caf%C3%A9</link>"),
        fixable=True,
    ),
    Rule(
        "not-web-url",
        "error",
        title="A URL is not http or https",
        message="{name} is {value}, which is not an http or https URL.",
        why="Readers download this address, and they speak only HTTP.",
        fix="Serve the file over HTTPS.",
        spec=RSS2,
        example=Example(
            ITEM,
            '<enclosure url="ftp://example.com/1.mp3" length="9" type="audio/mpeg"/>',
            '<enclosure url="https://example.com/1.mp3" length="9" type="audio/mpeg"/>',
        ),
    ),
    Rule(
        "bad-tag-uri",
        "error",
        title="A tag URI is ill-formed",
        message="{name} is {value}, which is not a well-formed tag URI.",
        why="A tag URI is a domain or email address, a comma, a date (YYYY, YYYY-MM or YYYY-MM-DD), a colon, and a "
        "name in URL characters.",
        fix='Use the form "tag:example.com,2024-05-06:beans". Readers show an entry again when its id changes.',
        spec=Spec("RFC 4151", "https://www.rfc-editor.org/rfc/rfc4151"),
        example=Example(
            ITEM, "<atom:id>tag:example.com,24-5:beans</atom:id>", "<atom:id>tag:example.com,2024-05:beans</atom:id>"
        ),
    ),
    Rule(
        "bad-urn",
        "error",
        title="A URN is ill-formed",
        message="{name} is {value}, which is not a well-formed URN.",
        why='After "urn:" come a namespace of 2 to 32 letters, digits and hyphens, a colon, and a name in URL '
        "characters.",
        fix='Use the form "urn:example:beans", or a tag URI.',
        spec=Spec("RFC 8141", "https://www.rfc-editor.org/rfc/rfc8141"),
        example=Example(ITEM, "<atom:id>urn:example.com:beans</atom:id>", "<atom:id>urn:example:beans</atom:id>"),
    ),
    Rule(
        "bad-uuid",
        "error",
        title="A urn:uuid holds no UUID",
        message='{name} is {value}, in which no UUID follows "urn:uuid:".',
        why="A UUID is 32 hexadecimal digits in groups of 8, 4, 4, 4 and 12.",
        fix="Use a real UUID, or another kind of id.",
        spec=Spec("RFC 9562", "https://www.rfc-editor.org/rfc/rfc9562"),
        example=Example(
            ITEM, "<atom:id>urn:uuid:1234</atom:id>", "<atom:id>urn:uuid:5f0c7d1e-3b52-4a86-9c41-7e2d90a6b3f8</atom:id>"
        ),
    ),
    Rule(
        "bad-email",
        "error",
        title="An email address is missing or ill-formed",
        message="{name} is {value}, which is not {expected}.",
        why="RSS takes an address, with the name after it in parentheses. Atom takes the address alone.",
        fix='Give an address such as "desk@example.com". For a name with no address, RSS has <dc:creator>.',
        spec=PROFILE.at("data-types-email"),
        example=Example(ITEM, "<author>Garden Desk</author>", "<dc:creator>Garden Desk</dc:creator>"),
        fixable=True,
    ),
    Rule(
        "email-form",
        "warning",
        title="An address and a name are in an unusual order",
        message="{name} is {value}, which readers may not split into an address and a name.",
        why="Readers expect the address first, and then the name in parentheses.",
        fix='Use the form "desk@example.com (Garden Desk)".',
        spec=PROFILE.at("data-types-email"),
        example=Example(
            ITEM,
            "<author>Garden Desk &lt;desk@example.com&gt;</author>",
            "<author>desk@example.com (Garden Desk)</author>",
        ),
        fixable=True,
    ),
    Rule(
        "email-without-domain",
        "warning",
        title="An email address has no public domain",
        message="{name} is {value}, whose host is not a public domain.",
        why="Mail from outside cannot reach the address. It is usually a default that was never changed.",
        fix="Give an address that works.",
        spec=PROFILE.at("data-types-email"),
        example=Example(ITEM, "<author>desk@localhost</author>", "<author>desk@example.com</author>"),
    ),
    Rule(
        "bad-language",
        "error",
        title="A language code is wrong",
        message="{name} is {value}, which is not a language code.",
        why="A language is an ISO 639 code, which a hyphen and a region may follow. Readers choose fonts, direction "
        "and voices by it.",
        fix='Use a code such as "en", "de" or "pt-BR".',
        spec=Spec("BCP 47", "https://www.rfc-editor.org/info/bcp47"),
        example=Example(ITEM, "<dc:language>en_GB</dc:language>", "<dc:language>en-GB</dc:language>"),
        fixable=True,
    ),
    Rule(
        "bad-media-type",
        "error",
        title="A media type is ill-formed",
        message="{name} is {value}, which is not a media type.",
        why="Readers decide by the type whether they can play or show a file before they download it.",
        fix='Give a type and a subtype, such as "audio/mpeg" or "text/html".',
        spec=Spec("RFC 6838", "https://www.rfc-editor.org/rfc/rfc6838"),
        example=Example(
            ITEM,
            '<enclosure url="https://example.com/1.mp3" length="9" type="mp3"/>',
            '<enclosure url="https://example.com/1.mp3" length="9" type="audio/mpeg"/>',
        ),
        fixable=True,
    ),
    Rule(
        "bad-number",
        "error",
        title="A number is ill-formed or out of range",
        message="{name} is {value}, which is not {expected}.",
        why="Numbers have no units or separators, and many have limits: an RSS image, for one, is at most 144 wide "
        "and 400 high.",
        fix="Write a number within the limits, in digits.",
        spec=RSS2,
        example=Example(CHANNEL, "<ttl>1 hour</ttl>", "<ttl>60</ttl>"),
        fixable=True,
    ),
    Rule(
        "bad-keyword",
        "error",
        title="A value is not one of the allowed words",
        message="{name} is {value}, but has to be {expected}.",
        why="The spec lists the values that this may have, and readers ignore any other.",
        fix="Use one of the listed values, spelt exactly.",
        spec=APPLE_TAGS,
        example=Example(CHANNEL, "<itunes:explicit>no</itunes:explicit>", "<itunes:explicit>false</itunes:explicit>"),
        fixable=True,
    ),
    Rule(
        "bad-value",
        "error",
        title="A value is not in its required form",
        message="{name} is {value}, which is not {expected}.",
        why="The spec gives this value a grammar of its own, and readers cannot use a value that breaks it.",
        fix="Write the value in the form that the message names.",
        spec=Spec("the Slash module", "https://web.resource.org/rss/1.0/modules/slash/"),
        example=Example(
            ITEM, "<slash:hit_parade>12 and 7</slash:hit_parade>", "<slash:hit_parade>12,7</slash:hit_parade>"
        ),
        fixable=True,
    ),
    Rule(
        "unusual-value",
        "warning",
        title="A value is not in its usual form",
        message="{name} is {value}, which is not {expected}.",
        why="Some readers make sense of the value, and others ignore or misread it.",
        fix="Write the value in the form that the message names.",
        spec=OPML,
        example=Example(
            OUTLINES, '<outline text="Garden Desk" version="rss 2"/>', '<outline text="Garden Desk" version="RSS"/>'
        ),
        fixable=True,
    ),
    Rule(
        "stray-whitespace",
        "error",
        title="White space surrounds an exact value",
        message="{name} is {value}, with white space around the value.",
        why="In Atom's dates, ids and addresses, and in Apple's flags, spaces and line breaks count as part of the "
        "value.",
        fix="Remove the white space.",
        spec=ATOM,
        example=Example(
            ENTRY, "<published> 2024-05-06T09:00:00Z </published>", "<published>2024-05-06T09:00:00Z</published>"
        ),
        fixable=True,
    ),
    Rule(
        "repeated-id",
        "error",
        title="Two entries have the same id",
        message="{name} is {value}, as in an earlier entry.",
        why="Readers tell entries apart by their ids, so they show only one of the two.",
        fix="Give each entry an id of its own that never changes.",
        spec=RSS2,
        example=Example(
            CHANNEL,
            "<item><title>Beans</title><guid>https://example.com/1</guid></item>\n"
            "<item><title>Peas</title><guid>https://example.com/1</guid></item>",
            "<item><title>Beans</title><guid>https://example.com/1</guid></item>\n"
            "<item><title>Peas</title><guid>https://example.com/2</guid></item>",
        ),
    ),
    Rule(
        "repeated-value",
        "error",
        title="A day or an hour is listed twice",
        message="{name} is {value}, which the list already has.",
        why="Each day and each hour may be skipped once. The hours 0 and 24 are the same.",
        fix="Remove the repeat.",
        spec=PROFILE.at("element-channel-skipdays"),
        example=Example(
            CHANNEL, "<skipHours><hour>3</hour><hour>3</hour></skipHours>", "<skipHours><hour>3</hour></skipHours>"
        ),
        fixable=True,
    ),
)
