"""Choosing the table for an XML document, by its root element and its namespaces."""

from collections.abc import Iterator

from lxml import etree

from feedhub.syntax import Element, sniffing
from feedhub.syntax.namespaces import URIS, declared, official, split
from feedhub.validation import entries
from feedhub.validation.atom_constructs import relation
from feedhub.validation.corrections import SetAttribute
from feedhub.validation.run import Run
from feedhub.validation.schema import Node
from feedhub.validation.tables import atom, atom03, opml, rss1, rss2
from feedhub.validation.walker import walk

_ROOT_NAMES = {"rss": "rss", "rdf": "RDF", "feed": "feed", "entry": "entry", "opml": "opml"}
# The Podcasting 2.0 spec tells readers to take its own address for its namespace.
_EQUIVALENT = "https://github.com/Podcastindex-org/podcast-namespace/blob/main/docs/1.0.md"


def check(run: Run, root: Element) -> None:
    name = split(str(root.tag))[1]
    run.format = _format_of(root, name)
    if name != (right := _ROOT_NAMES.get(name.lower(), name)):
        run.report("unknown-element", root, fix=f"Names are case-sensitive. Rename it to {right}.")
    run.dialect, table = _CHOOSERS[run.format](run, root)
    _check_declarations(run, root)
    run.fall_back_to(*_own_addresses(root))
    walk(run, root, table)
    entries.check_order(run)


def _own_addresses(root: Element) -> list[str | None]:
    """Return the addresses that the feed gives for itself, and then those of its site."""
    channel = next(root.iterchildren("{*}channel"), root)
    links = list(channel.iterchildren("{*}link"))
    own = [link.get("href") for link in links if relation(link) == "self"]
    return [*own, *(link.get("href", link.text) for link in links if relation(link) == "alternate")]


def _format_of(root: Element, name: str) -> str:
    """Return the format, also for two that conversion refuses: the first OPML, and an RSS 1.0 with no channel."""
    if name == "outlineDocument":
        return "opml"
    return "rss1" if name.lower() == "rdf" and URIS["rss1"] in root.nsmap.values() else sniffing.format_of(root)


def _rss2(run: Run, root: Element) -> tuple[str, Node]:
    _expect_namespace(run, root, "")
    version = root.get("version")
    return f"RSS {version if version in rss2.VERSIONS else '2.0'}", rss2.RSS_091 if version == "0.91" else rss2.RSS


def _rss1(run: Run, root: Element) -> tuple[str, Node]:
    _expect_namespace(run, root, URIS["rdf"])
    core = next(root.iterchildren("{*}channel", "{*}item"), None)
    if core is None:
        return "RSS 1.0", rss1.RDF_10
    is_090 = official(split(str(core.tag))[0]) == URIS["rss090"]
    _expect_namespace(run, core, URIS["rss090" if is_090 else "rss1"])
    return ("RSS 0.90", rss1.RDF_090) if is_090 else ("RSS 1.0", rss1.RDF_10)


def _atom(run: Run, root: Element) -> tuple[str, Node]:
    uri, name = split(str(root.tag))
    is_entry = name.lower() == "entry"
    if uri == URIS["atom03"]:
        run.report("obsolete-atom", root, uri)
        return "Atom 0.3", atom03.ENTRY if is_entry else atom03.FEED
    _expect_namespace(run, root, URIS["atom"])
    return "Atom 1.0", atom.ENTRY if is_entry else atom.FEED


def _opml(run: Run, root: Element) -> tuple[str, Node]:
    uri, name = split(str(root.tag))
    if uri == opml.NAMESPACE:
        run.aliases[opml.NAMESPACE] = ""
    else:
        _expect_namespace(run, root, "")
    version = root.get("version")
    dialect = f"OPML {version}" if version in opml.VERSIONS else "OPML"
    return dialect, opml.OUTLINE_DOCUMENT if name == "outlineDocument" else opml.OPML


_CHOOSERS = {"rss2": _rss2, "rss1": _rss1, "atom": _atom, "opml": _opml}


def _expect_namespace(run: Run, element: Element, right: str) -> None:
    """Report a wrong namespace once, and have its elements checked as if it were right."""
    uri = split(str(element.tag))[0]
    if uri != right:
        run.aliases[uri] = right
        attribute = f"xmlns:{element.prefix}" if element.prefix else "xmlns"
        fix = f'Declare {attribute}="{right}".' if right else f"Remove the {attribute} attribute."
        # A namespace that is neither missing nor misspelt may be meant. RSS 2.0 and OPML have none to mistake.
        is_plain = element.getparent() is None and (official(uri) in ("", right) if right else not element.prefix)
        correction = SetAttribute(attribute, right or None) if is_plain else None
        run.report("wrong-namespace", element, uri, expected=right or "none", fix=fix, right=correction)


def _check_declarations(run: Run, root: Element) -> None:
    misspelt = {}
    for uri in declared(root):
        if uri not in run.aliases and official(uri) != uri:
            run.aliases[uri] = misspelt[uri] = official(uri)
    misspelt.pop(_EQUIVALENT, None)
    for element, prefix, uri in _declarations(root) if misspelt else ():
        if right := misspelt.get(uri):
            code = "media-namespace" if uri + "/" == URIS["media"] else "misspelt-namespace"
            attribute = f"xmlns:{prefix}" if prefix else "xmlns"
            run.report(code, element, uri, attribute=attribute, fix=f'Write {attribute}="{right}".', right=right)


def _declarations(root: Element) -> Iterator[tuple[Element, str, str]]:
    """Yield each declaration's element, prefix and URI."""
    pending = []
    for _, item in etree.iterwalk(root, events=("start-ns", "start")):
        if isinstance(item, tuple):
            pending.append(item)
        elif etree.iselement(item):
            yield from ((item, prefix, uri) for prefix, uri in pending)
            pending = []
