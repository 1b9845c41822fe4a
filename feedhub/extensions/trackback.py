"""The TrackBack module."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

TRACKBACK = Namespace("trackback")


class Post(Fields):
    ping = TRACKBACK.one("ping", v.URL, resource=True)
    about = TRACKBACK.many("about", v.URL, resource=True)
