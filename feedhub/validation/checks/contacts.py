"""Email addresses, bare as Atom has them, or with a name as RSS does."""

import re
from urllib.parse import unquote

from feedhub.syntax.values import EMAIL
from feedhub.validation.run import Fault, Run
from feedhub.validation.wording import write

_COMMENT = re.compile(r"\([^()]*+\)")
_WORD = re.compile(r"""[^\s<>(),;:"]++""")


def email(value: str, run: Run) -> Fault | None:
    if EMAIL.fullmatch(value):
        return None
    if _has_bare_host(value):
        return Fault("email-without-domain")
    return Fault(
        "bad-email", "a bare email address", write(_address_in(value)) or "Give a real address, or leave it out."
    )


def contact(value: str, run: Run) -> Fault | None:
    """`address (Name)`, or another of RFC 822's forms."""
    address, _, rest = value.partition(" ")
    if EMAIL.fullmatch(address) and (not rest or (rest[0] == "(" and rest[-1] == ")")):
        return None
    if _has_bare_host(address):
        return Fault("email-without-domain")
    text = unquote(value[7:].partition("?")[0]) if value[:7].lower() == "mailto:" else value
    address = _address_in(text)
    if not address:
        return Fault("bad-email", "an email address")
    name = " ".join(_WORD.findall(text.replace(address, " ")))
    fix = write(f"{address} ({name})" if name else address)
    # To RFC 822, what stands in parentheses is only a comment.
    is_outside_comments = _address_in(_COMMENT.sub(" ", text))
    return Fault("email-form", fix=fix) if is_outside_comments else Fault("bad-email", "an email address", fix)


def _address_in(text: str) -> str:
    return next((word for word in _WORD.findall(text) if EMAIL.fullmatch(word)), "")


def _has_bare_host(value: str) -> bool:
    return "." not in value.rpartition("@")[2] and EMAIL.fullmatch(value + ".example") is not None
