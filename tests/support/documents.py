"""Small documents for tests of reading and writing."""

import io

import feedparser
from lxml import etree

import feedhub
from feedhub.bundled import SAMPLES
from feedhub.syntax.namespaces import URIS

XML_FORMATS = ("rss1", "rss2", "atom")
SAMPLE_FEEDS = ("garten.rss", "niwa.rdf", "gina.atom", "podcast.rss", "notes.json")
_PREFIXES = " ".join(f'xmlns:{p}="{URIS[p]}"' for p in ("atom", "content", "dc", "dcterms", "itunes", "media"))


def sample(name):
    return (SAMPLES / name).read_bytes()


def rss(item="<title>One</title>", channel=""):
    return (
        f'<rss version="2.0" {_PREFIXES}><channel><title>Notes</title><link>https://example.com/</link>'
        f"<description>All notes</description>{channel}<item>{item}</item></channel></rss>"
    ).encode()


def atom(entry="", feed=""):
    return (
        f'<feed xmlns="{URIS["atom"]}"><id>urn:example:feed</id><title>Notes</title>'
        f"<updated>2024-07-09T08:00:00Z</updated>{feed}<entry><id>urn:example:1</id>"
        f"<updated>2024-07-09T08:00:00Z</updated>{entry}</entry></feed>"
    ).encode()


def first_entry(document):
    return feedhub.parse(document).entries[0]


def note_codes(document, to="rss2"):
    return {note.code for note in feedhub.convert(document, to).notes}


def select(document, to, path):
    """XPath over the converted document."""
    return etree.fromstring(feedhub.convert(document, to).body).xpath(path, namespaces=URIS)


def read_independently(document):
    return feedparser.parse(io.BytesIO(document), sanitize_html=False, resolve_relative_uris=False)
