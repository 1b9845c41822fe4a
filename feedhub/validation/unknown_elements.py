"""What the walker does about elements and attributes that its table does not expect, or expects in vain."""

from collections import Counter
from functools import partial

from feedhub.syntax import Element
from feedhub.syntax.namespaces import DC, DCTERMS, RDF, URIS, official, split
from feedhub.syntax.paths import name_of
from feedhub.syntax.urls import has_scheme
from feedhub.validation import modules
from feedhub.validation.checks.text import HTML
from feedhub.validation.corrections import Action, CopyIn, Rename, Resolve
from feedhub.validation.names import usual_name
from feedhub.validation.run import Check, Run
from feedhub.validation.schema import Attributes, Node, Table, text_of
from feedhub.validation.wording import closest, either

# Attributes from any other namespace are extensions.
_CLOSED_TO_ATTRIBUTES = {"", URIS["xml"], URIS["rdf"], URIS["thr"]}


def identify(run: Run, element: Element, table: Table) -> tuple[str, Node | None]:
    """Find the tag and node of an element whose namespace is misspelt, or that may stand anywhere. Report others."""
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
        meant = _meant_tag(run, tag, table)
        right = partial(_renaming, run, element, meant, table[meant]) if meant else None
        run.report("unknown-element", element, fix=respelling, right=right)


def _meant_tag(run: Run, tag: str, table: Table) -> str | None:
    """Return the known tag that differs only in letter case, or in which of Dublin Core's namespaces it has."""
    if id(table) not in run.folded_tables:
        run.folded_tables[id(table)] = {known.lower(): known for known in table}
    folded = run.folded_tables[id(table)]
    meant = DC + "creator" if tag == "author" and "ttl" in table else tag.replace(DC, DCTERMS)  # a channel has none
    return folded.get(tag.lower()) or folded.get(meant.lower())


def _renaming(run: Run, element: Element, tag: str, node: Node) -> Rename | None:
    """Rename a text element, unless its new name would bring another fault or give the item another id."""
    parent, text = element.getparent(), text_of(element)
    if parent is None or len(element) or element.keys() or not text or tag == "guid":
        return None
    if node.children is not None or node.required_attributes or not _passes(run, node.value, text):
        return None
    if parent not in run.child_names:
        run.child_names[parent] = Counter(str(child.tag).lower() for child in parent)
    names = run.child_names[parent]
    return Rename(tag) if node.many or sum(names[one] for one in {str(element.tag).lower(), tag.lower()}) == 1 else None


def _passes(run: Run, check: Check | None, value: str) -> bool:
    """Whether the value is right, or can be put right."""
    fault = check and check(value, run)
    if not fault:
        return True
    right = fault.right() if callable(fault.right) else fault.right
    return isinstance(right, str) or (isinstance(right, Resolve) and has_scheme(right.url))


def check_attribute(run: Run, element: Element, name: str, known: Attributes) -> None:
    if split(name)[0] not in _CLOSED_TO_ATTRIBUTES:
        return

    def respelling() -> str:
        match = closest(name, known)
        return match and f"Rename it to {usual_name(match)}."

    def renaming() -> Rename | None:
        right = next((other for other in known if other.lower() == name.lower()), None)
        is_alone = sum(other.lower() == name.lower() for other in element.attrib) == 1
        return Rename(right) if right and is_alone and _passes(run, known[right], element.get(name, "")) else None

    is_podcast = official(split(str(element.tag))[0]) == URIS["podcast"]
    takes = either(map(usual_name, known), "and") if known else "no attributes of its own"
    code = "unknown-podcast-tag" if is_podcast else "unknown-attribute"
    run.report(code, element, attribute=name, expected=takes, fix=respelling, right=renaming)


def report_missing_child(run: Run, element: Element, tag: str) -> None:
    uri, local = split(tag)
    own = split(str(element.tag))[0]
    name = local if uri == run.aliases.get(own, own) and not element.prefix else usual_name(tag)
    right = _from_channel(element, tag) if element.tag == "image" and tag in ("title", "link") else None
    run.report("missing-element", element, expected=f"<{name}>", fix=f"Add <{name}> inside it.", right=right)


def _from_channel(image: Element, tag: str) -> CopyIn | None:
    """Give the channel's image the title or the link of the channel, as RSS 2.0 advises."""
    if image.find("url") is None or next(image.itersiblings("image", preceding=True), None) is not None:
        return None
    original = image.find(f"../{tag}")
    is_misspelt = any(str(child.tag).lower() == tag for child in image)
    return None if original is None or is_misspelt or len(original) or not text_of(original) else CopyIn(original)


def check_markup_in_text(run: Run, element: Element, node: Node) -> None:
    """Report child elements in place of text. RDF allows one description there, or a declared literal."""
    child = element[0]
    if node.rdf or run.format == "rss1":
        is_description = len(element) == 1 and not (text_of(element) or text_of(child) or (child.tail or "").strip())
        if is_description or element.get(RDF + "parseType"):
            return
    right = Action.ESCAPE_MARKUP if node.rule is HTML.rule else None
    run.report("markup-in-text", element, expected=f"<{name_of(child)}>", right=right)
