"""Dublin Core's elements. Any of them can be repeated."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

DC = Namespace("dc", anywhere=True)


class Elements(Fields):
    title = DC.one("title", v.TEXT, repeatable=True, rdf=True)
    description = DC.one("description", v.TEXT, repeatable=True, rdf=True)
    publishers = DC.many("publisher", v.TEXT, rdf=True)
    identifiers = DC.many("identifier", v.TEXT, rdf=True)
    types = DC.many("type", v.TEXT, rdf=True)
    formats = DC.many("format", v.TEXT, rdf=True)
    sources = DC.many("source", v.TEXT, rdf=True)
    relations = DC.many("relation", v.TEXT, rdf=True)
    coverage = DC.many("coverage", v.TEXT, rdf=True)
    # The readers move these to the model's own fields: authors, contributors, categories and so on.
    _creators = DC.many("creator", v.TEXT, rdf=True)
    _contributors = DC.many("contributor", v.TEXT, rdf=True)
    _subjects = DC.many("subject", v.TEXT, rdf=True)
    _dates = DC.many("date", v.W3CDTF, rdf=True)
    _languages = DC.many("language", v.LANGUAGE, rdf=True)
    _rights = DC.many("rights", v.PLAIN, rdf=True)
