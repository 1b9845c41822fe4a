"""What a conversion repaired, derived or dropped."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

_MAX_NOTES = 200
_MAX_VALUE_LENGTH = 160

# `subject` names the element or field, and `value` quotes the first one that the note is about.
MESSAGES = {
    "bad-attribute": "The attributes of <{value}> were not quoted or escaped as XML demands, and were mended.",
    "bad-character-reference": "{value} is not a character that XML allows. It was mended or dropped.",
    "bad-comment": "A comment with -- inside it was mended.",
    "bad-declaration": "The malformed or repeated XML declaration {value} was ignored.",
    "bare-ampersand": "A bare & was read as text, in {value!r}.",
    "content-before-declaration": "{value!r} stood before <?xml, and was dropped.",
    "control-character": "A control character, which XML forbids, was dropped. {value}",
    "cut-off": "The document is cut off. Its whole entries were kept, and the rest was dropped.",
    "encoding-mismatch": "The bytes are not in the declared encoding, {value}, and were read in the one that fits.",
    "encoding-missing": "The document declares no encoding and is not UTF-8. It was read as {value}.",
    "external-entity": "The DOCTYPE refers to {value}, which was not read.",
    "html-entity": "{value} is an entity of HTML, not of XML. It was read as its character.",
    "junk-after-root": "What followed the end of the document was dropped. {value}",
    "junk-before-root": "{value!r} stood before the root element, and was dropped.",
    "missing-root": "<{value}> stood in no <rss> or <feed> element. One was put around it.",
    "entries-after-root": "More entries followed the end of the document. They were added to the feed.",
    "misspelt-cdata": "{value} was read as the start of a CDATA section.",
    "stray-markup": "A stray < or ]]> was read as text, in {value!r}.",
    "trailing-comma": "A comma before a closing bracket was dropped.",
    "unclosed-comment": "The comment {value!r} was never closed. What follows it was read as part of the feed.",
    "unclosed-cdata": "A CDATA section in <{value}> was never closed. It was closed where the element ends.",
    "cdata-end-in-cdata": "]]> inside a CDATA section was read as text, in {value!r}.",
    "wrapped-in-html": "The feed stood inside an HTML page. The page around it was dropped.",
    "unclosed-element": "<{value}> was never closed. It was closed where its content ends.",
    "undeclared-prefix": "The prefix {value} was used without a namespace. One was declared for it.",
    "undecodable-bytes": "{value} byte sequence(s) did not fit the encoding, and became U+FFFD.",
    "undefined-entity": "{value} is not defined, and was kept as text.",
    "unescaped-html": "<{value}> holds HTML that is not escaped. It was read as HTML.",
    "unexpected-end-tag": "</{value}> matches no start tag. It was mended or dropped.",
    "salvaged": "The XML cannot be mended ({value}). Its core fields were salvaged; extensions were dropped.",
    "namespace-respelt": "The namespace {subject} was read as {value}.",
    "name-respelt": "{subject} was read as {value}.",
    "date-repaired": "{subject} {value!r} is not a standard date. It was rewritten.",
    "date-without-zone": "{subject} {value!r} names no time zone. It was read as UTC.",
    "date-order-inferred": "{subject} {value!r} was read with day and month in the order of the feed's other dates.",
    "date-converted": "{subject} {value!r} is in another calendar. It was converted to the Gregorian one.",
    "date-ambiguous": "{subject} {value!r} has an ambiguous day or zone. It is carried as text, not as a date.",
    "date-unreadable": "{subject} {value!r} is not a date. It is carried as text.",
    "url-repaired": "{subject} {value!r} is not a sound URL. It was rewritten.",
    "url-resolved": "A relative URL in {subject} was made absolute against {value}.",
    "url-unresolved": "{subject} {value!r} is not an absolute URL, and nothing says what it is relative to.",
    "entities-decoded": "{subject} {value!r} is plain text with HTML entities in it. They were decoded.",
    "value-repaired": "{subject} {value!r} is not spelt as its spec says. It was rewritten.",
    "value-carried": "{subject} is unknown, repeated or invalid there. It is carried in the feedhub namespace.",
    "attribute-kept": "OPML 2.0 has no attribute {subject}. It was kept, for the program that wrote it.",
    "attribute-moved": "OPML 2.0 has no attribute {subject}. It was moved into a namespace, as opml1:{subject}.",
    "value-derived": "The source has no {subject}. It was derived as {value!r}.",
    "value-missing": "The output lacks {subject}, which its format requires and the source does not give.",
    "value-dropped": "JSON Feed cannot hold {subject}. It was dropped.",
    "value-faulty": "{subject} {value!r} is not valid, and its meaning is not plain. It was left as it is.",
    "not-plain": "Only the feedhub namespace could hold {subject}, so plain output leaves it out.",
    "self-replaced": "The self link {value} was replaced by the output's own address.",
    "comment-dropped": "An XML comment was dropped: {value!r}",
    "instruction-dropped": "The processing instruction <?{value}?> was dropped.",
    "cdata-escaped": "{subject} holds CDATA markers as text, which hide it in readers. They were removed.",
    "url-placeholder": "{subject} {value!r} is a placeholder, not an address.",
    "source-failed": "{subject} was left out. {value}",
    "source-stale": "{subject} is the last good copy, {value}",
    "subscription-repeated": "A feed that is listed more than once appears once.",
    "duplicate-dropped": "An article that several sources carry appears once.",
    "not-relayed": "The source's {subject} does not hold for this address, and was dropped.",
    "id-encoded": "The {subject} {value!r} is not an IRI. It was percent-encoded into one, and reads back unchanged.",
    "id-repeated": "Several entries have the id {value!r}. Each was given one of its own, and the original is carried.",
}


@dataclass(slots=True)
class Note:
    code: str
    message: str
    place: str  # of the first occurrence
    count: int = 1

    def __str__(self) -> str:
        return f"{self.place}: {self.code} {self.message}" + (f" ({self.count} times)" if self.count > 1 else "")


class Notes:
    """Collects notes, counting repeats instead of listing them."""

    def __init__(self) -> None:
        self._notes: dict[tuple[str, str], Note] = {}

    def add(
        self, code: str, place: str | Callable[[], str], subject: str = "", value: str = "", count: int = 1
    ) -> None:
        """Add a note, or count it again. A costly `place` can be a function, which is called only for a new note."""
        key = (code, subject)
        if key not in self._notes and len(self._notes) >= _MAX_NOTES:
            key = (code, "")
        if note := self._notes.get(key):
            note.count += count
            return
        shown = value if len(value) <= _MAX_VALUE_LENGTH else f"{value[:_MAX_VALUE_LENGTH]}…"
        message = MESSAGES[code].format(subject=subject[:_MAX_VALUE_LENGTH], value=shown)
        self._notes[key] = Note(code, " ".join(message.split()), place if isinstance(place, str) else place(), count)

    def __iter__(self) -> Iterator[Note]:
        return iter(self._notes.values())
