"""The TrackBack module. An address is an element's text here; RSS 1.0 has it in `rdf:resource`."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

TRACKBACK = Namespace("trackback")


class Post(Fields):
    ping = TRACKBACK.one("ping", v.URL)
    about = TRACKBACK.many("about", v.URL)
