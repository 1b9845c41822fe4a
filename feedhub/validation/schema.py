"""The vocabulary in which the rule tables describe an XML element."""

from collections.abc import Callable, Mapping
from copy import copy
from typing import TypeAlias

from feedhub.syntax import Element
from feedhub.validation.corrections import SetAttribute
from feedhub.validation.names import usual_name
from feedhub.validation.run import Check, Run

# An element's known children, by their tags in the official spelling of the namespace.
Children: TypeAlias = dict[str, list[Element]]
# A rule that needs more than one value. It runs after the element's attributes and children are checked.
Rule: TypeAlias = Callable[[Run, Element, Children], None]
Attributes: TypeAlias = Mapping[str, Check | None]
Table: TypeAlias = dict[str, "Node"]


class Node:
    """An element holds `children` if that is given, and otherwise text, which `value` checks.

    `needs` and `may` are its required and optional attributes. With `exact`, white space around the text is a fault.
    With `free`, the content is left to `rule`. With `rdf`, an RDF description may stand in place of the text.
    `tolerates` says whether an attribute that is not listed may stand on the element.
    """

    required = False
    many = False

    def __init__(
        self,
        value: Check | None = None,
        *,
        children: Table | None = None,
        needs: Attributes | None = None,
        may: Attributes | None = None,
        rule: Rule | None = None,
        tolerates: Callable[[Run, Element, str], bool] | None = None,
        exact: bool = False,
        free: bool = False,
        rdf: bool = False,
    ) -> None:
        self.value = value
        self.children = children
        self.required_children = [tag for tag, child in (children or {}).items() if child.required]
        self.attributes = {**(needs or {}), **(may or {})}
        self.required_attributes = tuple(needs or ())
        self.rule = rule
        self.tolerates = tolerates
        self.exact = exact
        self.free = free
        self.rdf = rdf


def required(node: Node) -> Node:
    node = copy(node)
    node.required = True
    return node


def many(node: Node) -> Node:
    node = copy(node)
    node.many = True
    return node


def deprecated(node: Node, replacement: str) -> Node:
    node = copy(node)
    node.rule = lambda run, element, _: run.report("deprecated", element, expected=replacement)
    return node


def within(namespace: str, table: Table) -> Table:
    """Return the table with `{uri}` before each name."""
    return {namespace + name: node for name, node in table.items()}


def text_of(element: Element) -> str:
    return (element.text or "").strip()


def first_text(children: Children, tag: str) -> str:
    return text_of(children[tag][0]) if tag in children else ""


def report_missing_attribute(run: Run, element: Element, name: str, value: str | None = None) -> None:
    """Report a missing attribute, with its `value` as the correction where the element gives that elsewhere."""
    name, right = usual_name(name), SetAttribute(name, value) if value else None
    run.report("missing-attribute", element, expected=name, fix=f'Add {name}="…" to the start tag.', right=right)


TEXT = Node()
ANYTHING = many(Node(free=True))
