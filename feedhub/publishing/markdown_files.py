"""A post as a Markdown file, with the front matter that static site generators use."""

import re
import tomllib
from datetime import date, time
from typing import Any, NamedTuple

import yaml

from feedhub.publishing.field_types import spell_duration, tidy_lines
from feedhub.publishing.inputs import NewPost
from feedhub.publishing.reports import PostReport
from feedhub.site.inputs import InvalidInput, checked
from feedhub.syntax.decoding import decode
from feedhub.syntax.limits import check_size

_OPENING = re.compile(r"(---|\+\+\+)[ \t]*+\n")
_HEADING = re.compile(r"#[ \t]++([^\n]++)(?:\n|\Z)|([^\n]++)\n=++[ \t]*+(?:\n|\Z)")
_KEY = re.compile(r"^[ \xa0]*+(?:-|\w++[ \xa0]*+[:=])[ \xa0]*+", re.M)
_SYNONYMS = {"tags": "categories", "category": "categories", "description": "summary", "excerpt": "summary"}
_MAIN_PARTS = {"enclosure": "url", "episode": "number"}  # what a single value stands for
_HIDING = {"published": ("false", "no", "off"), "status": ("draft", "hidden", "private", "pending")}


class PostFile(NamedTuple):
    fields: dict[str, Any]  # not checked yet
    ignored: list[str]  # keys of the front matter


def read(data: bytes, encoding: str | None = None) -> PostFile:
    """Read a post's file. Without a `title`, a heading on the first line is the title."""
    matter, body = _split(text_of(data, encoding))
    fields: dict[str, Any] = {}
    ignored = []
    for key, value in matter.items():
        name = _SYNONYMS.get(key, key)
        if name in _HIDING:
            fields |= {"draft": True} if str(value).lower() in _HIDING[name] else {}
        elif name == "categories":
            fields[name] = fields.get(name, []) + checked(NewPost, {name: value}).categories
        elif name not in NewPost.model_fields.keys() - {"body"}:
            ignored.append(key)
        elif value is not None:
            is_short = name in _MAIN_PARTS and not isinstance(value, dict)
            fields.setdefault(name, {_MAIN_PARTS[name]: value} if is_short else value)
    if "title" not in fields and (heading := _HEADING.match(body)):
        fields["title"], body = heading[1] or heading[2], body[heading.end() :]
    return PostFile(fields | ({"body": body} if body.strip() else {}), ignored)


def text_of(data: bytes, encoding: str | None) -> str:
    check_size(len(data))
    return tidy_lines(decode(data, encoding, forced=bool(encoding)).text)


def _split(text: str) -> tuple[dict[str, Any], str]:
    opening = _OPENING.match(text)
    if not opening:
        return {}, text
    closing = re.compile(rf"^(?:{re.escape(opening[1])}|\.\.\.)[ \t]*+$", re.M).search(text, opening.end())
    if not closing:
        raise InvalidInput(f"The front matter never ends. Close it with a line of {opening[1]}.")
    source = "\n" + text[opening.end() : closing.start()]  # so that an error's line is the file's
    return read_fields(source, "front matter", is_toml=opening[1] == "+++"), tidy_lines(text[closing.end() :])


def read_fields(source: str, subject: str, *, is_toml: bool = False) -> dict[str, Any]:
    """Read YAML or TOML, with keys in lower case. An empty value is None."""
    source = _KEY.sub(lambda key: key[0].replace("\xa0", " "), source)  # as pasted from a web page
    try:
        # BaseLoader leaves every value text, or a title of `No` would be false.
        fields = _tidied(tomllib.loads(source) if is_toml else yaml.load(source, yaml.BaseLoader) or {})
    except (yaml.YAMLError, tomllib.TOMLDecodeError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"{getattr(error, 'problem', '')} at line {mark.line + 1}" if mark else str(error)
        raise InvalidInput(f"The {subject} cannot be read: {cause}. Put quotes around the value.") from None
    if not isinstance(fields, dict):
        raise InvalidInput(f"The {subject} must be lines such as `title: First frost`.")
    return fields


def _tidied(value: object, depth: int = 0) -> object:
    if isinstance(value, dict) and depth < 2:
        return {str(key).strip().lower(): _tidied(part, depth + 1) for key, part in value.items()}
    if isinstance(value, date | time):
        return value.isoformat()
    return None if value in ("", "null", "~") else value


def write_fields(fields: dict[str, Any]) -> str:
    return yaml.safe_dump(fields, allow_unicode=True, sort_keys=False)


def write(post: PostReport) -> str:
    """Write a post as the file that `read` takes back."""
    fields = post.model_dump(mode="json", include=set(NewPost.model_fields) - {"body"}, exclude_none=True)
    if post.episode and post.episode.duration is not None:
        fields["episode"]["duration"] = spell_duration(post.episode.duration)
    matter = {name: value for name, value in fields.items() if value and (name, value) != ("body_format", "markdown")}
    return f"---\n{write_fields(matter)}---\n\n{post.body or ''}\n"


def differences(fields: dict[str, Any], shown: dict[str, Any]) -> dict[str, Any]:
    """Return what was changed in a file since it was shown. The rest may be imported values that would be refused."""
    changed = {name: value for name, value in fields.items() if name not in shown or value != shown[name]}
    for name in ("episode", "podcast"):
        if isinstance(changed.get(name), dict):
            changed[name] = differences(changed[name], shown.get(name) or {})
    return changed
