"""Valid documents around a fragment, so that a test shows only the part that it is about."""

from datetime import UTC, datetime

from feedhub.syntax.namespaces import URIS
from feedhub.validation import validate
from feedhub.validation.catalogue import RULES, rule

NOW = datetime(2024, 6, 1, tzinfo=UTC)
PREFIXES = ("admin", "atom", "content", "dc", "dcterms", "fh", "geo", "georss", "gml", "itunes", "media", "podcast")
XMLNS = " ".join(
    f'xmlns:{name}="{URIS[name]}"' for name in (*PREFIXES, "rdf", "slash", "sy", "thr", "trackback", "wfw")
)
NAMED = "<title>Garden Desk</title><link>https://example.com/</link><description>Notes from the café</description>"
DATED = "<title>Garden Desk</title><id>urn:example:garden</id><updated>2024-05-06T09:00:00Z</updated>"
AUTHOR = "<author><name>Garden Desk</name></author>"


def channel(fragment="", version="2.0"):
    return f'<rss version="{version}" {XMLNS}><channel>{NAMED}\n{fragment}\n</channel></rss>'


def item(fragment=""):
    return channel(f"<item><title>Beans</title>{fragment}</item>")


def feed(fragment=""):
    return f'<feed xmlns="{URIS["atom"]}" {XMLNS}>{DATED}\n{fragment}\n</feed>'


def entry(fragment=""):
    return feed(f'<entry>{DATED}{AUTHOR}<link href="https://example.com/1"/>{fragment}</entry>')


def rdf(in_channel="", in_item="", sequence='<rdf:li rdf:resource="https://example.com/1"/>'):
    return (
        f'<rdf:RDF xmlns="{URIS["rss1"]}" {XMLNS}><channel rdf:about="https://example.com/feed.rdf">{NAMED}'
        f"<items><rdf:Seq>{sequence}</rdf:Seq></items>{in_channel}</channel>"
        f'<item rdf:about="https://example.com/1">{NAMED}{in_item}</item></rdf:RDF>'
    )


def outlines(fragment):
    return f'<opml version="2.0"><head/><body>{fragment}</body></opml>'


def json_items(fragment):
    return (
        '{"version": "https://jsonfeed.org/version/1.1", "title": "Garden Desk",\n'
        f'"feed_url": "https://example.com/feed.json", "items": [\n{fragment}\n]}}'
    )


# By the catalogue's name for what an example is a fragment of.
FRAMES = {
    rule.DOCUMENT: lambda fragment: fragment.replace("…", f"<channel>{NAMED}</channel>"),
    rule.PROLOG: lambda fragment: fragment + channel(),
    rule.LATIN1_PROLOG: lambda fragment: (fragment + channel()).encode("latin-1"),
    rule.CHANNEL: channel,
    rule.CHANNEL_091: lambda fragment: channel(fragment, "0.91"),
    rule.ITEM: item,
    rule.SEQUENCE: lambda fragment: rdf(sequence=fragment),
    rule.RDF_CHANNEL: rdf,
    rule.FEED: feed,
    rule.ENTRY: entry,
    rule.OUTLINES: outlines,
    rule.JSON_ITEMS: json_items,
}
# The rules of HTTP need a server, and are tested in test_inspection.py and test_validate_follow.py.
OF_DOCUMENTS = [row for row in RULES.values() if row.example.within not in (rule.RESPONSE, rule.FOLLOWED)]


def report_on(document):
    return validate(document.encode() if isinstance(document, str) else document, now=NOW)


def codes(document):
    return [finding.code for finding in report_on(document).findings]


def errors(document):
    return [finding.code for finding in report_on(document).having("error")]


def only(code, document):
    (finding,) = (finding for finding in report_on(document).findings if finding.code == code)
    return finding
