"""Mending namespaces: prefixes that were never declared, and declarations that are no URI."""

from collections import Counter
from urllib.parse import quote

from feedhub.syntax.edits import Edit
from feedhub.syntax.mend_attributes import Attribute
from feedhub.syntax.namespaces import URIS
from feedhub.syntax.urls import is_iri_reference

# An unknown prefix on one of these elements stands for its format's namespace.
_USUAL_PREFIXES = {"channel": "rss1", "feed": "atom", "entry": "atom", "RDF": "rdf"}


class Prefixes:
    """Tracks which prefixes are declared as elements open and close, and which are used without that."""

    def __init__(self) -> None:
        self.in_scope = Counter(["xml", "xmlns"])
        self._undeclared: dict[str, tuple[int, str]] = {}  # where each was first used, and in which name

    def enter(self, name: str, keys: list[str], position: int) -> list[str]:
        """Take the names in a start tag, and return the prefixes that it declares."""
        declared = [key[6:] for key in keys if key.startswith("xmlns:")]
        if declared:
            self.in_scope.update(declared)
        for used in (name, *keys):
            prefix, colon, _ = used.partition(":")
            if colon and not self.in_scope[prefix]:
                self._undeclared.setdefault(prefix, (position, used))
        return declared

    def declare_missing(self, edits: list[Edit], after_root_name: int) -> None:
        """Add the edits that declare the undeclared prefixes on the root element."""
        if not self._undeclared:
            return
        self._report_first_uses(edits)
        declarations = "".join(
            f' xmlns:{prefix}="{_namespace_for(prefix, name)}"' for prefix, (_, name) in self._undeclared.items()
        )
        for index, edit in enumerate(edits):
            if edit.start < after_root_name < edit.end:  # the root's tag has been rewritten already
                split = after_root_name - edit.start
                tag = edit.replacement[:split] + declarations + edit.replacement[split:]
                edits[index] = edit._replace(replacement=tag, fix=edit.replacement)
                return
        edits.append(Edit(after_root_name, after_root_name, declarations))

    def _report_first_uses(self, edits: list[Edit]) -> None:
        """Add an empty edit at each prefix's first use, unless another edit has rewritten that place."""
        prefixes = {position: prefix for prefix, (position, _) in self._undeclared.items()}
        reach = 0
        for start, end in sorted([*((edit.start, edit.end) for edit in edits), *((use, -1) for use in prefixes)]):
            if end < 0 and start >= reach:
                edits.append(Edit(start, start, "", "undeclared-prefix", prefixes[start], is_guess=True))
            reach = max(reach, end)


def mend_declaration(attribute: Attribute) -> Attribute:
    """Make a declared namespace a URI, as the parser demands. Any other attribute is returned as it is."""
    key, _, prefix = attribute.name.partition(":")
    if key != "xmlns":
        return attribute
    uri = quote(attribute.value.strip(), safe="%/:?#@!$&'()*+,;=")
    uri = uri if is_iri_reference(uri) else quote(uri, safe="")
    return attribute._replace(value=uri or (prefix and _namespace_for(prefix, "")))


def _namespace_for(prefix: str, name: str) -> str:
    usual = prefix if prefix in URIS else _USUAL_PREFIXES.get(name.partition(":")[2], "")
    return URIS.get(usual, f"urn:feedhub:undeclared:{quote(prefix)}:")
