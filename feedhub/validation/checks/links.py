"""URLs, which RSS uses, and IRIs, which Atom uses."""

import re

from feedhub.syntax import urls
from feedhub.validation.run import Fault, Run
from feedhub.validation.wording import write

_is_usual = urls.USUAL_URL.fullmatch
_SCHEME_RULES = {"urn:uuid:": "bad-uuid", "urn:": "bad-urn", "tag:": "bad-tag-uri"}
_EXTENSION = re.compile(r"//[^/?#]*+/[^?#]*\.([A-Za-z]{3,4})(?:[?#]|\Z)")


def iri_reference(value: str, run: Run) -> Fault | None:
    """Absolute or relative."""
    if _is_usual(value):
        return None
    if urls.is_absolute_iri(value) if urls.has_scheme(value) else urls.is_iri_reference(value):
        return None
    for start, code in _SCHEME_RULES.items():
        if value[:9].lower().startswith(start):
            return Fault(code)
    escaped = urls.escape(value)
    is_mended = urls.is_absolute_iri(escaped) or (escaped.startswith("/") and urls.is_iri_reference(escaped))
    return Fault("bad-url", fix=write(escaped) if is_mended else "")


def iri(value: str, run: Run) -> Fault | None:
    """Absolute."""
    if _is_usual(value):
        return None
    return iri_reference(value, run) or (None if urls.has_scheme(value) else _not_absolute(value))


def url(value: str, run: Run) -> Fault | None:
    """Absolute, and in ASCII."""
    if _is_usual(value):
        return None
    if fault := iri(value, run):
        return fault
    if not value.isascii():
        return Fault("non-ascii-url", fix=lambda: write(urls.to_uri(value)))
    return Fault("script-url") if value.lower().startswith(("javascript:", "vbscript:")) else None


def web_url(value: str, run: Run) -> Fault | None:
    return url(value, run) or (None if urls.has_http_scheme(value) else Fault("not-web-url"))


def image_url(value: str, run: Run) -> Fault | None:
    """An address with no extension may serve any format, so it passes."""
    return url(value, run) or (
        Fault("image-format") if extension(value) not in ("", "gif", "jpg", "jpeg", "png") else None
    )


def extension(address: str) -> str:
    """Of the file that an address names, in lower case. That of a script says nothing of what it serves."""
    match = _EXTENSION.match(address, address.find("//"))
    found = match[1].lower() if match else ""
    return "" if found in ("php", "asp", "aspx", "ashx", "cgi", "jsp") else found


def _not_absolute(value: str) -> Fault:
    lacks_only_scheme = value.startswith(("//", "www."))
    return Fault("relative-url", fix=write("https://" + value.removeprefix("//")) if lacks_only_scheme else "")
