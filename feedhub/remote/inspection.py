"""Validating a feed at its address, with what only HTTP shows. Nothing here is cached."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import unquote

from feedhub import conversion
from feedhub.errors import DocumentError, FeedhubError, NotAFeed
from feedhub.fetch.answers import Fetched, Validators
from feedhub.fetch.client import Client
from feedhub.fetch.errors import BadUrl, FetchError
from feedhub.fetch.limits import MAX_PER_HOST, KeyedSemaphore, for_each_url
from feedhub.fetch.urls import from_typed, host_of, normalise
from feedhub.formats import FORMATS
from feedhub.remote.copies import fetch_logged
from feedhub.remote.discovery import feed_of_page
from feedhub.remote.fetcher import Caller
from feedhub.syntax.decoding import is_utf8
from feedhub.syntax.discovery import kind_of
from feedhub.syntax.labels import codec_name, declared_encoding
from feedhub.syntax.urls import without_credentials
from feedhub.validation import Finding, Report, validate

_HOST_SLOTS = KeyedSemaphore(MAX_PER_HOST)
_GENERIC = {"json": ("application/json",)}
_GENERIC_XML = ("application/xml", "text/xml")
_ALSO_OWN = {"rss1": ("application/rss+xml",), "opml": ("text/x-opml+xml", "application/opml+xml")}


class Inspection(NamedTuple):
    report: Report
    url: str  # the feed's, after redirects
    data: bytes  # empty unless it is a feed


class Visit(NamedTuple):
    """All that validation needs from the network."""

    asked: str
    fetched: Fetched
    findings: list[Finding]


def visit(client: Client, typed: str, caller: Caller = Caller()) -> Visit:  # noqa: B008 (it is immutable)
    """Fetch a feed, or a page's feed, and ask once more to see whether the server answers 304."""
    asked = from_typed(typed)
    fetched = _get(client, asked, None, caller)
    if kind_of(fetched.body) == "page":
        try:
            asked = caller.run(feed_of_page, fetched.body, without_credentials(fetched.url), fetched.charset, typed)
        except NotAFeed:
            return Visit(asked, fetched, [])
        fetched = _get(client, asked, None, caller)
    return Visit(asked, fetched, list(_check_revalidation(client, fetched, caller)))


def visit_all(client: Client, urls: Iterable[str]) -> Iterator[tuple[str, Visit | FeedhubError]]:
    """Visit many URLs in parallel, and yield each with its outcome as that arrives."""
    return for_each_url(partial(visit, client), urls)


def inspect(visited: Visit, encoding: str | None = None, **options: Any) -> Inspection:
    """Validate what a visit brought, with the `options` of `validate`, and add the findings about HTTP."""
    fetched = visited.fetched
    url, data = without_credentials(fetched.url), fetched.body
    report = validate(data, encoding=encoding, charset=fetched.charset, base=url, **options)
    # Many an API answers with JSON that has a list of items.
    if report.format is None or (report.format == "json" and b"jsonfeed.org" not in data):
        return Inspection(_without_content(data), url, b"")
    findings = [
        *_check_media_type(fetched, report.format),
        *_check_charset(fetched.charset, data),
        *visited.findings,
        *_check_addresses(fetched, data, without_credentials(visited.asked), url),
    ]
    return Inspection(report.with_findings(*findings), url, data)


def _get(client: Client, url: str, known: Validators | None, caller: Caller) -> Fetched:
    caller.charge()
    with _HOST_SLOTS.hold((caller.name, host_of(url))):  # so that one caller leaves room for the others
        return fetch_logged(client, url, known)


def _without_content(data: bytes) -> Report:
    """Report only that it is no feed. Other findings would quote a document that is not ours to pass on."""
    refusal = NotAFeed("a document of no known kind")
    try:
        conversion.parse(data)
    except DocumentError as error:
        refusal = error if isinstance(error, NotAFeed) else refusal
    return Report(None, [Finding.of("not-a-feed", expected=refusal.kind, fix=refusal.advice)])


def _check_media_type(fetched: Fetched, format_name: str) -> Iterator[Finding]:
    own = FORMATS[format_name].media_type
    given = fetched.headers.get("Content-Type", "").partition(";")[0].strip().lower()
    if given not in (own, *_GENERIC.get(format_name, _GENERIC_XML), *_ALSO_OWN.get(format_name, ())):
        yield Finding.of("wrong-media-type", value=given, fix=f"Send Content-Type: {own}; charset=utf-8.")


def _check_charset(charset: str | None, data: bytes) -> Iterator[Finding]:
    label = declared_encoding(data)
    if charset and label and codec_name(label) != codec_name(charset):
        yield Finding.of("charset-mismatch", value=charset, expected=label)
    elif charset and not label and codec_name(charset) != "utf-8" and _is_wide_utf8(data):
        yield Finding.of("charset-mismatch", value=charset, expected="UTF-8")


def _is_wide_utf8(data: bytes) -> bool:
    return not data.isascii() and is_utf8(data)


def _check_revalidation(client: Client, fetched: Fetched, caller: Caller) -> Iterator[Finding]:
    known = fetched.validators
    if not (known.etag or known.last_modified):
        yield Finding.of("no-cache-validator")
        return
    # A second request that fails says nothing about conditional ones.
    with suppress(FetchError):
        again = _get(client, fetched.url, known, caller)
        if not again.unchanged and (again.body == fetched.body or again.validators == known):
            yield Finding.of("conditional-request-ignored", expected="ETag" if known.etag else "Last-Modified")


def _check_addresses(fetched: Fetched, data: bytes, asked: str, final: str) -> Iterator[Finding]:
    if fetched.moved:
        yield Finding.of("moved-permanently", value=final, fix=f"Link to {final}, and subscribe to that.")
    with suppress(DocumentError, BadUrl):
        own = conversion.parse(data, base=final, charset=fetched.charset).link("self")
        right = final if fetched.moved else asked
        if own and unquote(normalise(own)) not in (unquote(final), unquote(right)):
            yield Finding.of("self-link-elsewhere", value=own, expected=right, fix=f"Make the self link {right}.")
