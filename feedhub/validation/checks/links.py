"""URLs, which RSS uses, and IRIs, which Atom uses."""

import re

from feedhub.syntax import urls, values
from feedhub.validation.corrections import Resolve
from feedhub.validation.run import Fault, Run
from feedhub.validation.wording import write

_LOCAL = r"(?i:https?://(?:(?:[\w-]++\.)?localhost|127(?:\.\d++){3}|0\.0\.0\.0|\[::1\]))(?:[:/?#]|\Z)"
_is_local = re.compile(_LOCAL).match
_is_usual = re.compile(f"(?!{_LOCAL}){urls.USUAL_URL.pattern}").fullmatch
_SCHEME_RULES = {"urn:uuid:": "bad-uuid", "urn:": "bad-urn", "tag:": "bad-tag-uri"}
_EXTENSION = re.compile(r"//[^/?#]*+/[^?#]*\.([A-Za-z]{3,4})(?:[?#]|\Z)")
_TEMPLATE_OR_TWO_URLS = re.compile(r"\{\{|\$\{|\s\w++://")
# A path on Windows, or a host with a character that no host has.
_NO_ADDRESS = re.compile(r"[A-Za-z]:(?:%5C|/)|[^/]*+//[^/?#@]*%[^/?#@]*+(?!@)")
# Words, an email address, markup, or a host that would pass for a folder: resolving would invent a link.
_NO_PATH = re.compile(
    r"[^/?.]*+\Z|[^/]*(?:@|\.\s|\.\Z)|[\"'<]|[\w.-]*\.(?:[a-z]{2,}+/|(?:[a-z]{2}|com|net|org|info)\Z)"
)


def iri_reference(value: str, run: Run) -> Fault | None:
    """Check an IRI that may be relative."""
    if _is_usual(value):
        return None
    return _check_grammar(value, run) or _check_host(value, run)


def iri(value: str, run: Run) -> Fault | None:
    """Check an absolute IRI."""
    if _is_usual(value):
        return None
    return _check_absolute(value, run, in_ascii=False) or _check_host(value, run)


def identifier(value: str, run: Run) -> Fault | None:
    """Check an absolute IRI that names something. Nobody opens it, and it must not change."""
    fault = None if _is_usual(value) else _check_absolute(value, run, in_ascii=False)
    return fault and fault._replace(right=None)


def url(value: str, run: Run) -> Fault | None:
    """Check an absolute URL, which has to be in ASCII."""
    if _is_usual(value):
        return None
    if fault := _check_absolute(value, run, in_ascii=True):
        return fault
    if not value.isascii():
        return Fault("non-ascii-url", right=lambda: Resolve(value, in_ascii=True))
    return Fault("script-url") if value.lower().startswith(("javascript:", "vbscript:")) else _check_host(value, run)


def web_url(value: str, run: Run) -> Fault | None:
    return url(value, run) or (None if urls.has_http_scheme(value) else Fault("not-web-url"))


def image_url(value: str, run: Run) -> Fault | None:
    """Check the address of a feed's image. One with no extension may serve any format, so it passes."""
    return url(value, run) or (
        Fault("image-format") if extension(value) not in ("", "gif", "jpg", "jpeg", "png") else None
    )


def extension(address: str) -> str:
    """Return the extension of the file that an address names, in lower case. That of a script does not count."""
    match = _EXTENSION.match(address, address.find("//"))
    found = match[1].lower() if match else ""
    return "" if found in ("php", "asp", "aspx", "ashx", "cgi", "jsp") else found


def _check_grammar(value: str, run: Run) -> Fault | None:
    if _is_sound(value):
        return None
    for start, code in _SCHEME_RULES.items():
        if value[:9].lower().startswith(start):
            return Fault(code)
    return Fault("bad-url", right=lambda: _respelt(value, run))


def _check_absolute(value: str, run: Run, in_ascii: bool) -> Fault | None:
    def absolute() -> Resolve | None:
        respelt = _respelt(value, run)
        return Resolve(respelt, in_ascii) if respelt else None

    if fault := _check_grammar(value, run):
        return fault._replace(right=absolute) if fault.right else fault
    if urls.has_scheme(value):
        return None
    lacks_only_scheme = value.startswith("//") and not run.base
    return Fault("relative-url", fix=write(f"https:{value}") if lacks_only_scheme else "", right=absolute)


def _check_host(value: str, run: Run) -> Fault | None:
    """Report a link to localhost, but not in a feed that is itself served there, or in a list of subscriptions."""
    is_published = run.format not in (None, "opml") and not _is_local(run.address or "")
    return Fault("localhost-url") if is_published and _is_local(value) else None


def _is_sound(value: str) -> bool:
    return urls.is_absolute_iri(value) if urls.has_scheme(value) else urls.is_iri_reference(value)


def _respelt(value: str, run: Run) -> str | None:
    """Return the URL as conversion spells it, unless the text is not plainly an address."""
    respelt = urls.respell(value, run.base)
    if not _is_sound(respelt) or values.is_placeholder(value) or _TEMPLATE_OR_TWO_URLS.search(value):
        return None
    is_scheme_guessed = respelt == f"http://{value}" and not value.lower().startswith("www.")
    if is_scheme_guessed or _NO_ADDRESS.match(respelt):
        return None
    return respelt if urls.has_scheme(respelt) or not _NO_PATH.match(value) else None
