"""The rules of GeoRSS that its declaration cannot state."""

from feedhub.extensions import georss
from feedhub.extensions.base.values import POINT, Points
from feedhub.syntax import Element
from feedhub.syntax.namespaces import split
from feedhub.validation.checks import scalars
from feedhub.validation.run import Check, Fault, Run
from feedhub.validation.schema import Children, Rule, text_of


def points(kind: Points) -> Check:
    """Make the check of a list of coordinates."""

    def check(value: str, run: Run) -> Fault | None:
        if expected := kind.fault(value):
            return Fault("bad-coordinates", expected)
        if "," in value:
            return Fault("unusual-value", "separated by spaces alone", right=" ".join(value.replace(",", " ").split()))
        return None

    return check


_point = points(POINT.points)
_BY_GML_PARENT = {"LineString": points(georss.LINE), "LinearRing": points(georss.RING)}


def _circle(value: str, run: Run) -> Fault | None:
    *centre, radius = value.split() or [""]
    return _point(" ".join(centre), run) or scalars.NON_NEGATIVE(radius, run)


def _positions(run: Run, positions: Element, children: Children) -> None:
    geometries = list(positions.iterancestors(georss.GML.tag("*")))
    in_degrees = all(map(_keeps_default_system, (positions, *geometries)))
    check = _BY_GML_PARENT.get(split(str(geometries[0].tag))[1], _point) if geometries else _point
    run.check(check if in_degrees else _numbers, text_of(positions), positions)


def _keeps_default_system(element: Element) -> bool:
    """GML may name another reference system than WGS 84, with its own units and number of axes."""
    return element.get("srsName", "4326").endswith("4326") and element.get("srsDimension", "2") == "2"


def _numbers(value: str, run: Run) -> Fault | None:
    is_sound = value and not any(scalars.DECIMAL(number, run) for number in value.split())
    return None if is_sound else Fault("bad-coordinates", "a list of numbers")


CHECKS: dict[object, Check | None] = {POINT: _point, georss.CIRCLE: _circle}
RULES: dict[str, Rule] = {georss.GML.tag(name): _positions for name in ("pos", "posList", "lowerCorner", "upperCorner")}
