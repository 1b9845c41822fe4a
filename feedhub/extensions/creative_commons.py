"""The creativeCommons module."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

CREATIVE_COMMONS = Namespace("creativeCommons", anywhere=True)


class Work(Fields):
    licenses = CREATIVE_COMMONS.many("license", v.URL)
