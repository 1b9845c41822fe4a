"""The OpenAPI document, from each route's `Operation`."""

import re
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from importlib.metadata import version

from flask import Flask
from pydantic import BaseModel, TypeAdapter

from feedhub.publishing.addresses import FORMATS_BY_SUFFIX
from feedhub.web import problems
from feedhub.web.documents import EXAMPLE_FEED, Posted
from feedhub.web.openapi.schemas import Json, Schemas, query_parameters
from feedhub.web.operations import Operation
from feedhub.web.responses import JSON

# Each section's description, and the paths that it takes. The first that matches counts.
_SECTIONS = {
    "Tools": (
        "These need no account and store nothing. All but `/preview` can be called from any origin.",
        "/(convert|validate|fix|discover|preview)",
    ),
    "Feeds": ("Public, and open to any origin.", r"/(categories|feed\.|latest\.|\w+\.opml)"),
    "Posts": ("The site's own articles.", "/api/posts"),
    "Sources": ("The other sites whose latest articles the home page shows.", "/api/(sources|refresh)"),
    "Site": ("What the site and its feeds say about themselves, and the admin token.", "/api/"),
    "Server": ("For monitors and for tools that read this description.", "/"),
}
_PROBLEMS = {
    400: "A parameter or a field cannot be used.",
    401: "The admin token is missing or wrong.",
    403: "The address is not public, and no setting allows its network.",
    404: "There is no such source, post, category or page; or a publisher has long said so of its feed.",
    409: "This feed is a source already.",
    410: "The publisher says that its feed is gone.",
    412: "It has changed since the answer whose `ETag` you sent as `If-Match`.",
    413: "The request or the document is past a limit of size, nesting, time or memory.",
    422: "The document cannot be read, or is not of the kind that is needed.",
    429: "This client has sent too many wrong tokens, or caused too many fetches.",
    502: "The other server failed.",
    503: "The server is busy, or its database or disk is unavailable. Try again.",
    504: "The other server was too slow.",
    508: "The request came from a feedhub that is itself fetching for a stranger.",
}
_PROBLEM_HEADERS = {401: ["WWW-Authenticate"], **{status: ["Retry-After"] for status in (429, 502, 503, 504)}}
_HEADERS = {
    "ETag": ("string", "Names this version of the answer, for `If-None-Match` or `If-Match`."),
    "Feedhub-Fixed": ("integer", "How many faults were fixed."),
    "Feedhub-Remaining": ("integer", "How many errors remain in the answer."),
    "Feedhub-Notes": ("integer", "How many notes the conversion made."),
    "Last-Modified": ("string", "Can be sent back as `If-Modified-Since`."),
    "Link": ("string", "The feed's own address, and its WebSub hub if it has one."),
    "Retry-After": ("integer", "The seconds to wait."),
    "WWW-Authenticate": ("string", "`Bearer`"),
}
_BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "`feedhub serve` prints the admin token once, and `feedhub admin token` makes a new one.",
}
_ARGUMENTS: dict[str, Json] = {
    "category": {
        "description": "As in the address of the category's page.",
        "schema": {"type": "string", "minLength": 1},
        "example": "news",
    },
    "suffix": {
        "description": ", ".join(f"`{suffix}` is {row.title}" for suffix, row in FORMATS_BY_SUFFIX.items()) + ".",
        "schema": {"type": "string", "enum": list(FORMATS_BY_SUFFIX)},
        "example": "atom",
    },
}
_ID = {"description": "Its `id`.", "schema": {"type": "integer", "minimum": 1}, "example": 1}
_CONDITION = {"in": "header", "description": "The `ETag` of an earlier answer.", "schema": {"type": "string"}}
_BYTES = {"type": "string", "format": "binary"}


