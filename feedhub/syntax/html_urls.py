"""Finding the relative URLs in HTML, and making them absolute without touching anything else."""

import html
import re
from collections.abc import Callable
from functools import cache

from feedhub.syntax.html_tokens import ATTRIBUTE, COMMENT, SEPARATOR, SPACE, TAG_NAME, VALUE, raw_text_element
from feedhub.syntax.limits import Repetition
from feedhub.syntax.urls import has_scheme, resolver

_URL_ATTRIBUTES = ("href", "src", "poster", "cite", "data", "action", "background", "longdesc")
# Empty, within the page, or with a scheme.
_NEEDS_NO_BASE = rf"""["']?+{SPACE}*+(?:[A-Za-z][A-Za-z0-9+.-]*+:|[#"'>]|\Z)"""
_ABSOLUTE_SRCSET = r'''"(?:https?:[^\s"]++(?:\s[\d.]++[wx])?+,?+\s*+)*+"'''

# Runs over every body, to spare most of them the tokenizer. The engine skips ahead to each "=", and the first two
# tests rule out nearly all of those.
_LAST_LETTERS = "|".join(name[-3:] for name in (*_URL_ATTRIBUTES, "srcset"))
_MAY_HAVE_RELATIVE_URL = re.compile(
    r"""=(?<=[fcretandFCRETAND\s]=)(?!"https?:(?<![tT]="http:)(?<![tT]="https:))(?<!alt=)(?<!le=)(?<!ght=)(?:"""
    + "(?:{})".format("|".join(rf"""(?<=[\s"'/](?i:{name})=)""" for name in _URL_ATTRIBUTES))
    + rf"(?!{_NEEDS_NO_BASE})|(?<=(?i:srcset)=)(?!{_ABSOLUTE_SRCSET})|(?<=(?i:{_LAST_LETTERS})\s=|[\w\s]{{2}}\s\s=))"
)
_CANDIDATE = re.compile(r"((?<![\s,])[\s,]*+)(\S*[^\s,])([^,]*+)")  # of a srcset: separator, URL, size
_NO_START_OF_A_URL = "\"'\\“”‘’<[{"


@cache
def _scanner() -> re.Pattern[str]:
    """Compile the pattern that runs from inside a tag to the next URL that may be relative, or to the end."""
    equals = f"{SPACE}*+={SPACE}*+"
    names = "|".join(_URL_ATTRIBUTES)
    wanted = rf"(?i:{names}){equals}(?!{_NEEDS_NO_BASE})|(?i:srcset){equals}(?!{_ABSOLUTE_SRCSET})"
    other = rf"(?!{wanted}){ATTRIBUTE}"
    between_tags = (
        rf"[^<]*+(?:(?:</[a-z0-9]++>|{raw_text_element(other)}|<[a-z0-9]++>|{COMMENT}|<(?![A-Za-z/]))[^<]*+)*+"
    )
    skipped = rf"(?:{SEPARATOR}(?:>{between_tags}(?:</?{TAG_NAME}|\Z)|{other}))*+{SEPARATOR}"
    return re.compile(rf"({skipped})(?:({wanted})({VALUE})|\Z)", re.S)


def _split(markup: str) -> list[str]:
    """Split HTML into runs of four: nothing, what was skipped, an attribute up to its value, and the value."""
    if "=" not in markup or _MAY_HAVE_RELATIVE_URL.search(markup) is None:
        return []
    return [part or "" for part in _scanner().split(">" + markup)]


def resolve_urls(markup: str, base: str, repetition: Repetition | None = None) -> str:
    """Make the links and images of HTML absolute. Returns the same object if there is nothing to change."""
    parts = _split(markup)
    values = parts[3::4]
    if not any(values):
        return markup
    if repetition:
        repetition.add(len(base) * (len(values) + "".join(values).count(",")))
    resolve = resolver(html.escape(base).replace("&#x27;", "%27"))
    resolved = [_resolve_value(name, value, resolve) for name, value in zip(parts[2::4], values, strict=True)]
    if resolved == values:
        return markup
    parts[3::4] = resolved
    return "".join(parts)[1:]


def first_relative_url(markup: str) -> str | None:
    """Return the first URL in HTML that needs a base for more than its scheme, as it is spelt there."""
    found: list[str] = []

    def record(url: str) -> str:
        if not has_scheme(url) and not url.startswith("//"):
            found.append(url)
        return url

    parts = _split(markup)
    for name, value in zip(parts[2::4], parts[3::4], strict=True):
        _resolve_value(name, value, record)
        if found:
            return found[0]
    return None


def _resolve_value(name: str, value: str, resolve: Callable[[str], str]) -> str:
    """Resolve the URL or the srcset in an attribute's value, which comes and goes with its quotes."""
    quote = value[:1]
    if quote == '"' or quote == "'":
        if value[-1] != quote:
            return value
        url = value[1:-1].strip()
    else:
        quote, url = '"', value
    if not url or (("&" in url or url[0] in _NO_START_OF_A_URL) and _is_disguised(url)) or quote in url:
        return value
    if name[:6].lower() == "srcset":
        absolute = _CANDIDATE.sub(lambda candidate: candidate[1] + resolve(candidate[2]) + candidate[3], url)
    else:
        absolute = resolve(url)
    return value if absolute == url else f"{quote}{absolute}{quote}"


def _is_disguised(url: str) -> bool:
    """Whether a URL only looks relative: its scheme is spelt with entities, or it starts with quotes or markup."""
    url = html.unescape(url)
    return not url or has_scheme(url) or url[0] in _NO_START_OF_A_URL + "#"
