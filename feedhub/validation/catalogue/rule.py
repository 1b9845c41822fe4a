"""The shape of a catalogue row, and the specs and places that rows refer to."""

from typing import Literal, NamedTuple, TypeAlias

Severity: TypeAlias = Literal["error", "warning", "info"]


class Spec(NamedTuple):
    name: str
    url: str

    def at(self, anchor: str) -> "Spec":
        return self._replace(url=f"{self.url}#{anchor}")


class Example(NamedTuple):
    """A fragment with the fault, and its corrected twin. `within` says what it is a fragment of."""

    within: str
    wrong: str
    right: str


class Rule(NamedTuple):
    """A rule's words. `message` may use {name} (the element, attribute or key), {value} (quoted) and {expected}.

    Codes never change. A `fixable` rule has a correction for the cases that have one right answer.
    """

    code: str
    severity: Severity
    title: str
    message: str
    why: str
    fix: str
    spec: Spec
    example: Example
    fixable: bool = False

    @property
    def fix_options(self) -> str:
        """The options of `feedhub validate` that apply the rule's correction."""
        if self.example.within == FOLLOWED:
            return "--follow --fix"
        return "--fix" if self.severity == "error" else "--strict --fix"


XML = Spec("XML 1.0", "https://www.w3.org/TR/xml/")
NAMESPACES = Spec("Namespaces in XML", "https://www.w3.org/TR/xml-names/")
JSON = Spec("RFC 8259", "https://www.rfc-editor.org/rfc/rfc8259")
RSS1 = Spec("RSS 1.0", "https://web.resource.org/rss/1.0/spec")
RSS2 = Spec("RSS 2.0", "https://www.rssboard.org/rss-specification")
RSS091 = Spec("RSS 0.91", "https://www.rssboard.org/rss-0-9-1")
PROFILE = Spec("the RSS Best Practices Profile", "https://www.rssboard.org/rss-profile")
ATOM = Spec("RFC 4287", "https://www.rfc-editor.org/rfc/rfc4287")
OPML = Spec("OPML 2.0", "https://opml.org/spec2.opml")
JSON_FEED = Spec("JSON Feed 1.1", "https://www.jsonfeed.org/version/1.1/")
URI = Spec("RFC 3986", "https://www.rfc-editor.org/rfc/rfc3986")
PAGING = Spec("RFC 5005", "https://www.rfc-editor.org/rfc/rfc5005")
MEDIA_RSS = Spec("Media RSS", "https://www.rssboard.org/media-rss")
APPLE = Spec("Apple's podcast requirements", "https://podcasters.apple.com/support/823-podcast-requirements")
APPLE_TAGS = Spec("Apple's guide to RSS tags", "https://help.apple.com/itc/podcasts_connect/#/itcb54353390")
PODCASTING = Spec("Podcasting 2.0", "https://podcastindex.org/namespace/1.0")

DOCUMENT = "a whole document"
PROLOG = "the lines before the root element"
LATIN1_PROLOG = "the first line of a file saved as ISO-8859-1"
CHANNEL = "an RSS channel"
ITEM = "an RSS item"
CHANNEL_091 = "an RSS 0.91 channel"
SEQUENCE = "the sequence of an RSS 1.0 feed whose item is https://example.com/1"
RDF_CHANNEL = "an RSS 1.0 channel"
FEED = "an Atom feed"
ENTRY = "an Atom entry"
OUTLINES = "an OPML body"
RESPONSE = "the response from https://example.com/feed.xml"
FOLLOWED = "an OPML body that is checked with --follow"
JSON_ITEMS = "the items of a JSON Feed"