def describe(app: Flask, script_root: str = "") -> Json:
    """Describe the application's listed routes. This asks nothing of the database."""
    schemas = Schemas()
    paths: dict[str, Json] = {}
    for path, route in sorted(_routes(app), key=lambda pair: list(_SECTIONS).index(_section(pair[0]))):
        paths.setdefault(path, {})[route.method.lower()] = _operation(path, route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "feedhub", "version": version("feedhub"), "summary": "Publish, convert and validate feeds."},
        "servers": [{"url": script_root or "/"}],
        "tags": [{"name": name, "description": text} for name, (text, _) in _SECTIONS.items()],
        "paths": paths,
        "components": {
            "responses": {str(status): _problem(status, schemas) for status in _PROBLEMS},
            "schemas": dict(sorted(schemas.named.items())),
            "securitySchemes": {"adminToken": _BEARER},
        },
    }


def _routes(app: Flask) -> Iterator[tuple[str, Operation]]:
    for rule in app.url_map.iter_rules():
        route: Operation | None = getattr(app.view_functions[rule.endpoint], "operation", None)
        if route and route.listed:
            yield re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule.rule), route


def _section(path: str) -> str:
    return next(name for name, (_, paths) in _SECTIONS.items() if re.match(paths, path))


def _operation(path: str, route: Operation, schemas: Schemas) -> Json:
    summary, _, description = " ".join(route.text.split()).partition(". ")
    arguments, is_guarded = re.findall(r"{(\w+)}", path), path.startswith("/api/")
    parameters = [{"name": name, "in": "path", "required": True, **_ARGUMENTS.get(name, _ID)} for name in arguments]
    parameters += query_parameters(route.query) if route.query else []
    statuses = {503, *route.problems, *[404] * bool(arguments), *[401, 429] * is_guarded}
    statuses |= {*[400] * bool(route.query), *[400, 413] * bool(route.body), *[422] * (route.body in (bytes, Posted))}
    responses = {str(route.status): _success(route, schemas, is_guarded)}
    if "ETag" in route.headers:
        parameters.append({"name": "If-None-Match", **_CONDITION})
        responses["304"] = {"description": "Not Modified"}
    if is_guarded and route.method in ("PUT", "PATCH", "DELETE"):
        parameters.append({"name": "If-Match", **_CONDITION})
        statuses.add(412)
    operation = {
        "operationId": route.name + ("_of_category" if "category" in arguments else ""),
        "tags": [_section(path)],
        "summary": summary.removesuffix("."),
        "description": description,
        "parameters": parameters,
        "requestBody": _body(route, schemas),
        "responses": responses | {str(one): {"$ref": f"#/components/responses/{one}"} for one in sorted(statuses)},
    }
    security: list[Json] = [{"adminToken": []}] if is_guarded else []
    return {name: value for name, value in operation.items() if value} | {"security": security}


def _body(route: Operation, schemas: Schemas) -> Json | None:
    if route.body is None:
        return None
    if issubclass(route.body, BaseModel):
        content = {"schema": schemas.of_body(route.body, partial=route.method == "PATCH"), "example": route.example}
        return {"required": True, "content": {JSON: content}}
    return {
        "required": True,
        "description": "The document itself, whatever its Content-Type; or a multipart form with it as an upload.",
        "content": {
            "application/octet-stream": {"schema": _BYTES, "example": route.example or EXAMPLE_FEED},
            "multipart/form-data": {"schema": {"type": "object", "properties": {"file": _BYTES}}},
        },
    }


def _success(route: Operation, schemas: Schemas, is_guarded: bool) -> Json:
    content: Json = {JSON: {"schema": schemas.of(route.result)}} if route.result else {}
    content |= {kind: {} for kind in route.media_types}
    headers = _headers(["ETag"] if is_guarded and route.result else route.headers)
    return {"description": HTTPStatus(route.status).phrase, **headers, **({"content": content} if content else {})}


def _problem(status: int, schemas: Schemas) -> Json:
    content = {problems.MEDIA_TYPE: {"schema": schemas.of(TypeAdapter(problems.Problem))}}
    return {"description": _PROBLEMS[status], "content": content, **_headers(_PROBLEM_HEADERS.get(status, ()))}


def _headers(names: Sequence[str]) -> Json:
    described = {name: {"description": _HEADERS[name][1], "schema": {"type": _HEADERS[name][0]}} for name in names}
    return {"headers": described} if described else {}
