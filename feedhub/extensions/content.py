"""RSS 1.0's content module. The readers move an entry's `content:encoded` to its `content`."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

CONTENT = Namespace("content")


class Body(Fields):
    _encoded = CONTENT.one("encoded", v.HTML)
    _items = CONTENT.many("items", v.ANYTHING)
