"""Validation from start to end: load, check the syntax, walk the format's table, place the findings."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime

from feedhub.errors import NotAFeed, UsageError
from feedhub.syntax import urls
from feedhub.syntax.document import Document
from feedhub.validation import wellformed
from feedhub.validation.catalogue import RULES
from feedhub.validation.findings import Places, findings_of, word
from feedhub.validation.report import Finding, Report
from feedhub.validation.run import Followed, Run, Sighting
from feedhub.validation.schema import Node
from feedhub.validation.tables import jsonfeed, roots, rss2
from feedhub.validation.wording import closest, quote


def validate(
    data: bytes,
    *,
    ignore: str | Iterable[str] = (),
    every: bool = False,
    base: str | None = None,
    encoding: str | None = None,
    charset: str | None = None,
    followed: Mapping[str, Followed] | None = None,
    now: datetime | None = None,
) -> Report:
    """Check a document's bytes. Any document gets a report, but one past a limit raises `LimitExceeded`.

    `ignore` names codes to leave out, and `every` lists all occurrences of a fault, not only the first three.
    `base` is the document's address. `encoding` overrides its label, and `charset` is that of an HTTP header.
    `followed` is what fetching showed of each of a list's `listed_addresses`, by its escaped form. Dates more than
    a day after `now` are in the future.
    """
    run = Run(clock(now), known_codes(ignore), every, checked_base(base), followed)
    try:
        document = check(run, data, encoding, charset)
    except NotAFeed as refusal:
        return refusal_report(refusal, run)
    return report_of(run, Places(document))


def validate_channel_value(path: str, value: str, *, now: datetime | None = None) -> Finding | None:
    """Return what is wrong with `value` as the text of an RSS 2.0 channel's element, such as `image/width`."""
    node: Node | None = rss2.CHANNEL
    for name in path.split("/"):
        node = (node.children or {}).get(name) if node else None
    if node is None:
        raise UsageError(f"An RSS channel has no element {path}.")
    run = Run(clock(now))
    fault = node.value(value.strip(), run) if node.value else None
    if fault is None:
        return None
    return word(Sighting(fault, 0, fault.culprit or value.strip(), ""), run, f"<{name}>", path=f"/rss/channel/{path}")


def listed_addresses(data: bytes, encoding: str | None = None, charset: str | None = None) -> list[str]:
    """Return the addresses to fetch for an OPML list, each once. Any other document has none."""
    run = Run(clock(None))
    with suppress(NotAFeed):
        check(run, data, encoding, charset)
    return sorted({urls.respell(one, None, to_send=True) for one in run.ids}) if run.format == "opml" else []


def checked_base(base: str | None) -> str | None:
    if base and not urls.is_valid_http_url(base := urls.escape(base)):
        raise UsageError(
            f"The base {quote(base)} is not an absolute URL. Give one such as https://example.com/feed.xml."
        )
    return base


def known_codes(given: str | Iterable[str]) -> frozenset[str]:
    """Read rule codes, given singly or with commas between. An unknown one raises `UsageError`."""
    parts = [given] if isinstance(given, str) else given
    codes = frozenset(code for part in parts for code in str(part).lower().replace(",", " ").split())
    for code in sorted(codes - RULES.keys()):
        match = closest(code, RULES)
        advice = f"Did you mean {match}?" if match else "Use a code as a finding gives it, such as missing-guid."
        raise UsageError(f"No rule has the code {quote(code)}, so it cannot be ignored. {advice}")
    return codes


def clock(now: datetime | None) -> datetime:
    return now.astimezone(UTC) if now else datetime.now(UTC)


def check(run: Run, data: bytes, encoding: str | None, charset: str | None) -> Document:
    """Load the document, and put all of its faults into `run`."""
    document = wellformed.load_and_check(run, data, encoding, charset)
    if document.root is not None:
        roots.check(run, document.root)
    elif document.json is not None:
        jsonfeed.check(run, document.json)
    return document


def report_of(run: Run, places: Places) -> Report:
    findings = findings_of(run.faults.values(), run, places)
    return Report(run.format, findings, run.dialect, places.document.source if findings else "", run.ignored)


def refusal_report(refusal: NotAFeed, run: Run) -> Report:
    finding = Finding.of("not-a-feed", expected=refusal.kind, fix=refusal.advice)
    return Report(None, [], ignored=run.ignored).with_findings(finding)
