"""The model as plain data, for `to_dict`."""

from dataclasses import fields, is_dataclass
from datetime import datetime, timedelta
from typing import Any

from feedhub.extensions import ROWS, Extensible, Extensions
from feedhub.extensions.base.json_objects import to_object
from feedhub.extensions.base.values import seconds_of

_ANSWERS = ("url", "date", "text", "image_url", "attachments")


def node_to_dict(node: Any) -> dict[str, Any]:
    """Return a feed's or an entry's fields, then its answers, then the namespaces that it uses."""
    answers = {name: _plain(getattr(node, name)) for name in _ANSWERS if hasattr(type(node), name)}
    uris = {str(element.tag)[1:].partition("}")[0] for element in node.extensions}
    used = (row for row in ROWS if row.namespace.uri in uris)
    typed = {row.name: to_object(row.fields_on(node), node.extensions, lambda lost: None) for row in used}
    answers["title"] = str(node.title) if node.title else None
    return _fields(node) | answers | {name: members for name, members in typed.items() if members}


def _fields(part: Any) -> dict[str, Any]:
    return {field.name: _plain(getattr(part, field.name)) for field in fields(part)}


def _plain(value: object) -> object:
    match value:
        case Extensible():
            return node_to_dict(value)
        case Extensions():
            return value.to_xml()
        case list() | tuple():
            return [_plain(one) for one in value]
        case dict():
            return dict(value)
        case datetime():
            return value.isoformat()
        case timedelta():
            return seconds_of(value)
    return _fields(value) if is_dataclass(value) else value
