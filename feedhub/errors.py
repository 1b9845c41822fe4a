"""Every error that feedhub raises on purpose. Each message names the cause and what to do."""


class FeedhubError(Exception):
    """The root of the tree. `code` is stable; `status` is the HTTP status that reports it."""

    code = "error"
    status = 500
    retry_after: float | None = None  # in seconds, where waiting helps

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle without calling `__init__`, whose parameters differ between subclasses."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class UsageError(FeedhubError):
    """An option, setting or field has a value that cannot be used."""

    code = "bad-option"
    status = 400


class DocumentError(FeedhubError):
    """The document cannot be read or converted."""

    code = "unreadable-document"
    status = 422


class NotAFeed(DocumentError):
    """The document is something else. `kind` says what, such as "an HTML page"."""

    code = "not-a-feed"

    def __init__(self, kind: str, advice: str = "Send an RSS, Atom, JSON Feed or OPML document.") -> None:
        super().__init__(f"This is {kind}, not a feed. {advice}")
        self.kind = kind
        self.advice = advice


class MalformedDocument(DocumentError):
    """The syntax is broken beyond mending."""

    code = "malformed-document"

    def __init__(self, reason: str, line: int, column: int) -> None:
        super().__init__(f"The document is broken at line {line}, column {column}: {reason}. Correct it there.")
        self.reason = reason
        self.line = line
        self.column = column


class UndecodableDocument(DocumentError):
    """Most of the non-ASCII text is not in the encoding that the document claims."""

    code = "undecodable-document"


class LimitExceeded(DocumentError):
    """The input is past a stated limit of size or nesting."""

    code = "limit-exceeded"
    status = 413


class Busy(FeedhubError):
    """The server has no room for the request now."""

    code = "busy"
    status = 503
    retry_after = 5
