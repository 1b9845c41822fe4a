"""Faulty values of extension elements whose meaning is plain. All others travel as they are."""

from collections.abc import Callable

from feedhub.formats.rdf import TRACKBACKS
from feedhub.formats.values import Values
from feedhub.model import Element
from feedhub.syntax.dates import format_rfc3339, parse_standard
from feedhub.syntax.namespaces import DCTERMS, ITUNES, MEDIA, RDF, SY
from feedhub.syntax.urls import USUAL_URL, has_scheme, to_uri

Repair = Callable[[Values, Element], None]


def _one_of(*right: str, **synonyms: str) -> Repair:
    spellings = {value.lower(): value for value in right} | synonyms

    def repair(values: Values, element: Element) -> None:
        text = (element.text or "").strip()
        if text not in right and text.lower() in spellings:
            values.note("value-repaired", element, text)
            element.text = spellings[text.lower()]

    return repair


def _url_in(attribute: str) -> Repair:
    def repair(values: Values, element: Element) -> None:
        text = element.get(attribute)
        if text and not USUAL_URL.fullmatch(text) and (url := values.url(text, element)) and has_scheme(url):
            element.set(attribute, to_uri(url))
        if len(element):
            _repair_children(values, element)

    return repair


def _repair_children(values: Values, element: Element) -> None:
    for child in element:
        if repair := REPAIRS.get(child.tag):
            repair(values, child)


def _w3c_date(values: Values, element: Element) -> None:
    text = (element.text or "").strip()
    if not text[:4].isdigit() and (moment := parse_standard(text)):
        values.note("date-repaired", element, text)
        element.text = format_rfc3339(moment)


def _address_as_text(values: Values, element: Element) -> None:
    """No fault, but RSS 1.0's spelling of a TrackBack address. Its writer spells it so again."""
    if not (element.text or "").strip() and element.keys() == [RDF + "resource"]:
        element.text = element.attrib.pop(RDF + "resource")


REPAIRS: dict[object, Repair] = {
    ITUNES + "explicit": _one_of("true", "false", yes="true", explicit="true", no="false", clean="false"),
    ITUNES + "episodeType": _one_of("full", "trailer", "bonus"),
    ITUNES + "type": _one_of("episodic", "serial"),
    ITUNES + "image": _url_in("href"),
    MEDIA + "content": _url_in("url"),
    MEDIA + "group": _repair_children,
    MEDIA + "player": _url_in("url"),
    MEDIA + "thumbnail": _url_in("url"),
    SY + "updatePeriod": _one_of("hourly", "daily", "weekly", "monthly", "yearly"),
    SY + "updateBase": _w3c_date,
    DCTERMS + "created": _w3c_date,
    **dict.fromkeys(TRACKBACKS, _address_as_text),
}
