"""RSS 1.0's administrative module."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace
from feedhub.syntax.namespaces import RDF

ADMIN = Namespace("admin")


class Channel(Fields):
    generator_agent = ADMIN.one("generatorAgent", v.IRI, attribute=RDF + "resource")
    error_reports_to = ADMIN.one("errorReportsTo", v.IRI, attribute=RDF + "resource")
