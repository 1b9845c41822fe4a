"""The ICBM module, an old way to give a latitude and a longitude."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

ICBM = Namespace("icbm", anywhere=True)


class Place(Fields):
    latitude = ICBM.one("latitude", v.LATITUDE)
    longitude = ICBM.one("longitude", v.LONGITUDE)
