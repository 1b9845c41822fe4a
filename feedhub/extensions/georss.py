"""GeoRSS, both Simple and GML."""

from typing import Any

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace, Record, attribute, own_text

GEORSS, GML = Namespace("georss", anywhere=True), Namespace("gml")

LINE = v.Points("two points or more", 2)
RING = v.Points("four points or more", 4, closed=True)
CIRCLE = v.Pattern(r"\S++[\s,]++\S++\s++\S++", "a latitude, a longitude and a radius")
# GML may name another reference system than WGS 84, with its own units and number of axes.
COORDINATES = v.String()
# The first version of GeoRSS has these as attributes of a geometry.
_FEATURE: dict[str, v.ValueType[Any]] = {
    **dict.fromkeys(("featurename", "featuretypetag", "relationshiptag"), v.TEXT),
    "elev": v.DECIMAL,
    "floor": v.INTEGER,
    "radius": v.NON_NEGATIVE,
}


class _Geometry(Record):
    srs_name = attribute("srsName", v.TEXT)
    srs_dimension = attribute("srsDimension", v.TEXT)
    dimension = attribute("dimension", v.TEXT)
    count = attribute("count", v.TEXT)
    axis_labels = attribute("axisLabels", v.TEXT)
    uom_labels = attribute("uomLabels", v.TEXT)


class Positions(_Geometry):
    coordinates = own_text(COORDINATES)


class Point(_Geometry):
    position = GML.one("pos", Positions, required=True)


class Line(_Geometry):
    positions = GML.one("posList", Positions, required=True)


class Boundary(_Geometry):
    ring = GML.one("LinearRing", Line, required=True)


class Polygon(_Geometry):
    exterior = GML.one("exterior", Boundary, required=True)
    interiors = GML.many("interior", Boundary)


class Envelope(_Geometry):
    lower_corner = GML.one("lowerCorner", Positions, required=True)
    upper_corner = GML.one("upperCorner", Positions, required=True)


class Where(_Geometry):
    point = GML.one("Point", Point)
    line = GML.one("LineString", Line)
    polygon = GML.one("Polygon", Polygon)
    envelope = GML.one("Envelope", Envelope)
    _circles = GML.many("CircleByCenterPoint", v.ANYTHING)


class Place(Fields):
    point = GEORSS.one("point", v.POINT, repeatable=True, other_attributes=_FEATURE)
    line = GEORSS.one("line", LINE, repeatable=True, other_attributes=_FEATURE)
    polygon = GEORSS.one("polygon", RING, repeatable=True, other_attributes=_FEATURE)
    box = GEORSS.one("box", v.Points("two corners", 2, 2), repeatable=True, other_attributes=_FEATURE)
    circle = GEORSS.one("circle", CIRCLE, repeatable=True, other_attributes=_FEATURE)
    where = GEORSS.one("where", Where, repeatable=True, other_attributes=_FEATURE)
    elevation = GEORSS.one("elev", v.DECIMAL, repeatable=True)
    floor = GEORSS.one("floor", v.INTEGER, repeatable=True)
    radius = GEORSS.one("radius", v.NON_NEGATIVE, repeatable=True)
    # The schema has these three in lower case, and the examples in mixed case.
    feature_name = GEORSS.one("featurename", v.TEXT, repeatable=True, also="featureName")
    feature_type = GEORSS.one("featuretypetag", v.TEXT, repeatable=True, also="featureTypeTag")
    relationship = GEORSS.one("relationshiptag", v.TEXT, repeatable=True, also="relationshipTag")
