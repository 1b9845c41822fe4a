"""The Slash module, best known for WordPress's count of comments."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

SLASH = Namespace("slash")

_NUMBERS = v.Pattern(r"\d++(?:,\s*+\d++)*+", "a list of whole numbers with commas between")


class Story(Fields):
    comments = SLASH.one("comments", v.COUNT)
    section = SLASH.one("section", v.TEXT)
    department = SLASH.one("department", v.TEXT)
    hit_parade = SLASH.one("hit_parade", _NUMBERS, also="hitparade")  # as Slashdot itself has spelt it
