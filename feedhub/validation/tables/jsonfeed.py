"""JSON Feed 1 and 1.1."""

from typing import Any

from feedhub.errors import NotAFeed
from feedhub.validation import entries
from feedhub.validation.checks import dates, links, scalars
from feedhub.validation.checks.text import check_html, label, plain
from feedhub.validation.json_walker import Shape, walk
from feedhub.validation.run import Check, Fault, JsonPath, Run

_DIALECTS = {"https://jsonfeed.org/version/1.1": "JSON Feed 1.1", "https://jsonfeed.org/version/1": "JSON Feed 1"}
_MISSPELT_VERSIONS = {
    spelling: url for url in _DIALECTS for spelling in (url.replace("https", "http"), url + "/", url.rpartition("/")[2])
}


def check(run: Run, feed: Any) -> None:
    if not isinstance(feed, dict) or not ("items" in feed or "jsonfeed" in str(feed.get("version"))):
        raise NotAFeed("JSON of some other kind", 'A JSON Feed is an object with "version", "title" and "items".')
    run.format, run.dialect = "json", _DIALECTS.get(str(feed.get("version")), "JSON Feed")
    run.fall_back_to(feed.get("feed_url"), feed.get("home_page_url"))
    walk(run, (), feed, _FEED)
    entries.check_order(run)


def _feed(run: Run, path: JsonPath, feed: dict[str, Any]) -> None:
    if not feed.get("feed_url"):
        run.report("missing-self-link", path, fix='Add "feed_url", with the address of the feed.')
    elif feed.get("next_url") == feed["feed_url"]:
        run.report("link-past-end", (*path, "next_url"), str(feed["next_url"]))
    _check_deprecated(run, path, feed)


def _item(run: Run, path: JsonPath, item: dict[str, Any]) -> None:
    if item.get("content_html") is None and item.get("content_text") is None:
        run.report("missing-key", path, expected='"content_html" or "content_text"')
    if isinstance(item.get("id"), str) and run.is_repeated(item["id"]):
        run.report("repeated-id", (*path, "id"), item["id"])
    entries.remember(run, path, str(item.get("date_published")), str(item.get("date_modified")))
    _check_deprecated(run, path, item)


def _check_deprecated(run: Run, path: JsonPath, holder: dict[str, Any]) -> None:
    if run.dialect == "JSON Feed 1.1" and "author" in holder and "authors" not in holder:
        run.report("deprecated", (*path, "author"), expected='"authors"')


def _author(run: Run, path: JsonPath, author: dict[str, Any]) -> None:
    if all(author.get(key) is None for key in ("name", "url", "avatar")):
        run.report("missing-key", path, expected='"name", "url" or "avatar"')


def _date(value: str, run: Run) -> Fault | None:
    """Check a date. RFC 3339 allows a small t and z. It is Atom that forbids them."""
    fault = dates.rfc3339(value, run)
    if fault and fault.code == "bad-rfc3339-date" and value != value.upper():
        return dates.rfc3339(value.upper(), run) or Fault(
            "unusual-value", "written with a capital T and Z", right=value.upper()
        )
    return fault


def _string(check: Check | None = None) -> Shape:
    return Shape("a string", check)


def _array(each: Shape) -> Shape:
    return Shape("an array", each=each)


_URL, _PLAIN, _DATE = _string(links.iri), _string(plain), _string(_date)
_SIZE = Shape("a number", scalars.NON_NEGATIVE)
_AUTHOR = Shape("an object", members={"name": _PLAIN, "url": _URL, "avatar": _URL}, rule=_author)
_SHARED = {"author": _AUTHOR, "authors": _array(_AUTHOR), "language": _string(scalars.language)}
_ATTACHMENT = {
    "url": _URL,
    "mime_type": _string(scalars.media_type),
    "title": _PLAIN,
    "size_in_bytes": _SIZE,
    "duration_in_seconds": _SIZE,
}
_ITEM = _SHARED | {
    "id": _string(scalars.matching(r"(?s)\s*+\S.*", "an id, being blank")),
    **dict.fromkeys(("url", "external_url", "image", "banner_image"), _URL),
    "title": _PLAIN,
    "summary": _PLAIN,
    "content_html": Shape("a string", rule=check_html),
    "content_text": _string(),
    "date_published": _DATE,
    "date_modified": _DATE,
    "tags": _array(_string(label)),
    "attachments": _array(Shape("an object", members=_ATTACHMENT, required=("url", "mime_type"))),
}
_FEED = Shape(
    "an object",
    members=_SHARED
    | {
        "version": _string(scalars.one_of(*_DIALECTS, synonyms=_MISSPELT_VERSIONS)),
        "title": _string(label),
        **dict.fromkeys(("home_page_url", "feed_url", "next_url", "icon", "favicon"), _URL),
        "description": _PLAIN,
        "user_comment": _string(),
        "expired": Shape("true or false"),
        "hubs": _array(Shape("an object", members={"type": _string(), "url": _URL}, required=("type", "url"))),
        "items": _array(Shape("an object", members=_ITEM, required=("id",), rule=_item)),
    },
    required=("version", "title", "items"),
    rule=_feed,
)
