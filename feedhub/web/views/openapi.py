"""The description of the HTTP interface: as OpenAPI for programs, and as a page."""

import json
import re
from functools import lru_cache

from flask import Blueprint, Flask, Response, current_app, render_template, request
from markupsafe import Markup, escape

from feedhub.web.openapi.document import describe, placed_routes
from feedhub.web.openapi.examples import curl
from feedhub.web.openapi.schemas import Json
from feedhub.web.prepared import Prepared

blueprint = Blueprint("openapi", __name__)


@blueprint.get("/openapi.json")
def document() -> Response:
    return _described()[1].send()


@blueprint.get("/openapi")
def page() -> str:
    api, address = _described()[0], request.url_root.rstrip("/")
    places = {(placed.path, placed.method.lower()): placed for placed in placed_routes(current_app)}
    operations = [
        {"method": method.upper(), "path": path, "curl": curl(places[path, method], operation, address), **operation}
        for path, methods in api["paths"].items()
        for method, operation in methods.items()
    ]
    return render_template("openapi/page.html", api=api, operations=operations)


@blueprint.app_template_filter()
def with_code(text: str) -> Markup:
    """Code spans are all the Markdown that the descriptions use."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _described() -> tuple[Json, Prepared]:
    return _once(current_app._get_current_object(), request.script_root)  # type: ignore[attr-defined]


@lru_cache(maxsize=1)
def _once(app: Flask, script_root: str) -> tuple[Json, Prepared]:
    api = describe(app, script_root)
    return api, Prepared.of(Response(json.dumps(api, indent=1), mimetype="application/json"))
