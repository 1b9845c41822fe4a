"""RSS 1.0's event module."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

EV = Namespace("ev")


class Event(Fields):
    start = EV.one("startdate", v.LOCAL_DATE)
    end = EV.one("enddate", v.LOCAL_DATE)
    location = EV.one("location", v.ANYTHING, repeatable=True)
    organizer = EV.one("organizer", v.ANYTHING, repeatable=True)
    type = EV.one("type", v.ANYTHING, repeatable=True)
