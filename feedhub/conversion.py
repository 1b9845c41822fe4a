"""Converting a document: read it into the model, and write the model out."""

from dataclasses import dataclass, replace

from feedhub.errors import DocumentError, MalformedDocument, NotAFeed, UsageError
from feedhub.formats import FORMATS, Format, format_named
from feedhub.formats.writing import DECLARATION, with_known_prefixes
from feedhub.model import Feed, Link, SubscriptionList
from feedhub.notes import Note, Notes
from feedhub.syntax import urls
from feedhub.syntax.document import Document, Unmendable, load
from feedhub.syntax.namespaces import split
from feedhub.syntax.sniffing import format_of


@dataclass(frozen=True, slots=True)
class Conversion:
    """A written document, with notes on what was repaired, derived or dropped."""

    body: bytes
    media_type: str
    notes: list[Note]
    format: str


def convert(
    data: bytes,
    to: str = "atom",
    *,
    base: str | None = None,
    encoding: str | None = None,
    charset: str | None = None,
    plain: bool = False,
    self_url: str | None = None,
) -> Conversion:
    """Convert a document to `rss1`, `rss2`, `atom`, `json` or `opml`. The options are those of `parse` and `write`."""
    target, notes = format_named(to), Notes()
    content = read(data, notes, base=base, encoding=encoding, charset=charset)
    return _write(content, target, notes, consume=True, plain=plain, self_url=self_url)


def parse(data: bytes, *, base: str | None = None, encoding: str | None = None, charset: str | None = None) -> Feed:
    """Read a feed in any format. Its `notes` say what was mended.

    `base` is the address that relative URLs resolve against. `charset` is the one from an HTTP header, and `encoding`
    overrides both that and the document's own label.
    """
    notes = Notes()
    feed = as_feed(read(data, notes, base=base, encoding=encoding, charset=charset))
    feed.notes = list(notes)
    return feed


def as_feed(content: Feed | SubscriptionList) -> Feed:
    """Return the content if it is a feed, and refuse a subscription list."""
    if not isinstance(content, Feed):
        raise NotAFeed("an OPML subscription list", "Use one of the feeds that it lists.")
    return content


def parse_subscriptions(
    data: bytes, *, base: str | None = None, encoding: str | None = None, charset: str | None = None
) -> SubscriptionList:
    """Read an OPML list. The options are those of `parse`."""
    content = read(data, Notes(), base=base, encoding=encoding, charset=charset)
    if not isinstance(content, SubscriptionList):
        raise DocumentError("This is a feed, not a subscription list. Send an OPML document.")
    return content


def write(
    content: Feed | SubscriptionList,
    to: str,
    notes: Notes | None = None,
    *,
    plain: bool = False,
    self_url: str | None = None,
) -> Conversion:
    """Write a feed or a subscription list, which stays as it is. The result's notes start with any given.

    `plain` leaves out all feedhub markup. `self_url` is the address at which the output will be published.
    A value that cannot be written validly raises a `UsageError` that names its field. Faults that came with a parsed
    document stay, as they do in `convert`.
    """
    from feedhub.formats.checking import checked, needs_validation

    notes = notes or Notes()
    content = checked(content, notes)
    result = write_as_is(content, to, notes, plain=plain, self_url=self_url)
    if isinstance(content, Feed) and needs_validation(content, result.notes):
        _refuse_invalid(result)
    return result


def write_as_is(
    content: Feed | SubscriptionList,
    to: str,
    notes: Notes | None = None,
    *,
    plain: bool = False,
    self_url: str | None = None,
    consume: bool = False,
) -> Conversion:
    """Write without the checks of `write`, for content whose values came from a reader or a checked form.

    `consume` moves the extension elements out of the content instead of copying them, which saves time and memory.
    """
    if isinstance(content, Feed) and not (consume and content.format):  # a reader has listed the prefixes already
        content = replace(content, prefixes=with_known_prefixes(content))
    return _write(content, format_named(to), notes or Notes(), consume=consume, plain=plain, self_url=self_url)


