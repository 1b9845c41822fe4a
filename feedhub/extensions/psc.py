"""Podlove Simple Chapters."""

from datetime import timedelta

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace, Record, attribute

PSC = Namespace("psc")


class _PlayTime(v.Duration):
    """Written as HH:MM:SS.mmm, the form that all players read."""

    def spell(self, value: timedelta | float) -> str:
        minutes, seconds = divmod(float(super().spell(value)), 60)
        return f"{minutes // 60:02.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"


_START = _PlayTime(r"\d++(?::[0-5]?\d){0,2}(?:\.\d*+)?", "a play time such as 01:35:27.500")


class Chapter(Record):
    start = attribute("start", _START, required=True)
    title = attribute("title", v.TEXT, required=True)
    url = attribute("href", v.IRI)
    image = attribute("image", v.IRI)


class Chapters(Record):
    version = attribute("version", v.TEXT)
    items = PSC.many("chapter", Chapter)


class Episode(Fields):
    chapters = PSC.one("chapters", Chapters)
