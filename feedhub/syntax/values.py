"""The grammar of simple values. Conversion writes only what passes here, and validation refuses what does not."""

import re
import unicodedata

_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]++"
EMAIL = re.compile(rf"{_ATOM}(?:\.{_ATOM})*+@(?:[A-Za-z0-9][A-Za-z0-9-]*+\.)++[A-Za-z][A-Za-z0-9-]++")
_TOKEN = r"[A-Za-z0-9!#$%&'*+.^_`|~-]++"
# RFC 2045 wants quotes around a parameter with / or a comma, but Media RSS's own example has none.
MEDIA_TYPE = re.compile(rf'{_TOKEN}/{_TOKEN}(?:\s*+;\s*+{_TOKEN}=(?:{_TOKEN}(?:[/,]{_TOKEN})*+|"[^"]*+"))*+')
FORM_NAME = re.compile(r"[A-Za-z][A-Za-z0-9:._-]*+")
CLOUD_PROTOCOLS = ("xml-rpc", "soap", "http-post")
MAX_IMAGE_WIDTH, MAX_IMAGE_HEIGHT = 144, 400

_PLACEHOLDER = re.compile(
    r"(?:https?://)?(?:"
    r"[(\[<]?(?:n/a|n\.a\.|none|undefined|unknown|hidden|false|empty|tb[ad]|todo|no[ _-]?(?:link|url)|"
    r"not (?:available|applicable|set|found)|(?-i:NA|NaN|Array|null|NULL|nil)|object Object)[)\]>]?"
    r"|[-–—_?#*]++|\.{3,}+|about:blank|javascript:(?:void\(0\))?;?"
    r"|\{\{[^{}]*+\}\}|\$\{[^{}]*+\}|%s|[%\[](?:link|url|permalink)[%\]]"  # a template that was never filled in
    r")|https?://",
    re.I,
)
_LANGUAGE = re.compile(r"([A-Za-z]{2,3}|[xXiI](?=-))(?:-[A-Za-z0-9]{1,8})*+")
# ISO 639-1, with the withdrawn codes that feeds still use (in, iw, ji, jw, mo, sh).
_TWO_LETTER_LANGUAGES = frozenset(
    re.findall(
        "..",
        "aaabaeafakamanarasavayazbabebgbhbibmbnbobrbscacechcocrcscucvcydadedvdzeeeleneoeseteufafffifjfofrfygagdglgngugv"
        "hahehihohrhthuhyhziaidieigiiikinioisitiuiwjajijvjwkakgkikjkkklkmknkokrkskukvkwkylalblglilnloltlulvmgmhmimkmlmn"
        "momrmsmtmynanbndnengnlnnnonrnvnyocojomorospapiplpsptqurmrnrorurwsascsdsesgshsiskslsmsnsosqsrssstsusvswtatetgth"
        "titktltntotrtstttwtyugukuruzvevivowawoxhyiyozazhzu",
    )
)


def is_language(tag: str) -> bool:
    """Whether a text is a language tag. A code of two letters must be one of ISO 639."""
    match = _LANGUAGE.fullmatch(tag)
    return match is not None and (len(match[1]) != 2 or match[1].lower() in _TWO_LETTER_LANGUAGES)


def whole_number(text: str) -> int | None:
    """Read a non-negative integer in ASCII digits, of a size that any reader can hold. None for other text."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else None


def is_placeholder(text: str) -> bool:
    """Whether a value only says that there is none, as people and programs spell that."""
    return len(text) < 80 and _PLACEHOLDER.fullmatch(text.strip()) is not None


def repair_language(text: str) -> str | None:
    """Return the language tag that a text plainly means, such as `en-US` for the locale `en_US.UTF-8`."""
    text = unicodedata.normalize("NFKC", text).strip().strip(".,;\"'")
    tag = re.sub(r"[_ ]", "-", re.sub(r"(?i)\.(?:utf-?8|iso-?8859-\d+)$|@\w+$", "", text))
    return tag if is_language(tag) else None


def repair_media_type(text: str) -> str | None:
    """Return the media type that a text plainly means: without stray blanks, and with its parameters quoted."""
    essence, *parameters = (part.strip() for part in text.split(";"))
    repaired = re.sub(r"\s*+[/\\]\s*+", "/", essence)
    for parameter in filter(None, parameters):
        name, _, value = (part.strip() for part in parameter.partition("="))
        repaired += f"; {name}={value}" if re.fullmatch(_TOKEN, value) or '"' in value else f'; {name}="{value}"'
    return repaired if MEDIA_TYPE.fullmatch(repaired) and '=""' not in repaired else None
