"""A curl command for each operation."""

import json
import shlex
from urllib.parse import urlencode

from feedhub.web.openapi.document import Placed
from feedhub.web.openapi.route import EXAMPLE_LIST
from feedhub.web.openapi.schemas import Json


def curl(placed: Placed, operation: Json, address: str) -> str:
    """`address` is the site's, with no final slash."""
    method, path, route = placed
    given = [one for one in operation.get("parameters", ()) if "example" in one]
    path = path.format(**{one["name"]: one["example"] for one in given if one["in"] == "path"})
    query = urlencode({one["name"]: one["example"] for one in given if one["in"] == "query"}, doseq=True, safe=":/")
    implied = "POST" if route.body else "GET"
    target = shlex.quote(address + path + (query and f"?{query}"))
    lines = [f"curl {target}" if method == implied else f"curl -X {method} {target}"]
    if operation["security"]:
        lines.append('-H "Authorization: Bearer $TOKEN"')
    if route.body is bytes:
        lines.append("--data-binary @" + ("subscriptions.opml" if route.example == EXAMPLE_LIST else "feed.xml"))
    elif route.body:
        lines.append(f"--json {shlex.quote(json.dumps(route.example))}")
    return " \\\n  ".join(lines)
