"""People: Atom's person construct, and RSS's `address (Name)`."""

from copy import copy

from lxml.etree import SubElement

from feedhub.formats.handlers import first, read_string, simple
from feedhub.formats.markers import make_inert
from feedhub.formats.reading import Reader, Tables
from feedhub.formats.writing import Writer, add, mark
from feedhub.model import Element, Node, Person, Text, parse_person
from feedhub.syntax.html_tree import first_link
from feedhub.syntax.markup import inner_markup, looks_like_html, plain, unescape
from feedhub.syntax.namespaces import ATOM, FEEDHUB
from feedhub.syntax.values import EMAIL

_NAME_TAGS = (ATOM + "name", "name")


def _is_marked_up(text: str) -> bool:
    """Whether a person is given as HTML. Tags in the name beside an email address are only text."""
    return "<" in text and looks_like_html(text) and parse_person(text).email is None


def spell_person(person: Person) -> str:
    """Return a person as RSS spells one: `address (Name)`, or whichever is known."""
    if person.email:
        return f"{person.email} ({person.name})" if person.name else person.email
    return person.name or person.uri or ""


def survives_as_text(person: Person) -> bool:
    """Whether reading `spell_person`'s text gives the same person back."""
    if person.uri or person.extensions:
        return False
    text = spell_person(person)
    if _is_marked_up(text):
        return False
    return ("@" not in text and "&" not in text) or parse_person(unescape(text)) == person


def read_person(reader: Reader, element: Element) -> Person | None:
    """Read a person in Atom's shape or in RSS's, since feeds mix them up."""
    if not len(element):
        text = reader.string(element)
        if _is_marked_up(text):
            return _read_marked_up(reader, element, text)
        if (decoded := unescape(text).strip()) != text:
            reader.note("entities-decoded", element, text)
        return parse_person(decoded) if decoded else None
    if element[0].tag in ("a", "span"):
        return _read_marked_up(reader, element, inner_markup(copy(element)))
    person = Person()
    if element.keys():
        reader.keep_attributes(element, dict(element.items()))
    reader.fill_part(person, element, _PARTS)
    if person.name or person.email or person.uri:
        return person
    reader.kept.extend(map(make_inert, person.extensions or ()))
    element.clear(keep_tail=True)
    return None


def _read_marked_up(reader: Reader, element: Element, html: str) -> Person | None:
    """Read a name, and its link, from HTML. The markup is carried beside it."""
    name, link = plain(Text(html, "html")), first_link(html)
    if not name:
        return None
    reader.keep(copy(element))
    return Person(name, uri=reader.url(link, element) if link else None)


def read_authors(reader: Reader, node: Node, element: Element) -> bool:
    """Read an author, or several whose names stand in one element."""
    coauthors = _take_further_names(reader, element) if len(element) > 1 else ()
    if person := read_person(reader, element):
        node.authors.append(person)
    for name in coauthors:
        node.authors.append(Person(name))
    return person is not None


def _take_further_names(reader: Reader, element: Element) -> list[str]:
    names = []
    for child in [child for child in element if child.tag in _NAME_TAGS][1:]:
        if name := reader.string(child):
            reader.note("value-repaired", element, f"a second name, {name}")
            element.remove(child)
            names.append(name)
    return names


def read_creator(reader: Reader, node: Node, element: Element) -> bool:
    """Read dc:creator as an author, unless it repeats the one in RSS's own element."""
    person = read_person(reader, element)
    if person and not (node.authors and person in (node.authors[0], Person(node.authors[0].name))):
        node.authors.append(person)
    return person is not None


def _email(reader: Reader, text: str, element: Element) -> str | None:
    address = text.removeprefix("mailto:")
    return address if EMAIL.fullmatch(address) else None


_PARTS = Tables(
    {
        namespace + name: handler
        for namespace in ("", ATOM, FEEDHUB)
        for name, handler in {
            "name": first("name", read_string),
            "email": first("email", simple(_email)),
            "uri": first("uri", simple(Reader.url)),
            "url": first("uri", simple(Reader.url)),
        }.items()
    }
)


def add_atom_person(writer: Writer, parent: Element, namespace: str, name: str, person: Person) -> None:
    element = SubElement(parent, namespace + name)
    add(element, namespace + "name", person.name or spell_person(person))
    if person.email:
        add(element, namespace + "email", person.email)
    if person.uri:
        add(element, namespace + "uri", person.uri)
    if person.extensions:
        writer.nested().carry(element, person.extensions)
    if not person.name:
        writer.note("value-derived", f"{name}'s name", spell_person(person))
        mark(element, "name")
