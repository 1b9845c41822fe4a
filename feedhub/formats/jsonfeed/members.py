"""The members that the model has no field for. They travel through XML as `feedhub:json`, and come back whole."""

import json
from typing import Any

from lxml import etree

from feedhub.model import Element
from feedhub.syntax.namespaces import FEEDHUB

CARRIER = FEEDHUB + "json"
# Our own member: what is derived, and what JSON Feed's members would flatten.
OWN = "_feedhub"


def pack(members: dict[str, Any]) -> str:
    text = json.dumps(members, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(members)


def carrier(members: dict[str, Any]) -> Element:
    element = etree.Element(CARRIER)
    element.text = pack(members)
    return element


def unpack(text: str | None) -> dict[str, Any]:
    try:
        members = json.loads(text or "{}")
    except (ValueError, RecursionError):
        return {}
    return members if isinstance(members, dict) else {}
