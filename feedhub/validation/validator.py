"""Validation from start to end: load, check the syntax, walk the format's table, place the findings."""

from datetime import UTC, datetime

from feedhub.errors import NotAFeed, UsageError
from feedhub.syntax.document import Document
from feedhub.validation import wellformed
from feedhub.validation.findings import findings_of, word
from feedhub.validation.report import Finding, Report
from feedhub.validation.run import Run, Sighting
from feedhub.validation.schema import Node
from feedhub.validation.tables import jsonfeed, roots, rss2


def validate(
    data: bytes, *, encoding: str | None = None, charset: str | None = None, now: datetime | None = None
) -> Report:
    """Check a document's bytes. Any document gets a report, but one past a limit raises `LimitExceeded`.

    `encoding` overrides the document's label, and `charset`, from an HTTP header, stands in for a missing one.
    Dates more than a day after `now` are in the future.
    """
    run = Run(_clock(now))
    try:
        document = wellformed.load_and_check(run, data, encoding, charset)
        _check_content(run, document)
    except NotAFeed as refusal:
        return Report(None, [Finding.of("not-a-feed", expected=refusal.kind, fix=refusal.advice)])
    findings = findings_of(run, document)
    return Report(run.format, findings, run.dialect, document.source if findings else "")


def validate_channel_value(path: str, value: str, *, now: datetime | None = None) -> Finding | None:
    """What is wrong with `value` as the text of an RSS 2.0 channel's element, such as `ttl` or `image/width`."""
    node: Node | None = rss2.CHANNEL
    for name in path.split("/"):
        node = (node.children or {}).get(name) if node else None
    if node is None:
        raise UsageError(f"An RSS channel has no element {path}.")
    fault = node.value(value.strip(), Run(_clock(now))) if node.value else None
    if fault is None:
        return None
    return word(Sighting(fault, 0, fault.culprit or value.strip(), ""), f"<{name}>", path=f"/rss/channel/{path}")


def _clock(now: datetime | None) -> datetime:
    return now.astimezone(UTC) if now else datetime.now(UTC)


def _check_content(run: Run, document: Document) -> None:
    if document.root is not None:
        roots.check(run, document.root)
    elif document.json is not None:
        jsonfeed.check(run, document.json)
