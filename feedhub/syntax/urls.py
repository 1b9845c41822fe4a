"""URLs and IRIs: their grammar, their repair and their resolution."""

import re
from urllib.parse import quote, urljoin

_PLAIN = r"A-Za-z0-9\-._~!$&'()*+,;="
_SCHEME = r"[A-Za-z][A-Za-z0-9+.-]*+:"


def _run(characters: str) -> str:
    return rf"(?:[{characters}]++|%[0-9A-Fa-f]{{2}})*+"


def _after_scheme() -> str:
    # Python compiles wide ranges slowly, so this grammar is for URIs, and IRIs are mapped to those first.
    authority = rf"//(?:{_run(_PLAIN + ':')}@)?(?:\[[0-9A-Fa-f:.]++\]|{_run(_PLAIN)})(?::[0-9]*+)?(?=[/?#]|\Z)"
    rest = _run(_PLAIN + ":@/?")
    return rf"(?:{authority}|(?!//)){rest}(?:#{rest})?"


# Nearly every URL in a feed has this form, which is much quicker to match than the whole grammar.
USUAL_URL = re.compile(rf"https?://[A-Za-z0-9.-]++(?:/{_run(_PLAIN + ':@/?')})?(?:#[{_PLAIN}:@/?]*+)?")
_URI_REFERENCE = re.compile(rf"(?:{_SCHEME}|(?![^/?#:]*+:)){_after_scheme()}")
_HAS_SCHEME = re.compile(_SCHEME)
_HOSTLESS = re.compile(r"(?:https?|ftp):(?!//[^/?#:])", re.I)
_NOT_IN_IRI = re.compile("[\x80-\x9f\ufdd0-\ufdef\ufff0-\uffff]")
_TAG = re.compile(
    r"tag:(?:[A-Za-z0-9._-]++@)?[A-Za-z0-9](?:[A-Za-z0-9.-]*+(?<![.-]))?,"
    r"\d{4}(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01]))?)?:.*"
)
_URN = re.compile(r"urn:[A-Za-z0-9][A-Za-z0-9-]{1,31}:.+", re.I)
_UUID = re.compile(r"urn:uuid:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.I)
_NEEDS_ESCAPE = re.compile(r"""[\x00-\x20"<>\\^`{|}\x7f-\x9f\ufdd0-\ufdef\ufff0-\uffff]|%(?![0-9A-Fa-f]{2})""")
_AUTHORITY = re.compile(rf"(?:{_SCHEME})?//[^/?#]*+")
_ASCII = "".join(map(chr, range(128)))


def has_scheme(url: str) -> bool:
    return _HAS_SCHEME.match(url) is not None


def has_http_scheme(url: str) -> bool:
    """Whether it is http or https, and so safe to link to from a page."""
    return url[:8].lower().startswith(("http://", "https://"))


def is_iri_reference(text: str) -> bool:
    """RFC 3987's grammar, relative references included. A URI is an IRI for which `isascii()` holds."""
    if not text.isascii():
        if _NOT_IN_IRI.search(text):
            return False
        text = quote(text, _ASCII)
    return _URI_REFERENCE.fullmatch(text) is not None


def is_absolute_iri(text: str) -> bool:
    """With a scheme, and sound by that scheme's own rules where it is http, https, ftp, tag, urn or urn:uuid."""
    if USUAL_URL.fullmatch(text):
        return True
    if not has_scheme(text) or not is_iri_reference(text) or _HOSTLESS.match(text):
        return False
    start = text[:9].lower()
    grammar = _UUID if start == "urn:uuid:" else _URN if start[:4] == "urn:" else _TAG if start[:4] == "tag:" else None
    return grammar is None or grammar.fullmatch(text) is not None


def is_valid_http_url(text: str) -> bool:
    """A sound http or https IRI."""
    return has_http_scheme(text) and is_absolute_iri(text)


def to_uri(iri: str) -> str:
    """The ASCII form, which RSS requires."""
    if iri.isascii():
        return iri
    if (authority := _AUTHORITY.match(iri)) and not authority[0].isascii():
        start, separator, host = authority[0].rpartition("@" if "@" in authority[0] else "/")
        name, colon, port = host.partition(":")
        try:
            iri = f"{start}{separator}{name.encode('idna').decode()}{colon}{port}{iri[authority.end() :]}"
        except UnicodeError:
            return quote(iri, _ASCII)
    return quote(iri, _ASCII)


def escape(url: str) -> str:
    """Percent-encode what no IRI may hold, as a browser would. Line breaks and tabs are dropped."""
    url = _NEEDS_ESCAPE.sub(lambda match: "" if match[0] in "\t\r\n" else quote(match[0]), url.strip())
    authority = _AUTHORITY.match(url)
    start = authority.end() if authority else 0
    path, mark, fragment = url[start:].replace("[", "%5B").replace("]", "%5D").partition("#")
    return f"{url[:start]}{path}{mark}{fragment.replace('#', '%23')}"


def resolve(url: str, base: str | None) -> str:
    """`url` against `base`; unchanged where it is absolute, or where nothing can be made of the two."""
    if not base or has_scheme(url):
        return url
    try:
        return urljoin(base, url)
    except ValueError:
        return url
