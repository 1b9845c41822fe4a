"""The blogChannel module."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

BLOG_CHANNEL = Namespace("blogChannel")


class Channel(Fields):
    blog_roll = BLOG_CHANNEL.one("blogRoll", v.URL)
    my_subscriptions = BLOG_CHANNEL.one("mySubscriptions", v.URL)
    blink = BLOG_CHANNEL.one("blink", v.URL)
    changes = BLOG_CHANNEL.one("changes", v.URL)
