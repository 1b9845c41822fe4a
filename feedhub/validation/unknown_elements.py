"""What the walker does about elements and attributes that its table does not expect, or expects in vain."""

from feedhub.model import Element
from feedhub.syntax.namespaces import RDF, URIS, official, split
from feedhub.syntax.paths import name_of
from feedhub.validation import modules
from feedhub.validation.names import usual_name
from feedhub.validation.run import Run
from feedhub.validation.schema import Attributes, Node, Table, text_of
from feedhub.validation.wording import closest, either

# Attributes from any other namespace are extensions.
_CLOSED_TO_ATTRIBUTES = {"", URIS["xml"], URIS["rdf"], URIS["thr"]}


def identify(run: Run, element: Element, table: Table) -> tuple[str, Node | None]:
    """The tag and node of an element with a misspelt namespace, or one that may stand anywhere. Reports others."""
    spelt, name = split(str(element.tag))
    uri = run.aliases.get(spelt, spelt)
    if uri == URIS["dc"]:
        name = name.partition(".")[0]  # qualified Dublin Core, such as dc:date.issued
    tag = f"{{{uri}}}{name}" if uri else name
    node = table.get(tag) or modules.ANYWHERE.get(tag)
    if node is None:
        _report_element(run, element, tag, table)
    return tag, node


def _report_element(run: Run, element: Element, tag: str, table: Table) -> None:
    uri, name = split(tag)

    def respelling() -> str:
        match = closest(name, (split(known)[1] for known in table if split(known)[0] == uri))
        return match and f"Rename it to <{usual_name(tag.removesuffix(name) + match, element)}>."

    if uri == URIS["podcast"]:
        run.report("unknown-podcast-tag", element, fix=respelling)
    elif not uri and run.format in ("atom", "rss1"):
        run.report("element-without-namespace", element)
    elif tag in modules.FEED_ONLY or tag in modules.ENTRY_ONLY:
        run.report("misplaced-element", element, expected="the feed" if tag in modules.FEED_ONLY else "an entry")
    elif not uri or uri in modules.CLOSED_NAMESPACES:
        run.report("unknown-element", element, fix=respelling)


def check_attribute(run: Run, element: Element, name: str, known: Attributes) -> None:
    if split(name)[0] not in _CLOSED_TO_ATTRIBUTES:
        return

    def respelling() -> str:
        match = closest(name, known)
        return match and f"Rename it to {usual_name(match)}."

    is_podcast = official(split(str(element.tag))[0]) == URIS["podcast"]
    takes = either(map(usual_name, known), "and") if known else "no attributes of its own"
    code = "unknown-podcast-tag" if is_podcast else "unknown-attribute"
    run.report(code, element, attribute=name, expected=takes, fix=respelling)


def report_missing_child(run: Run, element: Element, tag: str) -> None:
    uri, local = split(tag)
    own = split(str(element.tag))[0]
    name = local if uri == run.aliases.get(own, own) and not element.prefix else usual_name(tag)
    run.report("missing-element", element, expected=f"<{name}>", fix=f"Add <{name}> inside it.")


def check_markup_in_text(run: Run, element: Element, node: Node) -> None:
    """An element that should hold text has child elements. RDF allows one description there, or a declared literal."""
    child = element[0]
    if node.rdf or run.format == "rss1":
        is_description = len(element) == 1 and not (text_of(element) or text_of(child) or (child.tail or "").strip())
        if is_description or element.get(RDF + "parseType"):
            return
    run.report("markup-in-text", element, expected=f"<{name_of(child)}>")
