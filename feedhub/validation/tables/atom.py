"""Atom 1.0 (RFC 4287): feed and entry documents."""

from feedhub.syntax import Element
from feedhub.syntax.namespaces import ATOM
from feedhub.validation import entries, modules
from feedhub.validation.atom_constructs import ENTRY_METADATA, FEED_METADATA, check_alternates, check_self_link
from feedhub.validation.atom_text import is_opaque
from feedhub.validation.corrections import MoveBefore
from feedhub.validation.modules import history
from feedhub.validation.run import Run
from feedhub.validation.schema import Children, Node, Table, first_text, many, required

_AUTHOR, _CONTENT, _ENTRY, _ID, _PUBLISHED, _SOURCE, _SUMMARY, _UPDATED = (
    ATOM + name for name in ("author", "content", "entry", "id", "published", "source", "summary", "updated")
)


def _entry(run: Run, entry: Element, children: Children) -> None:
    has_alternate = check_alternates(run, children)
    if _CONTENT not in children:
        if not has_alternate:
            run.report("missing-content-or-link", entry)
    elif _SUMMARY not in children and is_opaque(children[_CONTENT][0]):
        run.report("missing-summary", entry)
    if _AUTHOR not in children and all(source.find("{*}author") is None for source in children.get(_SOURCE, ())):
        run.authorless.append(entry)
    if (identifier := first_text(children, _ID)) and run.is_repeated(identifier):
        run.report("repeated-entry", children[_ID][0], identifier)
    entries.remember(run, entry, first_text(children, _PUBLISHED), first_text(children, _UPDATED))
    if entry.getparent() is None:
        entries.report_authorless(run)


def _feed(run: Run, feed: Element, children: Children) -> None:
    check_alternates(run, children)
    if _AUTHOR not in children:
        entries.report_authorless(run)
    check_self_link(run, feed, children, "link", "application/atom+xml")
    if _ENTRY in children:
        metadata = {element for tag in FEED_METADATA for element in children.get(tag, ())}
        for element in children[_ENTRY][0].itersiblings():
            if element in metadata:
                run.report("metadata-after-entries", element, right=MoveBefore(children[_ENTRY][0]))
    history.check_links(run, children)


def _source(run: Run, source: Element, children: Children) -> None:
    check_alternates(run, children)


def _with_required(metadata: Table) -> Table:
    return metadata | {ATOM + name: required(metadata[ATOM + name]) for name in ("id", "title", "updated")}


_SOURCE_FEED = Node(children=modules.FEED_EXTENSIONS | FEED_METADATA, rule=_source)
ENTRY = Node(children=modules.ENTRY_EXTENSIONS | _with_required(ENTRY_METADATA) | {_SOURCE: _SOURCE_FEED}, rule=_entry)
FEED = Node(children=modules.FEED_EXTENSIONS | _with_required(FEED_METADATA) | {_ENTRY: many(ENTRY)}, rule=_feed)