def read(
    data: bytes, notes: Notes, *, base: str | None = None, encoding: str | None = None, charset: str | None = None
) -> Feed | SubscriptionList:
    """Read a feed or a subscription list, and add what was mended to `notes`."""
    base = None if base is None else _absolute_url("base", base)
    try:
        document = load(data, encoding, charset)
    except Unmendable as error:
        error.document.add_notes(notes)
        if feed := _salvage(error.document, notes, base, f"line {error.line}, column {error.column}", error.reason):
            return feed
        raise MalformedDocument(error.reason, error.line, error.column) from None
    document.add_notes(notes)
    is_cut_off = document.has_repair("cut-off")
    root, json, stylesheets = document.root, document.json, document.stylesheets
    del document  # with its texts, which after mending are several times the size of the bytes
    try:
        content = FORMATS["json" if root is None else format_of(root)].read(json if root is None else root, notes, base)
    except NotAFeed as error:
        may_be_feed = root is not None and split(str(root.tag))[1].lower() in ("rss", "rdf", "feed", "channel")
        feed = _salvage(load(data, encoding, charset), notes, base, "/", f"it is {error.kind}") if may_be_feed else None
        if feed and feed.entries:
            return feed
        raise
    if is_cut_off and not (content.entries if isinstance(content, Feed) else content.outlines):
        raise DocumentError("The document is cut off before the end of its first entry. Send all of it.")
    content.stylesheets = stylesheets
    return content


def _absolute_url(option: str, url: str) -> str:
    escaped = urls.escape(url)
    if not urls.is_absolute_iri(escaped):
        raise UsageError(f"The {option} {url!r} is not an absolute URL. Give one such as https://example.com/feed.xml.")
    return escaped


def _salvage(document: Document, notes: Notes, base: str | None, place: str, reason: str) -> Feed | None:
    from feedhub.formats.salvage import salvage

    notes.add("salvaged", place, value=reason)
    return salvage(document.mended, notes, base)


def _write(
    content: Feed | SubscriptionList, target: Format, notes: Notes, *, consume: bool, plain: bool, self_url: str | None
) -> Conversion:
    if not isinstance(content, target.model):
        fitting = ", ".join(name for name, row in FORMATS.items() if isinstance(content, row.model))
        kind = "a feed" if isinstance(content, Feed) else "an OPML subscription list"
        raise DocumentError(f"This is {kind}, which cannot become {target.title}. Convert it to: {fitting}.")
    if self_url is not None:
        content = _with_self_link(content, Link(_absolute_url("self URL", self_url), "self", target.media_type), notes)
    body = target.write(content, notes, consume=consume, plain=plain)
    if content.stylesheets:
        body = _with_stylesheets(body, content, target, notes)
    return Conversion(body, target.media_type, list(notes), target.name)


def _with_stylesheets(body: bytes, content: Feed | SubscriptionList, target: Format, notes: Notes) -> bytes:
    """Put the stylesheets back if the format is the one that they were written for, or note that they are dropped."""
    if target.name == "json" or (isinstance(content, Feed) and content.format not in (None, target.name)):
        for data in content.stylesheets:
            notes.add("instruction-dropped", "feed", value=f"xml-stylesheet {data}")
        return body
    instructions = "".join(f"<?xml-stylesheet {data}?>\n" for data in content.stylesheets)
    return body.replace(DECLARATION, DECLARATION + instructions.encode(), 1)


def _with_self_link(content: Feed | SubscriptionList, own: Link, notes: Notes) -> Feed:
    """Return a copy of the feed whose only self link is `own`."""
    if not isinstance(content, Feed):
        raise UsageError("OPML has no place for its own address. Leave out the self URL.")
    if (old := content.link("self")) and old != own.href:
        notes.add("self-replaced", "feed", value=old)
    return replace(content, links=[*(link for link in content.links if link.rel != "self"), own])


def _refuse_invalid(result: Conversion) -> None:
    """Raise the validator's first error in the output, if there is one."""
    from feedhub.validation import validate

    for finding in validate(result.body).having("error"):
        problem = f"{finding.path}: {finding.message} {finding.fix}"
        raise UsageError(f"The feed would not be valid {FORMATS[result.format].title}. {problem}")
