"""The Well-Formed Web's Comment API."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

WFW = Namespace("wfw")


class Comments(Fields):
    comment = WFW.one("comment", v.URL)
    comment_rss = WFW.one("commentRss", v.URL)
    _comment_rss = WFW.one("commentRSS", v.URL, replaced_by="<wfw:commentRss>")
