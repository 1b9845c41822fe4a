"""The namespaces that feeds use, their usual prefixes, and their usual misspellings."""

import re
from collections.abc import Iterator
from typing import cast

from lxml import etree

from feedhub.syntax import Element
from feedhub.syntax.limits import check_namespace

URIS = {
    "admin": "http://webns.net/mvcb/",
    "app": "http://www.w3.org/2007/app",
    "atom": "http://www.w3.org/2005/Atom",
    "atom03": "http://purl.org/atom/ns#",
    "blogChannel": "http://backend.userland.com/blogChannelModule",
    "cc": "http://web.resource.org/cc/",
    "content": "http://purl.org/rss/1.0/modules/content/",
    "creativeCommons": "http://backend.userland.com/creativeCommonsRssModule",
    "dc": "http://purl.org/dc/elements/1.1/",
    "dcterms": "http://purl.org/dc/terms/",
    "enc": "http://purl.oclc.org/net/rss_2.0/enc#",
    "ev": "http://purl.org/rss/1.0/modules/event/",
    "feedburner": "http://rssnamespace.org/feedburner/ext/1.0",
    "feedhub": "urn:feedhub:ns:",
    "fh": "http://purl.org/syndication/history/1.0",
    "geo": "http://www.w3.org/2003/01/geo/wgs84_pos#",
    "georss": "http://www.georss.org/georss",
    "geourl": "http://geourl.org/rss/module/",
    "gml": "http://www.opengis.net/gml",
    "googleplay": "http://www.google.com/schemas/play-podcasts/1.0",
    "icbm": "http://postneo.com/icbm",
    "itunes": "http://www.itunes.com/dtds/podcast-1.0.dtd",
    "media": "http://search.yahoo.com/mrss/",
    "podcast": "https://podcastindex.org/namespace/1.0",
    "psc": "http://podlove.org/simple-chapters",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rss090": "http://my.netscape.com/rdf/simple/0.9/",
    "rss1": "http://purl.org/rss/1.0/",
    "slash": "http://purl.org/rss/1.0/modules/slash/",
    "source": "https://source.scripting.com/",
    "sy": "http://purl.org/rss/1.0/modules/syndication/",
    "thr": "http://purl.org/syndication/thread/1.0",
    "trackback": "http://madskills.com/public/xml/rss/module/trackback/",
    "wfw": "http://wellformedweb.org/CommentAPI/",
    "xhtml": "http://www.w3.org/1999/xhtml",
    "xml": "http://www.w3.org/XML/1998/namespace",
    "yt": "http://www.youtube.com/xml/schemas/2015",
}
PREFIXES = {uri: prefix for prefix, uri in URIS.items()}

# The `{uri}` part of lxml's tags: `ATOM + "link"`.
ATOM, CONTENT, DC, DCTERMS, ENC, FEEDHUB, ITUNES, MEDIA, RDF, RSS1, SY, XHTML, XML = (
    f"{{{URIS[prefix]}}}"
    for prefix in (
        *("atom", "content", "dc", "dcterms", "enc", "feedhub", "itunes"),
        *("media", "rdf", "rss1", "sy", "xhtml", "xml"),
    )
)

_INCIDENTAL = re.compile(r"^(?:https?://)?(?:www\.)?|[/#]$")


def _essence(uri: str) -> str:
    return _INCIDENTAL.sub("", uri.strip().lower())


_NEVER_RESPELT = ("xml", "source")  # readers of the source namespace know it under both http and https
_OFFICIAL = {_essence(uri): uri for prefix, uri in URIS.items() if prefix not in _NEVER_RESPELT} | {
    "purl.org/dc/elements/1.0": URIS["dc"],
    "video.search.yahoo.com/mrss": URIS["media"],
    "rssboard.org/media-rss": URIS["media"],
    "github.com/podcastindex-org/podcast-namespace/blob/main/docs/1.0.md": URIS["podcast"],
    "channel.netscape.com/rdf/simple/0.9": URIS["rss090"],
}


def official(uri: str) -> str:
    """The right spelling of a known namespace; any other is returned as it is."""
    return uri if uri in PREFIXES else _OFFICIAL.get(_essence(uri), uri)


def split(tag: str) -> tuple[str, str]:
    """A tag's namespace URI (empty for none) and local name."""
    uri, _, name = tag.rpartition("}")
    return uri[1:], name


def declared(root: Element) -> dict[str, str]:
    """The prefix (empty for a default) of each namespace declared anywhere in the tree, by URI."""
    walk = cast("Iterator[tuple[str, tuple[str, str]]]", etree.iterwalk(root, events=("start-ns",)))
    prefixes = {uri: prefix for _, (prefix, uri) in walk if uri}
    check_namespace(max(prefixes, key=len, default=""))
    return prefixes


def rename(root: Element, uris: dict[str, str]) -> None:
    """Move elements and attributes from each key's namespace to its value's, in place. Empty means none."""
    for old, new in uris.items():
        start = f"{{{new}}}" if new else ""
        for element in list(root.iter(f"{{{old}}}*")):
            element.tag = start + split(str(element.tag))[1]
        for element in root.xpath("descendant-or-self::*[@old:*]", namespaces={"old": old}) if old else ():
            for key, value in element.items():
                if split(key)[0] == old:
                    del element.attrib[key]
                    element.set(start + split(key)[1], value)
