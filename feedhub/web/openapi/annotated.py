"""The routes whose views describe themselves, through `operations.operation`."""

from collections.abc import Callable
from inspect import getdoc
from typing import Any

from werkzeug.routing import Rule

from feedhub.web.guard import API
from feedhub.web.openapi.public import SERVER
from feedhub.web.openapi.route import EXAMPLE_FEED, EXAMPLE_LIST, Route
from feedhub.web.operations import Operation
from feedhub.web.sessions import is_under

SOURCES, POSTS, SITE = "Sources", "Posts", "Site"

# By the first step below /api.
_SECTIONS = {"sources": SOURCES, "refresh": SOURCES, "posts": POSTS}
# The rest are by the view's name, and say what its annotations do not.
_FURTHER_PROBLEMS = {
    "add_source": {403, 409, 422, 502},
    "edit_source": {409},
    "list_posts": {404},
    "reorder_sources": {404},
    "rotate_token": {400},
}
_EXAMPLES: dict[str, dict[str, Any] | str] = {
    "add_source": {"url": "https://example.com/feed.xml"},
    "change_channel": {"title": "Garden Notes", "language": "en"},
    "change_profile": {"public_address": "https://example.com", "operator": "Garden Desk"},
    "create_post": {"title": "Hello", "body": "My *first* post.", "categories": ["news"]},
    "edit_post": {"draft": True},
    "edit_source": {"paused": True},
    "import_posts": EXAMPLE_FEED,
    "import_sources": EXAMPLE_LIST,
    "record_permission": {"granted_by": "Garden Desk", "evidence": "Their email of 6 May"},
    "reorder_sources": {"ids": [2, 1]},
}


def route_of(rule: Rule, view: Callable[..., Any]) -> Route | None:
    operation: Operation | None = getattr(view, "operation", None)
    if operation is None:
        return None
    name, guarded = view.__name__, is_under(rule.rule, API)
    problems = {503} | _FURTHER_PROBLEMS.get(name, set())
    problems |= {401, 429} if guarded else set()
    problems |= {404} if rule.arguments else set()
    problems |= {400} if operation.query else set()
    problems |= {400, 413} if operation.body else set()
    problems |= {422} if operation.body is bytes else set()
    return Route(
        name=name,
        section=_SECTIONS.get(rule.rule.split("/")[2], SITE) if guarded else SERVER,
        text=getdoc(view) or "",
        query=operation.query,
        body=operation.body,
        example=_EXAMPLES.get(name),
        status=operation.status,
        answers={} if operation.status == 204 else {operation.media_type: operation.result},
        problems=sorted(problems),
    )
