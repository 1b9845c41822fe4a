"""Spelling tags for people."""

from feedhub.syntax import Element
from feedhub.syntax.namespaces import PREFIXES, split


def usual_name(tag: str, near: Element | None = None) -> str:
    """Spell a tag with the prefix that the document uses at `near`, or else the customary one."""
    if "}" not in tag:
        return tag
    uri, name = split(tag)
    in_scope = {} if near is None else {declared: prefix for prefix, declared in near.nsmap.items()}
    prefix = in_scope.get(uri, PREFIXES.get(uri))
    return f"{prefix}:{name}" if prefix else name
