"""Dublin Core's elements and terms."""

from feedhub.syntax.namespaces import URIS
from feedhub.validation.checks import dates, scalars
from feedhub.validation.checks.text import plain
from feedhub.validation.modules.module import Module
from feedhub.validation.schema import ANYTHING, Node, Table, many

_TEXT, _DATE = Node(rdf=True), Node(dates.w3cdtf, rdf=True)
_ELEMENTS: Table = {
    **dict.fromkeys(("title", "description", "type", "format", "source"), _TEXT),
    **dict.fromkeys(
        ("creator", "contributor", "publisher", "subject", "identifier", "relation", "coverage"), many(_TEXT)
    ),
    "language": Node(scalars.language, rdf=True),
    "rights": Node(plain, rdf=True),
}
# The terms whose values have no one syntax.
_FREE_TERMS = """
    abstract accessRights accrualMethod accrualPeriodicity accrualPolicy alternative audience available
    bibliographicCitation conformsTo contributor coverage creator date dateAccepted dateCopyrighted dateSubmitted
    description educationLevel extent format hasFormat hasPart hasVersion identifier instructionalMethod isFormatOf
    isPartOf isReferencedBy isReplacedBy isRequiredBy isVersionOf language license mediator medium provenance publisher
    references relation replaces requires rights rightsHolder source spatial subject tableOfContents temporal title
    type valid
"""
_TERMS: Table = dict.fromkeys(_FREE_TERMS.split(), ANYTHING) | dict.fromkeys(("created", "issued", "modified"), _DATE)

MODULES = (
    Module(URIS["dc"], anywhere=_ELEMENTS | {"date": _DATE}, entry={"date": many(_DATE)}),
    Module(URIS["dcterms"], anywhere=_TERMS),
)
