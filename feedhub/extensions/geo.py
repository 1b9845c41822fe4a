"""The W3C's Basic Geo vocabulary."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace, Record

GEO = Namespace("geo", anywhere=True)


class _Coordinates(Fields):
    latitude = GEO.one("lat", v.LATITUDE)
    longitude = GEO.one("long", v.LONGITUDE)
    altitude = GEO.one("alt", v.DECIMAL)
    position = GEO.one("lat_long", v.POINT)


class Point(Record, _Coordinates):
    pass


class Place(_Coordinates):
    points = GEO.many("Point", Point)
    _locations = GEO.many("location", v.ANYTHING)
