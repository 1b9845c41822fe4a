"""Declaring a route once. A view's annotations say what it takes and gives, and the API is described from them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, wraps
from inspect import getdoc
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from flask import Blueprint, Response, make_response, render_template, request
from pydantic import BaseModel, TypeAdapter

from feedhub.site.inputs import checked
from feedhub.web.documents import Posted, posted_document, typed
from feedhub.web.jobs import answer_upload_in_worker
from feedhub.web.parameters import Parameters

JSON = "application/json"
# The errors of a route that fetches for a stranger.
FETCHING = (403, 404, 410, 413, 422, 429, 502, 504, 508)

_View = TypeVar("_View", bound=Callable[..., Any])


@dataclass(slots=True)
class Operation:
    """A route. The view's `query` and `body` parameters arrive checked.

    `body` is a model for JSON, `bytes` for the owner's document, or `Posted` for a stranger's, in which case the view
    runs in a worker process. A view returns a `Response`, bytes of its `media_type`, or a value that is sent as JSON.
    """

    blueprint: Blueprint
    method: str
    rules: str | Sequence[str]
    status: int = 200
    media_type: str | Collection[str] = ()  # of its answers that are not JSON
    problems: Collection[int] = ()  # the statuses of errors, beyond those that follow from its parameters
    headers: Sequence[str] = ()  # of its answer
    example: Mapping[str, Any] | str | None = None  # of its body
    form: str | None = None  # the template with its form, for a request without `url`, and for a browser's errors
    listed: bool = True  # in the API's description
    name: str = ""  # there, where it is not the view's

    text: str = field(init=False)
    query: type[BaseModel] | None = field(init=False)
    body: type | None = field(init=False)
    result: TypeAdapter[Any] | None = field(init=False)

    def __call__(self, view: _View) -> _View:
        hints = get_type_hints(view)
        self.name, self.text = self.name or view.__name__, getdoc(view) or ""
        self.query, self.body = hints.get("query"), hints.get("body")
        results = get_args(hints["return"]) if get_origin(hints["return"]) is UnionType else [hints["return"]]
        self.result = next((TypeAdapter(one) for one in results if one not in (type(None), bytes, str, Response)), None)

        @wraps(view)
        def handle(**arguments: Any) -> Response:
            if self.form and self.method == "GET" and "url" not in request.args and not _wants_json():
                return make_response(render_template(self.form))
            if self.body is Posted:
                return answer_upload_in_worker(_call, view, arguments)
            return _call(view, arguments)

        vars(view)["operation"] = vars(handle)["operation"] = self
        for rule in [self.rules] if isinstance(self.rules, str) else self.rules:
            self.blueprint.add_url_rule(rule, view_func=handle, methods=[self.method])
        return view


operation = Operation


def _wants_json() -> bool:
    return JSON in request.headers.get("Accept", "")


def _call(view: Any, arguments: dict[str, Any]) -> Response:
    route: Operation = view.operation
    if route.body is Posted:
        arguments["body"] = posted_document(_names(route.query) if route.query else ())
    elif route.body:
        is_json = issubclass(route.body, BaseModel)
        arguments["body"] = checked(route.body, request.get_data()) if is_json else posted_document().data
    if route.query:
        is_in_address = request.method == "GET" and issubclass(route.query, Parameters)
        arguments["query"] = _polled_query(route.query, request.query_string) if is_in_address else _query(route.query)
    value = view(**arguments)
    if isinstance(value, Response):
        return value
    if route.result:
        return Response(route.result.dump_json(value), route.status, mimetype=JSON)
    return Response(value, route.status, mimetype=route.media_type if isinstance(route.media_type, str) else JSON)


@cache
def _names(model: type[BaseModel]) -> dict[str, bool]:
    """Return each parameter's name, and whether it can be repeated."""
    return {one.alias or name: get_origin(one.annotation) is tuple for name, one in model.model_fields.items()}


@lru_cache(maxsize=256)
def _polled_query(model: type[BaseModel], _query_string: bytes) -> BaseModel:
    """Read a query once, since readers poll with the same one again and again."""
    return _query(model)


def _query(model: type[BaseModel]) -> BaseModel:
    """Read the request's parameters. A blank one counts as not given."""
    if not issubclass(model, Parameters):
        return checked(model, {name: value for name, value in request.args.items() if value.strip()})
    given = ((name, repeats, typed(name)) for name, repeats in _names(model).items())
    return model.of({name: values if repeats else values[0] for name, repeats, values in given if values})
