"""The one walk of an XML tree against a rule table. What the table expects takes the short path."""

from functools import partial

from feedhub.syntax import Element
from feedhub.syntax.namespaces import RDF, XML
from feedhub.syntax.values import is_placeholder
from feedhub.validation import unknown_elements
from feedhub.validation.checks import links, scalars
from feedhub.validation.corrections import REMOVE, Action, removal_if_same
from feedhub.validation.run import Fault, Run
from feedhub.validation.schema import Attributes, Children, Node, Table, report_missing_attribute
from feedhub.validation.wording import write

_ON_ANY_ELEMENT: Attributes = {
    XML + "base": links.iri_reference,
    XML + "lang": scalars.or_empty(scalars.language),
    XML + "space": scalars.one_of("default", "preserve"),
    XML + "id": None,
    **{RDF + name: None for name in ("about", "resource", "parseType", "datatype", "ID", "nodeID", "type", "value")},
}
_NO_CHILDREN: Children = {}


def walk(run: Run, element: Element, node: Node) -> None:
    attributes = element.items()
    if attributes or node.required_attributes:
        _check_attributes(run, element, node, attributes)
    children = _NO_CHILDREN
    if node.children is not None:
        children = _check_children(run, element, node, node.children)
    elif len(element):
        if not node.free:
            unknown_elements.check_markup_in_text(run, element, node)
    elif node.value:
        text = element.text or ""
        value = text.strip()
        if fault := node.value(value, run):
            run.add(fault if node.required or attributes else _or_removal(fault, value), element, value)
        if node.exact and value and value != text:
            run.report("stray-whitespace", element, text, fix=write(value), right=Action.TRIM)
    if node.rule:
        node.rule(run, element, children)


def _check_attributes(run: Run, element: Element, node: Node, attributes: list[tuple[str, str]]) -> None:
    known = node.attributes
    for name, value in attributes:
        if name in known:
            check = known[name]
        elif name in _ON_ANY_ELEMENT:
            check = _ON_ANY_ELEMENT[name]
        else:
            if (not node.free or known) and not (node.tolerates and node.tolerates(run, element, name)):
                unknown_elements.check_attribute(run, element, name, known)
            continue
        if check and (fault := check(value, run)):
            run.add(fault if name in node.required_attributes else _or_removal(fault, value), element, value, name)
    for name in node.required_attributes:
        if element.get(name) is None:
            report_missing_attribute(run, element, name)


def _or_removal(fault: Fault, value: str) -> Fault:
    """Make removal the correction of an optional value that is empty or a placeholder, but not of a template's tag."""
    if "{{" in value or "${" in value:
        return fault._replace(right=None)
    return fault._replace(right=REMOVE) if not value.strip() or is_placeholder(value) else fault


def _check_children(run: Run, element: Element, node: Node, table: Table) -> Children:
    children: Children = {}
    stray = element.text
    for child in element:
        if not stray or stray.isspace():
            stray = child.tail
        tag: str = child.tag  # type: ignore[assignment]  # comments and instructions are not in the tree
        child_node = table.get(tag)
        if child_node is None:
            tag, child_node = unknown_elements.identify(run, child, table)
            if child_node is None:
                continue
        if tag not in children:
            children[tag] = [child]
        else:
            children[tag].append(child)
            if not child_node.many:
                run.report("repeated-element", child, right=partial(removal_if_same, child, children[tag][0]))
        walk(run, child, child_node)
    if stray and not stray.isspace():
        run.report("stray-text", element, stray.strip())
    for tag in node.required_children:
        if tag not in children:
            unknown_elements.report_missing_child(run, element, tag)
    return children
