"""GeoRSS, Simple and GML, and the older modules for a latitude and a longitude."""

from feedhub.model import Element
from feedhub.syntax.namespaces import URIS
from feedhub.validation.checks import scalars
from feedhub.validation.modules.module import Module
from feedhub.validation.run import Check, Fault, Run
from feedhub.validation.schema import ANYTHING, TEXT, Children, Node, Table, many, required, text_of, within

_GML, _GEO = (f"{{{URIS[prefix]}}}" for prefix in ("gml", "geo"))
_latitude = scalars.decimal("a latitude from -90 to 90", -90, 90)
_longitude = scalars.decimal("a longitude from -180 to 180", -180, 180)


def _points(expected: str, least: int, most: float = float("inf"), *, closed: bool = False) -> Check:
    def check(value: str, run: Run) -> Fault | None:
        numbers = value.replace(",", " ").split()
        if len(numbers) % 2 or not least <= len(numbers) // 2 <= most:
            return Fault("bad-coordinates", expected)
        if any(_latitude(n, run) for n in numbers[::2]) or any(_longitude(n, run) for n in numbers[1::2]):
            return Fault("bad-coordinates", f"{expected}, each a latitude (±90) and then a longitude (±180)")
        if closed and list(map(float, numbers[:2])) != list(map(float, numbers[-2:])):
            return Fault("bad-coordinates", "a ring that ends at its first point")
        return Fault("unusual-value", "separated by spaces alone") if "," in value else None

    return check


def _circle(value: str, run: Run) -> Fault | None:
    *centre, radius = value.split() or [""]
    return _point(" ".join(centre), run) or scalars.NON_NEGATIVE(radius, run)


def _gml(**children: Node) -> Node:
    return Node(children=within(_GML, children), may=_GML_ATTRIBUTES)


def _positions(check: Check) -> Node:
    def rule(run: Run, positions: Element, children: Children) -> None:
        in_degrees = all(map(_keeps_default_system, (positions, *positions.iterancestors(_GML + "*"))))
        run.check(check if in_degrees else _numbers, text_of(positions), positions)

    return required(Node(may=_GML_ATTRIBUTES, rule=rule))


def _keeps_default_system(element: Element) -> bool:
    """GML may name another reference system than WGS 84, with its own units and number of axes."""
    return element.get("srsName", "4326").endswith("4326") and element.get("srsDimension", "2") == "2"


def _numbers(value: str, run: Run) -> Fault | None:
    is_sound = value and not any(scalars.DECIMAL(number, run) for number in value.split())
    return None if is_sound else Fault("bad-coordinates", "a list of numbers")


_GML_ATTRIBUTES = dict.fromkeys(("srsName", "srsDimension", "dimension", "count", "axisLabels", "uomLabels"))
_point = _points("one point", 1, 1)
_line = _points("two points or more", 2)
_ring = _points("four points or more", 4, closed=True)
_BOUNDARY = _gml(LinearRing=required(_gml(posList=_positions(_ring))))
_WHERE = _gml(
    Point=_gml(pos=_positions(_point)),
    LineString=_gml(posList=_positions(_line)),
    Polygon=_gml(exterior=required(_BOUNDARY), interior=many(_BOUNDARY)),
    Envelope=_gml(lowerCorner=_positions(_point), upperCorner=_positions(_point)),
    CircleByCenterPoint=ANYTHING,
)
_NAMES = ("featureTypeTag", "relationshipTag", "featureName")
_GEORSS: Table = {
    "point": Node(_point),
    "line": Node(_line),
    "polygon": Node(_ring),
    "box": Node(_points("two corners", 2, 2)),
    "circle": Node(_circle),
    "where": _WHERE,
    "elev": Node(scalars.DECIMAL),
    "floor": Node(scalars.INTEGER),
    "radius": Node(scalars.NON_NEGATIVE),
    # The schema has these in lower case, and the examples in mixed case.
    **dict.fromkeys((*_NAMES, *map(str.lower, _NAMES)), TEXT),
}
_BASIC: Table = {
    "lat": Node(_latitude),
    "long": Node(_longitude),
    "alt": Node(scalars.DECIMAL),
    "lat_long": Node(_point),
}
_POINT = Node(children=within(_GEO, _BASIC))
_SPELT_OUT: Table = {"latitude": Node(_latitude), "longitude": Node(_longitude)}

MODULES = (
    Module(URIS["georss"], anywhere={name: many(node) for name, node in _GEORSS.items()}),
    Module(URIS["geo"], anywhere=_BASIC | {"Point": many(_POINT), "location": ANYTHING}),
    Module("http://geourl.org/rss/module/", anywhere=_SPELT_OUT),
    Module("http://postneo.com/icbm", anywhere=_SPELT_OUT),
)
