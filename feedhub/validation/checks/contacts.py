"""Email addresses, bare as Atom has them, or with a name as RSS does."""

import re
from urllib.parse import unquote

from feedhub.syntax.namespaces import DC
from feedhub.syntax.values import EMAIL
from feedhub.validation.corrections import Rename
from feedhub.validation.run import Fault, Run
from feedhub.validation.wording import write

_COMMENT = re.compile(r"\([^()]*+\)")
_BRACKETS = re.compile(r'[<>()"]|mailto:')
_WORD = re.compile(r"""[^\s<>(),;:"]++""")


def email(value: str, run: Run) -> Fault | None:
    if EMAIL.fullmatch(value):
        return None
    if _has_bare_host(value):
        return Fault("email-without-domain")
    bare = value.removeprefix("mailto:").strip("<> ")
    if EMAIL.fullmatch(bare):
        return Fault("bad-email", "a bare email address", right=bare)
    advice = write(_address_in(value)) or "Give a real address, or leave it out."
    return Fault("bad-email", "a bare email address", advice)


def contact(value: str, run: Run) -> Fault | None:
    """Check `address (Name)`, or another of RFC 822's forms."""
    address, _, rest = value.partition(" ")
    if EMAIL.fullmatch(address) and (not rest or (rest[0] == "(" and rest[-1] == ")")):
        return None
    if _has_bare_host(address):
        return Fault("email-without-domain")
    text = unquote(value[7:].partition("?")[0]) if value[:7].lower() == "mailto:" else value
    address = _address_in(text)
    if not address:
        return Fault("bad-email", "an email address")
    name = " ".join(_BRACKETS.sub(" ", text.replace(address, " ", 1)).split()).strip(" ,;:-")
    right = f"{address} ({name})" if name else address
    # To RFC 822, what stands in parentheses is only a comment.
    is_outside_comments = _address_in(_COMMENT.sub(" ", text))
    fault = Fault("email-form") if is_outside_comments else Fault("bad-email", "an email address")
    return fault._replace(fix=write(right), right=None if "@" in name else right)


def author(value: str, run: Run) -> Fault | None:
    """Check an RSS item's author. A name with no address belongs in `dc:creator`."""
    fault = contact(value, run)
    if fault and value and "@" not in value:
        return fault._replace(right=Rename(DC + "creator"))
    return fault


def _address_in(text: str) -> str:
    return next((word for word in _WORD.findall(text) if EMAIL.fullmatch(word)), "")


def _has_bare_host(value: str) -> bool:
    return "." not in value.rpartition("@")[2] and EMAIL.fullmatch(value + ".example") is not None
