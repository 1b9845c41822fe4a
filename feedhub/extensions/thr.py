"""Atom's threading extension (RFC 4685)."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace, Record, attribute, own_text

THR = Namespace("thr")


class InReplyTo(Record):
    ref = attribute("ref", v.IRI, required=True)
    url = attribute("href", v.IRI_REFERENCE)
    source = attribute("source", v.IRI_REFERENCE)
    type = attribute("type", v.MEDIA_TYPE)
    _content = own_text(v.ANYTHING)


class Thread(Fields):
    in_reply_to = THR.many("in-reply-to", InReplyTo)


class Post(Thread):
    total = THR.one("total", v.COUNT)
