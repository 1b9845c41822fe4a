"""Feed paging and archiving (RFC 5005)."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

FH = Namespace("fh")


class History(Fields):
    complete = FH.one("complete", v.PRESENCE, empty=True)
    archive = FH.one("archive", v.PRESENCE, empty=True)
