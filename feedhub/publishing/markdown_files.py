"""A post as a Markdown file, with the front matter that static site generators use."""

import re
import tomllib
from datetime import date
from typing import Any, NamedTuple

import yaml

from feedhub.publishing.field_types import tidy_lines
from feedhub.publishing.inputs import NewPost
from feedhub.publishing.reports import PostReport
from feedhub.site.inputs import InvalidInput, checked
from feedhub.syntax.decoding import decode
from feedhub.syntax.limits import check_size

_OPENING = re.compile(r"(---|\+\+\+)[ \t]*+\n")
_HEADING = re.compile(r"#[ \t]++([^\n]++)(?:\n|\Z)|([^\n]++)\n=++[ \t]*+(?:\n|\Z)")
_SYNONYMS = {"tags": "categories", "category": "categories", "description": "summary", "excerpt": "summary"}
_HIDING = {"published": ("false", "no", "off"), "status": ("draft", "hidden", "private", "pending")}


class PostFile(NamedTuple):
    post: NewPost
    ignored: list[str]  # keys of the front matter


def read(data: bytes, encoding: str | None = None) -> PostFile:
    """Without a `title`, a heading on the first line is the title."""
    check_size(len(data))
    matter, body = _split(tidy_lines(decode(data, encoding, forced=bool(encoding)).text))
    fields: dict[str, Any] = {}
    ignored = []
    for key, value in matter.items():
        name = str(key).strip().lower()
        name = _SYNONYMS.get(name, name)
        if name in _HIDING:
            fields |= {"draft": True} if str(value).lower() in _HIDING[name] else {}
        elif name == "categories":
            fields[name] = fields.get(name, []) + checked(NewPost, {name: value}).categories
        elif name in NewPost.model_fields.keys() - {"body"}:
            if value != "":
                fields.setdefault(name, value.isoformat() if isinstance(value, date) else value)
        else:
            ignored.append(str(key))
    if isinstance(fields.get("enclosure"), str):
        fields["enclosure"] = {"url": fields["enclosure"]}
    if "title" not in fields and (heading := _HEADING.match(body)):
        fields["title"], body = heading[1] or heading[2], body[heading.end() :]
    return PostFile(checked(NewPost, fields | {"body": body}), ignored)


def _split(text: str) -> tuple[dict[Any, Any], str]:
    opening = _OPENING.match(text)
    if not opening:
        return {}, text
    closing = re.compile(rf"^(?:{re.escape(opening[1])}|\.\.\.)[ \t]*+$", re.M).search(text, opening.end())
    if not closing:
        raise InvalidInput(f"The front matter never ends. Close it with a line of {opening[1]}.")
    source = "\n" + text[opening.end() : closing.start()]  # so that an error's line is the file's
    try:
        # BaseLoader leaves every value text, or a title of `No` would be false.
        matter = tomllib.loads(source) if opening[1] == "+++" else yaml.load(source, yaml.BaseLoader) or {}
    except (yaml.YAMLError, tomllib.TOMLDecodeError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"{getattr(error, 'problem', '')} at line {mark.line + 1}" if mark else str(error)
        raise InvalidInput(f"The front matter cannot be read: {cause}. Put quotes around the value.") from None
    if not isinstance(matter, dict):
        raise InvalidInput("The front matter must be lines such as `title: First frost`.")
    return matter, tidy_lines(text[closing.end() :])


def write(post: PostReport) -> str:
    """What `read` takes back."""
    fields = post.model_dump(mode="json", include=set(NewPost.model_fields) - {"body"}, exclude_none=True)
    matter = {name: value for name, value in fields.items() if value and (name, value) != ("body_format", "markdown")}
    return f"---\n{yaml.safe_dump(matter, allow_unicode=True, sort_keys=False)}---\n\n{post.body or ''}\n"
