"""RSS 1.0's syndication module, which says how often a feed changes."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

SY = Namespace("sy")


class Schedule(Fields):
    update_period = SY.one("updatePeriod", v.Keyword("hourly", "daily", "weekly", "monthly", "yearly"))
    update_frequency = SY.one("updateFrequency", v.POSITIVE)
    update_base = SY.one("updateBase", v.ANY_W3CDTF)
