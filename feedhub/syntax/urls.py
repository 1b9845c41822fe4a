"""URLs and IRIs: their grammar, their repair and their resolution."""

import re
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import quote

from feedhub.syntax.values import is_placeholder

_PLAIN = r"A-Za-z0-9\-._~!$&'()*+,;="
_SCHEME = r"[A-Za-z][A-Za-z0-9+.-]*+:"

# No IRI may hold these in its path or query, but requests do, and a signature may cover them.
SENDABLE = "[]^{|}"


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
_CREDENTIALS = re.compile(r"^([^/]*+//)[^/?#]*@")
_HOSTLESS = re.compile(r"(?:https?|ftp):(?!//[^/?#:])", re.I)
_NOT_IN_IRI = re.compile("[\x80-\x9f\ud800-\udfff\ufdd0-\ufdef\ufff0-\uffff]")
_TAG = re.compile(
    r"tag:(?:[A-Za-z0-9._-]++@)?[A-Za-z0-9](?:[A-Za-z0-9.-]*+(?<![.-]))?,"
    r"\d{4}(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01]))?)?:.*"
)
_UUID = re.compile(r"urn:uuid:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.I)
_USUAL_IRI = re.compile(
    rf"{USUAL_URL.pattern}|{_UUID.pattern}"
    rf"|tag:[a-z0-9]++(?:[.-][a-z0-9]++)*+,\d{{4}}(?:-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))?:[{_PLAIN}:@/?]*+",
    re.ASCII,
)
_URN = re.compile(r"urn:[A-Za-z0-9][A-Za-z0-9-]{1,31}:.+", re.I)
_NEEDS_ESCAPE = re.compile(r"""[\x00-\x1f"<>\\^`{|}\x7f-\x9f\ufdd0-\ufdef\ufff0-\uffff]|%(?![0-9A-Fa-f]{2})""")
_AUTHORITY = re.compile(rf"(?:{_SCHEME})?//[^/?#]*+")
_ASCII = "".join(map(chr, range(128)))
_BASE_PARTS = re.compile(rf"({_SCHEME})?+(//[^/?#]*+)?+([^?#]*+)([^#]*+)")
_END_OF_PATH = re.compile(r"(?=[?#])|\Z")
_BARE_HOST = re.compile(r"(www\.)?([\w-]++(?:\.[\w-]++)++)(?::\d++)?(?:[/?#]|$)", re.I)
_COMMON_DOMAIN = re.compile(r".*\.(?:com|net|org)", re.I)
_ESCAPED_AMPERSAND = re.compile(r"&(?:amp;|#0*+38;)++")  # once too often, as inside CDATA
# The scheme given twice, without its colon, or with other than two slashes.
_MISTYPED_SCHEME = re.compile(r"(?:https?:/*+(?=https?:?//))?(https?)(?::[/\\]++ *+|//)(?=[\w-]++\.\w)", re.I)


def has_scheme(url: str) -> bool:
    return _HAS_SCHEME.match(url) is not None


def has_http_scheme(url: str) -> bool:
    """Whether it is http or https, and so safe to link to from a page."""
    return url[:8].lower().startswith(("http://", "https://"))


def without_credentials(url: str) -> str:
    return _CREDENTIALS.sub(r"\1", url)


def is_iri_reference(text: str) -> bool:
    """Whether a text is an IRI or a relative reference, by RFC 3987. A URI is one for which `isascii()` holds."""
    if not text.isascii():
        if _NOT_IN_IRI.search(text):
            return False
        text = quote(text, _ASCII)
    return _URI_REFERENCE.fullmatch(text) is not None


def is_absolute_iri(text: str) -> bool:
    """Whether a text is an IRI with a scheme, and keeps the scheme's own rules if it is http(s), ftp, tag or urn."""
    if _USUAL_IRI.fullmatch(text):
        return True
    if not has_scheme(text) or not is_iri_reference(text) or _HOSTLESS.match(text):
        return False
    start = text[:9].lower()
    grammar = _UUID if start == "urn:uuid:" else _URN if start[:4] == "urn:" else _TAG if start[:4] == "tag:" else None
    return grammar is None or grammar.fullmatch(text) is not None


def is_valid_http_url(text: str) -> bool:
    """Whether a text is a valid http or https IRI."""
    return has_http_scheme(text) and is_absolute_iri(text)


def to_uri(iri: str) -> str:
    """Return the ASCII form of an IRI, which RSS requires."""
    if iri.isascii():
        return iri
    if (authority := _AUTHORITY.match(iri)) and not authority[0].isascii():
        start, separator, host = authority[0].rpartition("@" if "@" in authority[0] else "/")
        name, colon, port = host.partition(":")
        iri = f"{start}{separator}{_ascii_host(name)}{colon}{port}{iri[authority.end() :]}"
    return quote(iri, _ASCII)


def _ascii_host(name: str) -> str:
    """Encode a host as browsers do (UTS 46). Python's own codec would turn `straße` into another host, `strasse`."""
    import idna

    try:
        labels = idna.uts46_remap(name, std3_rules=False).split(".")
    except idna.IDNAError:
        return name
    host = ".".join(label if label.isascii() else f"xn--{label.encode('punycode').decode()}" for label in labels)
    # A character such as the full-width slash maps to one that would end the host early.
    return host if re.fullmatch(r"[\w.-]++", host) else name


def escape(url: str, *, to_send: bool = False) -> str:
    """Percent-encode what no IRI may hold, but for SENDABLE in a URL `to_send`. Line breaks and tabs are dropped."""
    kept = SENDABLE if to_send else ""
    url = _NEEDS_ESCAPE.sub(lambda match: quote(match[0].strip("\t\r\n"), kept), url.strip()).replace(" ", "%20")
    if to_send or ("[" not in url and "]" not in url and "#" not in url):
        return url
    authority = _AUTHORITY.match(url)
    start = authority.end() if authority else 0
    path, mark, fragment = url[start:].replace("[", "%5B").replace("]", "%5D").partition("#")
    return f"{url[:start]}{path}{mark}{fragment.replace('#', '%23')}"


def respell(text: str, base: str | None, *, to_send: bool = False) -> str:
    """Correct a URL's usual misspellings and escape it, without resolving it."""
    url = _ESCAPED_AMPERSAND.sub("&", text.strip()) if "?" in text else text.strip()
    if "\n" in url:  # wrapped, with the next line's indentation
        url = "".join(map(str.strip, url.splitlines()))
    if url[:1] + url[-1:] in ('""', "''", "<>", "“”") and has_http_scheme(url[1:]):
        url = url[1:-1]
    if scheme := _MISTYPED_SCHEME.match(url):
        url = f"{scheme[1]}://{url[scheme.end() :]}"
    elif host := _BARE_HOST.match(url):  # which would pass for a folder
        base_scheme, _, rest = (base or "").partition("://")
        if host[2].lower() == rest.partition("/")[0].lower().removeprefix("www."):
            url = f"{base_scheme}://{url}"
        elif host[1] or _COMMON_DOMAIN.fullmatch(host[2]):
            url = f"http://{url}"
    return escape(url, to_send=to_send)


def repair(text: str, base: str | None) -> str | None:
    """Respell a URL and resolve it. It stays relative if there is no base. None for what is no address."""
    if is_placeholder(text):
        return None
    url = resolve(respell(text, base), base)
    return url if url and (is_absolute_iri(url) if has_scheme(url) else is_iri_reference(url)) else None


def resolve(url: str, base: str | None) -> str:
    """Resolve `url` against `base`. It is unchanged if it is absolute, or if the base is of no use."""
    return url if not base or has_scheme(url) else resolver(base)(url)


@lru_cache(1)  # nearly every call has the base of the one before
def resolver(base: str) -> Callable[[str], str]:
    """Return a function that resolves URLs against `base`, as in RFC 3986, section 5.2.

    `urljoin` parses the base anew for each URL, and drops the empty segments of a path.
    """
    parts = _BASE_PARTS.match(base)
    assert parts
    scheme, authority, path, query = parts.groups("")
    if scheme and not authority:  # such as a tag: or urn: id
        return str
    origin, folder = scheme + authority, path[: path.rfind("/") + 1] or "/" * bool(authority)

    def resolve_one(url: str) -> str:
        first = url[:1]
        if first == "/":
            if url[1:2] == "/":
                return scheme + url
        elif first in "?#":  # or empty
            return origin + path + query * (first != "?") + url
        elif ":" in url and has_scheme(url):
            return url
        else:
            url = folder + url
        return origin + (_remove_dot_segments(url) if "/." in url and url[0] == "/" else url)

    return resolve_one


def _remove_dot_segments(url: str) -> str:
    path, rest = _END_OF_PATH.split(url, 1) if "?" in url or "#" in url else (url, "")
    kept: list[str] = []
    for segment in path[1:].split("/"):
        if segment == "..":
            del kept[-1:]
        elif segment != ".":
            kept.append(segment)
    if segment in (".", ".."):
        kept.append("")
    return f"/{'/'.join(kept)}{rest}"
