"""Putting the document together."""

import re
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from importlib.metadata import version
from typing import NamedTuple

from flask import Flask
from pydantic import BaseModel, TypeAdapter

from feedhub.publishing.addresses import FORMATS_BY_SUFFIX
from feedhub.web.guard import API
from feedhub.web.openapi import annotated, public
from feedhub.web.openapi.answers import HEADERS, PROBLEM_HEADERS, PROBLEMS, Problem
from feedhub.web.openapi.route import JSON, Route
from feedhub.web.openapi.schemas import Json, Schemas, query_parameters
from feedhub.web.sessions import is_under

_SECTIONS = {
    public.TOOLS: "These need no account and store nothing. All but `/preview` can be called from any origin.",
    public.FEEDS: "Public, and open to any origin.",
    annotated.POSTS: "The site's own articles.",
    annotated.SOURCES: "The other sites whose latest articles the home page shows.",
    annotated.SITE: "What the site and its feeds say about themselves, and the admin token.",
    public.SERVER: "For monitors and for tools that read this description.",
}
_BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "`feedhub serve` prints the admin token once, and `feedhub admin token` makes a new one.",
}
_ARGUMENT = re.compile(r"<(?:[^>]*:)?(\w+)>")
_ID = {"type": "integer", "minimum": 1}
_ARGUMENTS: dict[str, Json] = {
    "category": {
        "description": "As in the address of the category's page.",
        "schema": {"type": "string", "minLength": 1},
        "example": "news",
    },
    "post_id": {"description": "The post's `id`.", "schema": _ID, "example": 1},
    "source_id": {"description": "The source's `id`.", "schema": _ID, "example": 1},
    "suffix": {
        "description": ", ".join(f"`{suffix}` is {row.title}" for suffix, row in FORMATS_BY_SUFFIX.items()) + ".",
        "schema": {"type": "string", "enum": list(FORMATS_BY_SUFFIX)},
        "example": "atom",
    },
}
_CONDITION = {
    "name": "If-None-Match",
    "in": "header",
    "description": "The `ETag` of an earlier answer.",
    "schema": {"type": "string"},
}
_BYTES = {"type": "string", "format": "binary"}


class Placed(NamedTuple):
    method: str
    path: str  # with `{arguments}`
    route: Route


def placed_routes(app: Flask) -> Iterator[Placed]:
    """The public ones in their table's order, then the rest as they were registered."""
    positions = {endpoint: number for number, endpoint in enumerate(public.ROUTES)}
    for rule in sorted(app.url_map.iter_rules(), key=lambda rule: positions.get(rule.endpoint, len(positions))):
        if route := public.ROUTES.get(rule.endpoint) or annotated.route_of(rule, app.view_functions[rule.endpoint]):
            for method in sorted((rule.methods or set()) - {"HEAD", "OPTIONS"}):
                yield Placed(method, _ARGUMENT.sub(r"{\1}", rule.rule), route)


def describe(app: Flask, script_root: str = "") -> Json:
    """Asks nothing of the database."""
    schemas = Schemas()
    paths: dict[str, Json] = {}
    for placed in sorted(placed_routes(app), key=lambda one: list(_SECTIONS).index(one.route.section)):
        paths.setdefault(placed.path, {})[placed.method.lower()] = _operation(placed, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "feedhub", "version": version("feedhub"), "summary": "Publish, convert and validate feeds."},
        "servers": [{"url": script_root or "/"}],
        "tags": [{"name": name, "description": text} for name, text in _SECTIONS.items()],
        "paths": paths,
        "components": {
            "responses": {str(status): _problem(status, schemas) for status in PROBLEMS},
            "schemas": dict(sorted(schemas.named.items())),
            "securitySchemes": {"adminToken": _BEARER},
        },
    }


def _operation(placed: Placed, schemas: Schemas) -> Json:
    method, path, route = placed
    summary, _, description = " ".join(route.text.split()).partition(". ")
    arguments = re.findall(r"{(\w+)}", path)
    parameters = [{"name": name, "in": "path", "required": True, **_ARGUMENTS[name]} for name in arguments]
    parameters += query_parameters(route.query) if route.query else []
    parameters += [_CONDITION] if "ETag" in route.headers else []
    operation = {
        "operationId": route.name + ("_of_category" if "category" in arguments else ""),
        "tags": [route.section],
        "summary": summary.removesuffix("."),
        "description": description,
        "parameters": parameters,
        "requestBody": _body(route, schemas, partial=method == "PATCH"),
        "responses": _responses(route, schemas),
    }
    security: list[Json] = [{"adminToken": []}] if is_under(path, API) else []
    return {name: value for name, value in operation.items() if value} | {"security": security}


def _body(route: Route, schemas: Schemas, *, partial: bool) -> Json | None:
    if route.body is None:
        return None
    if issubclass(route.body, BaseModel):
        content = {"schema": schemas.of_body(route.body, partial=partial), "example": route.example}
        return {"required": True, "content": {JSON: content}}
    return {
        "required": 422 in route.problems,  # a route that refuses no document takes an empty one too
        "description": "The document itself, whatever its Content-Type; or a multipart form with it as an upload.",
        "content": {
            "application/octet-stream": {"schema": _BYTES, "example": route.example},
            "multipart/form-data": {"schema": {"type": "object", "properties": {"file": _BYTES}}},
        },
    }


def _responses(route: Route, schemas: Schemas) -> Json:
    success: Json = {"description": HTTPStatus(route.status).phrase, **_headers(route.headers)}
    if route.answers:
        success["content"] = {kind: {"schema": schemas.of(one)} if one else {} for kind, one in route.answers.items()}
    unchanged = {"304": {"description": "Not Modified"}} if "ETag" in route.headers else {}
    problems = {str(one): {"$ref": f"#/components/responses/{one}"} for one in route.problems}
    return {str(route.status): success, **unchanged, **problems}


def _problem(status: int, schemas: Schemas) -> Json:
    content = {"application/problem+json": {"schema": schemas.of(TypeAdapter(Problem))}}
    return {"description": PROBLEMS[status], "content": content, **_headers(PROBLEM_HEADERS.get(status, ()))}


def _headers(names: Sequence[str]) -> Json:
    described = {name: {"description": HEADERS[name][1], "schema": {"type": HEADERS[name][0]}} for name in names}
    return {"headers": described} if described else {}
