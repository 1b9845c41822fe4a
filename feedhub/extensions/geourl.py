"""The GeoURL module, an old way to give a latitude and a longitude."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

GEOURL = Namespace("geourl", anywhere=True)


class Place(Fields):
    latitude = GEOURL.one("latitude", v.LATITUDE)
    longitude = GEOURL.one("longitude", v.LONGITUDE)
