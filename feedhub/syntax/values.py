"""The grammar of simple values. Conversion writes only what passes here, and validation refuses what does not."""

import re

_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]++"
EMAIL = re.compile(rf"{_ATOM}(?:\.{_ATOM})*+@(?:[A-Za-z0-9][A-Za-z0-9-]*+\.)++[A-Za-z][A-Za-z0-9-]++")
_TOKEN = r"[A-Za-z0-9!#$%&'*+.^_`|~-]++"
MEDIA_TYPE = re.compile(rf'{_TOKEN}/{_TOKEN}(?:\s*+;\s*+{_TOKEN}=(?:{_TOKEN}|"[^"]*+"))*+')
FORM_NAME = re.compile(r"[A-Za-z][A-Za-z0-9:._-]*+")
CLOUD_PROTOCOLS = ("xml-rpc", "soap", "http-post")
MAX_IMAGE_WIDTH, MAX_IMAGE_HEIGHT = 144, 400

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
    match = _LANGUAGE.fullmatch(tag)
    return match is not None and (len(match[1]) != 2 or match[1].lower() in _TWO_LETTER_LANGUAGES)


def whole_number(text: str) -> int | None:
    """A non-negative integer in ASCII digits, of a size that any reader can hold."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else None
