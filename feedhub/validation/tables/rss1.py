"""RSS 1.0, and RSS 0.90, which it grew from."""

from feedhub.syntax import Element
from feedhub.syntax.namespaces import DC, RDF, RSS1, URIS
from feedhub.validation import entries, modules
from feedhub.validation.checks import links, scalars
from feedhub.validation.checks.text import HTML, LABEL, PLAIN
from feedhub.validation.modules import history
from feedhub.validation.rss_item import URL
from feedhub.validation.run import Run
from feedhub.validation.schema import (
    Children,
    Node,
    Table,
    first_text,
    many,
    report_missing_attribute,
    required,
    within,
)

_ABOUT, _RESOURCE = RDF + "about", RDF + "resource"
_NAME = scalars.without_correction(links.iri_reference)


def _item(run: Run, item: Element, children: Children) -> None:
    about = item.get(_ABOUT)
    if about and run.is_repeated(about):
        run.report("repeated-id", item, about, attribute=_ABOUT)
    entries.remember(run, item, first_text(children, DC + "date"))


def _member(run: Run, member: Element, children: Children) -> None:
    if _named_by(member) is None:
        report_missing_attribute(run, member, _RESOURCE)


def _named_by(member: Element) -> str | None:
    """Return the resource that an rdf:li names. The spec's own examples leave the prefix out."""
    return member.get(_RESOURCE, member.get("resource"))


def _document(run: Run, root: Element, children: Children) -> None:
    if RSS1 + "channel" not in children:
        return
    channel = children[RSS1 + "channel"][0]
    if (sequence := channel.find(f"{{*}}items/{RDF}Seq")) is not None:
        _check_sequence(run, sequence, children.get(RSS1 + "item", []))
    for name in ("image", "textinput"):
        pointer = channel.find(str(channel.tag).removesuffix("channel") + name)
        described = {element.get(_ABOUT) for element in children.get(RSS1 + name, ())}
        if pointer is not None and (target := pointer.get(_RESOURCE)) and target not in described:
            run.report("dangling-resource", pointer, target, attribute=_RESOURCE, expected=f"<{name}>")


def _check_sequence(run: Run, sequence: Element, items: list[Element]) -> None:
    listed = set()
    for member in sequence.iterchildren(RDF + "li"):
        listed.add(target := _named_by(member))
        if target is not None and target not in run.ids:
            run.report("seq-names-no-item", member, target)
    for item in items:
        if (about := item.get(_ABOUT)) and about not in listed:
            run.report("item-not-in-seq", item, about, fix=f'Add <rdf:li rdf:resource="{about}"/> to the <rdf:Seq>.')


_NAMED: Table = {"title": required(LABEL), "link": required(URL)}
_CHANNEL: Table = _NAMED | {"description": required(PLAIN)}
_IMAGE: Table = _NAMED | {"url": required(Node(links.image_url))}
_TEXT_INPUT: Table = _CHANNEL | {"name": required(Node(scalars.form_name))}
_ITEM: Table = _NAMED | {"description": HTML}

_POINTER = Node(free=True, needs={_RESOURCE: _NAME})
_MEMBER = Node(children={}, may=dict.fromkeys(("resource", _RESOURCE), _NAME), rule=_member)
_ITEMS = Node(children={RDF + "Seq": required(Node(children={RDF + "li": many(_MEMBER)}))})
_CHANNEL_10 = within(RSS1, _CHANNEL | {"items": required(_ITEMS), "image": _POINTER, "textinput": _POINTER})
_ABOUT_IT = {_ABOUT: _NAME}
_PARTS_10: Table = {
    "channel": required(
        Node(
            children=modules.FEED | _CHANNEL_10,
            needs=_ABOUT_IT,
            rule=lambda run, channel, children: history.check_links(run, children),
        )
    ),
    "image": Node(children=within(RSS1, _IMAGE), needs=_ABOUT_IT),
    "textinput": Node(children=within(RSS1, _TEXT_INPUT), needs=_ABOUT_IT),
    "item": many(Node(children=modules.ENTRY | within(RSS1, _ITEM), needs=_ABOUT_IT, rule=_item)),
}
RDF_10 = Node(children=within(RSS1, _PARTS_10), rule=_document)

_RSS090 = f"{{{URIS['rss090']}}}"
_PARTS_090: Table = {
    "channel": required(Node(children=modules.FEED | within(_RSS090, _CHANNEL))),
    "image": Node(children=within(_RSS090, _IMAGE)),
    "textinput": Node(children=within(_RSS090, _TEXT_INPUT)),
    "item": many(Node(children=modules.ENTRY | within(_RSS090, _ITEM))),
}
RDF_090 = Node(children=within(_RSS090, _PARTS_090))
