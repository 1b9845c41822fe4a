"""The description of the HTTP interface: as OpenAPI for programs, and as a page with a curl command for each route."""

import json
import shlex
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from flask import Response, current_app, render_template, request

from feedhub.web.documents import EXAMPLE_LIST
from feedhub.web.openapi.description import describe
from feedhub.web.openapi.schemas import Json
from feedhub.web.operations import operation, page
from feedhub.web.response_cache import Rendered
from feedhub.web.responses import JSON


@operation("GET", "/openapi.json", headers=["ETag"])
def get_description() -> dict[str, Any] | Response:
    """This description, as OpenAPI 3.1."""
    return _described(request.script_root)[1].send()


@page("/openapi")
def openapi() -> str:
    api = _described(request.script_root)[0]
    operations = [
        {"method": method.upper(), "path": path, "curl": _curl(method.upper(), path, described), **described}
        for path, methods in api["paths"].items()
        for method, described in methods.items()
    ]
    return render_template("openapi/page.html", api=api, operations=operations)


def _curl(method: str, path: str, described: Json) -> str:
    given = [one for one in described.get("parameters", ()) if "example" in one]
    path = path.format(**{one["name"]: one["example"] for one in given if one["in"] == "path"})
    query = urlencode({one["name"]: one["example"] for one in given if one["in"] == "query"}, doseq=True, safe=":/")
    bodies = described.get("requestBody", {}).get("content", {})
    target = shlex.quote(request.url_root.rstrip("/") + path + (query and f"?{query}"))
    lines = [f"curl {target}" if method == ("POST" if bodies else "GET") else f"curl -X {method} {target}"]
    if described["security"]:
        lines.append('-H "Authorization: Bearer $TOKEN"')
    if bodies:
        example = next(iter(bodies.values()))["example"]
        file = "subscriptions.opml" if example == EXAMPLE_LIST else "feed.xml"
        lines.append(f"--json {shlex.quote(json.dumps(example))}" if JSON in bodies else f"--data-binary @{file}")
    return " \\\n  ".join(lines)


@lru_cache(maxsize=1)
def _described(script_root: str) -> tuple[Json, Rendered]:
    api = describe(current_app, script_root)
    return api, Rendered(Response(json.dumps(api, indent=1), mimetype=JSON))
