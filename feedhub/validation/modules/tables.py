"""Turning a namespace's declaration into a rule table.

The files beside this one add what a declaration cannot say: `CHECKS` by type of value, and `RULES` by tag.
"""

from functools import cache
from typing import Any

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import ChildField, Fields, OwnField, values_of
from feedhub.syntax.namespaces import RDF
from feedhub.validation.checks import contacts, dates, links, scalars
from feedhub.validation.checks.text import HTML, plain
from feedhub.validation.modules import geo, itunes, media, podcast, rss1_modules
from feedhub.validation.run import Check, Fault, Run
from feedhub.validation.schema import Node, Table, deprecated

_CHECKS: dict[object, Check | None] = {
    v.PLAIN: plain,
    v.INTEGER: scalars.repaired(scalars.INTEGER, v.INTEGER.repair),
    v.SECONDS: scalars.repaired(scalars.NON_NEGATIVE, v.SECONDS.repair),
    v.RFC822: dates.rfc822,
    v.W3CDTF: dates.w3cdtf,
    v.ANY_W3CDTF: dates.any_w3cdtf,
    v.LOCAL_DATE: dates.iso8601,
    v.TIMESTAMP: dates.timestamp,
    v.URL: links.url,
    v.IRI: links.iri,
    v.IRI_REFERENCE: links.iri_reference,
    v.LANGUAGE: scalars.language,
    v.MEDIA_TYPE: scalars.media_type,
    v.EMAIL: contacts.email,
    v.CONTACT: contacts.contact,
    v.COUNTRIES: scalars.countries,
    **geo.CHECKS,
    **itunes.CHECKS,
    **media.CHECKS,
}
_RULES = geo.RULES | itunes.RULES | media.RULES | podcast.RULES | rss1_modules.RULES


def table_for(kind: type[Fields]) -> Table:
    """Return the node of each element that a class declares, by tag."""
    return {tag: _node(fields[0], *fields[1:]) for tag, fields in kind.child_fields.items()}


@cache
def _node(field: ChildField[Any], *details: ChildField[Any]) -> Node:
    options, record, informal = field.options, field.record, field.namespace.informal
    values = values_of([field, *details])
    text = next((value.type for value in values if not value.attribute), v.TEXT)
    attributes = [value for value in values if value.attribute]
    if options.get("resource"):
        attributes, text = [OwnField(RDF + "resource", text)], v.TEXT  # its rule checks the text
    children = table_for(record) if record and record.child_fields else {} if options.get("empty") else None
    node = Node(
        _check(text, informal),
        children=None if informal else children,
        needs={one.attribute: _check(one.type, False) for one in attributes if one.required and not informal},
        may={one.attribute: _optional(one.type, informal) for one in attributes if informal or not one.required},
        rule=HTML.rule if text is v.HTML else _RULES.get(field.tag),
        tolerates=(lambda run, element, name: True) if informal else None,
        exact=text.exact,
        free=text is v.ANYTHING or (informal and bool(attributes)),
        rdf=options.get("rdf", False),
    )
    node.required = options.get("required", False)
    node.many = field.may_repeat
    return deprecated(node, options["replaced_by"]) if "replaced_by" in options else node


def _optional(kind: v.ValueType[Any], informal: bool) -> Check | None:
    """Return the check of an optional attribute. Templates often leave one empty, which is only warned of."""
    check = _check(kind, informal)
    return scalars.or_blank_warning(check) if check and not getattr(kind, "limit", None) else check


def _check(kind: v.ValueType[Any], informal: bool) -> Check | None:
    check = _CHECKS[kind] if kind in _CHECKS else _by_class(kind)
    return scalars.or_empty(_as_warning(check, kind.expected)) if check and informal else check


def _by_class(kind: v.ValueType[Any]) -> Check | None:
    """Make the check of a type from its parameters. Free text has none."""
    match kind:
        case v.String(limit=int(limit)):
            check = scalars.at_most(limit, "may-be-truncated" if kind.soft else "too-long")
            return check if kind.may_be_blank else scalars.or_blank_warning(check)
        case v.String() | v.Presence():
            return None
        case v.Flag():
            return _by_class(kind.keyword) if type(kind) is v.Flag else _spelt_as(kind, "bad-keyword")
        case v.Keyword():
            return scalars.one_of(*kind.words, any_case=kind.any_case, synonyms=kind.synonyms)
        case v.Whole(least=int(least)):
            return scalars.repaired(scalars.whole_number(least), kind.repair)
        case v.Number():
            return scalars.decimal(kind.expected, kind.least, kind.most)
        case v.Points():
            return geo.points(kind)
    return _spelt_as(kind, "bad-value")


def _spelt_as(kind: v.ValueType[Any], code: str) -> Check:
    return scalars.repaired(lambda text, run: None if kind.is_right(text) else Fault(code, kind.expected), kind.repair)


def _as_warning(check: Check, expected: str) -> Check:
    def softened(text: str, run: Run) -> Fault | None:
        fault = check(text, run)
        return fault and fault._replace(code="unusual-value", expected=expected)

    return softened
