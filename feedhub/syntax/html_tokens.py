"""HTML's tokenizer (section 13.2.5 of the HTML standard), as patterns, and two scanners for deep nesting.

lxml's parser does not say where a token stands, so whatever edits HTML in place scans it with these.
Each pattern also ends at the end of the text, which keeps a scan linear.
"""

import re

SPACE = r"[\t\n\f\r ]"
SEPARATOR = r"[\t\n\f\r /]*+"
TAG_NAME = r"[A-Za-z][^\t\n\f\r />]*+"
VALUE = r"""(?:"[^"]*+"?|'[^']*+'?|[^\t\n\f\r >]*+)"""
ATTRIBUTE = rf"[^\t\n\f\r />][^\t\n\f\r />=]*+(?:{SPACE}*+={SPACE}*+{VALUE})?+"
COMMENT = r"<!--(?:-?>|.*?(?:--!?>|\Z))|<(?:[!?]|/(?![A-Za-z]))[^>]*+>?"
REST_OF_TAG = rf"(?:{SEPARATOR}{ATTRIBUTE})*+{SEPARATOR}>?"

VOID_ELEMENTS = frozenset(re.findall(r"\w+", "area base br col embed hr img input link meta source track wbr"))
# These separate the words on either side.
BLOCK_ELEMENTS = frozenset(
    re.findall(
        r"\w+",
        "address article aside blockquote br caption center dd details div dl dt fieldset figcaption figure footer "
        "form h1 h2 h3 h4 h5 h6 header hr li main nav ol option p pre section summary table td th title tr ul",
    )
)
_NEED_NO_END_TAG = VOID_ELEMENTS | {"p", "li", "tr", "td", "th", "thead", "tbody", "tfoot", "option"}
_RAW_TEXT_ELEMENTS = ("script", "style", "textarea", "iframe")


def raw_text_element(attribute: str = ATTRIBUTE) -> str:
    """Return the pattern of an element whose content is not markup, up to its end tag."""
    rest = rf"(?=[\t\n\f\r />])(?:{SEPARATOR}{attribute})*+{SPACE}*+>"
    elements = "|".join(rf"(?i:{name}){rest}.*?(?=</(?i:{name})[\t\n\f\r />]|\Z)" for name in _RAW_TEXT_ELEMENTS)
    return f"<(?=[sStTiI])(?:{elements})"


# Everything but text. Python compiles it on first use.
TOKEN = rf"(?s:{COMMENT}|{raw_text_element()}|</?(?P<name>{TAG_NAME}){REST_OF_TAG})"


def nests_too_deep(markup: str) -> bool:
    """Whether HTML leaves so many elements open that a browser's parser, which searches them at each tag, is slow."""
    tags = markup.count("<")
    if tags < 1000:
        return False
    budget = 500_000 + 32 * tags
    open_names: list[str] = []
    for token in re.finditer(TOKEN, markup):
        name = (token["name"] or "p").lower()
        if name not in _NEED_NO_END_TAG:
            if token[0][1] != "/":
                open_names.append(name)
            elif open_names and open_names[-1] == name:
                open_names.pop()
        budget -= len(open_names)
        if budget < 0:
            return True
    return False


def flatten(markup: str) -> str:
    """Keep only the text, links and images of HTML, with a line break wherever a block starts or ends."""

    def flat(token: re.Match[str]) -> str:
        name = (token["name"] or "").lower()
        return "<br>" if name in BLOCK_ELEMENTS else token[0] if name == "a" or name in VOID_ELEMENTS else ""

    return re.sub(r"<br>(?:\s*+<br>)++", "<br>", re.sub(TOKEN, flat, markup))
