"""Routes of the JSON API. A view's annotations say what it takes and gives, so the API can be described from them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar, get_type_hints

from flask import Blueprint, Response, request
from pydantic import BaseModel, TypeAdapter

from feedhub.site.inputs import checked
from feedhub.web.documents import posted_document

_View = TypeVar("_View", bound=Callable[..., Any])


@dataclass(frozen=True, slots=True)
class Operation:
    """Found as `.operation` on each of `app.view_functions` that is part of the API."""

    status: int
    query: type[BaseModel] | None
    body: type[BaseModel] | type[bytes] | None  # bytes: a document, sent raw or as an upload
    result: TypeAdapter[Any] | None  # None: no content, or bytes
    media_type: str


def operation(
    blueprint: Blueprint, method: str, rule: str, status: int = 200, media_type: str = "application/json"
) -> Callable[[_View], _View]:
    """The view's `query` and `body` parameters arrive checked, and what it returns is sent as `media_type`."""

    def register(view: _View) -> _View:
        hints = get_type_hints(view)
        result = None if hints["return"] in (type(None), bytes) else TypeAdapter(hints["return"])
        described = Operation(status, hints.get("query"), hints.get("body"), result, media_type)

        @wraps(view)
        def handle(**arguments: Any) -> Response:
            if described.query:
                arguments["query"] = checked(described.query, _query(described.query))
            if model := described.body:
                arguments["body"] = (
                    checked(model, request.get_data()) if issubclass(model, BaseModel) else posted_document().data
                )
            value = view(**arguments)
            return Response(result.dump_json(value) if result else value, status, mimetype=media_type)

        vars(handle)["operation"] = described
        blueprint.add_url_rule(rule, view_func=handle, methods=[method])
        return view

    return register


def _query(model: type[BaseModel]) -> dict[str, str]:
    """Blank text counts as not given, as it does at /convert."""
    optional_text = {name for name, field in model.model_fields.items() if field.annotation == str | None}
    return {name: value for name, value in request.args.items() if value.strip() or name not in optional_text}
