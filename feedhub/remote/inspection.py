"""Validating a feed at its address, with what only HTTP shows. Nothing here is cached."""

import operator
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import unquote

from feedhub import conversion
from feedhub.errors import DocumentError, NotAFeed
from feedhub.fetch.answers import Fetched, Validators
from feedhub.fetch.errors import BadUrl, FetchError
from feedhub.fetch.urls import from_typed, normalise
from feedhub.formats import FORMATS
from feedhub.remote.discovery import feed_of_page
from feedhub.syntax.decoding import is_utf8
from feedhub.syntax.discovery import kind_of
from feedhub.syntax.labels import codec_name, declared_encoding
from feedhub.syntax.urls import without_credentials
from feedhub.validation import Finding, Report, validate

_GENERIC = {"json": ("application/json",)}
_GENERIC_XML = ("application/xml", "text/xml")
_ALSO_OWN = {"rss1": ("application/rss+xml",), "opml": ("text/x-opml+xml", "application/opml+xml")}

_Get = Callable[[str, Validators | None], Fetched]


class Visit(NamedTuple):
    """All that validation needs from the network."""

    asked: str
    fetched: Fetched
    findings: list[Finding]


def visit(get: _Get, typed: str, run: Callable[..., Any] = operator.call) -> Visit:
    """Fetch a feed, or a page's feed, and ask once more to see whether the server answers 304. `run` parses a page."""
    fetched = get(asked := from_typed(typed), None)
    if kind_of(fetched.body) == "page":
        try:
            asked = run(feed_of_page, fetched.body, fetched.base, fetched.charset, typed)
        except NotAFeed:
            return Visit(asked, fetched, [])
        fetched = get(asked, None)
    return Visit(asked, fetched, list(_check_revalidation(get, fetched)))


def inspect(visited: Visit, **options: Any) -> Report:
    """Validate what a visit brought, with the `options` of `validate`, and add the findings about HTTP."""
    fetched = visited.fetched
    options.update(charset=fetched.charset, base=fetched.base)
    report = validate(fetched.body, **options)
    # Many an API answers with JSON that has a list of items.
    if report.format is None or (report.format == "json" and b"jsonfeed.org" not in fetched.body):
        return _without_content(fetched.body)
    return report.with_findings(
        *_check_media_type(fetched, report.format),
        *_check_charset(fetched.charset, fetched.body),
        *visited.findings,
        *_check_addresses(fetched, without_credentials(visited.asked)),
    )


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
    elif charset and not label and codec_name(charset) != "utf-8" and not data.isascii() and is_utf8(data):
        yield Finding.of("charset-mismatch", value=charset, expected="UTF-8")


def _check_revalidation(get: _Get, fetched: Fetched) -> Iterator[Finding]:
    known = fetched.validators
    if not (known.etag or known.last_modified):
        yield Finding.of("no-cache-validator")
        return
    # A second request that fails says nothing about conditional ones.
    with suppress(FetchError):
        again = get(fetched.url, known)
        if not again.unchanged and (again.body == fetched.body or again.validators == known):
            yield Finding.of("conditional-request-ignored", expected="ETag" if known.etag else "Last-Modified")


def _check_addresses(fetched: Fetched, asked: str) -> Iterator[Finding]:
    final = fetched.base
    if fetched.moved:
        yield Finding.of("moved-permanently", value=final, fix=f"Link to {final}, and subscribe to that.")
    with suppress(DocumentError, BadUrl):
        own = conversion.parse(fetched.body, base=final, charset=fetched.charset).link("self")
        right = final if fetched.moved else asked
        if own and unquote(normalise(own)) not in (unquote(final), unquote(right)):
            yield Finding.of("self-link-elsewhere", value=own, expected=right, fix=f"Make the self link {right}.")
