"""Declaring a route once. A view's annotations say what it takes and gives, and the API is described from them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial, wraps
from inspect import getdoc
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from flask import Blueprint, Response, make_response, render_template, request
from pydantic import BaseModel, TypeAdapter

from feedhub.site.inputs import checked
from feedhub.web.documents import Posted, posted_document, typed
from feedhub.web.jobs import answer_upload_in_worker
from feedhub.web.parameters import Parameters
from feedhub.web.responses import JSON

# The errors of a route that fetches for a stranger.
FETCHING = (403, 404, 410, 413, 422, 429, 502, 504, 508)

blueprint = Blueprint("site", __name__)

_View = TypeVar("_View", bound=Callable[..., Any])


@dataclass
class Operation:
    """A route. The view's `query` and `body` parameters arrive checked.

    `body` is a model for JSON, `bytes` for the owner's document, or `Posted` for a stranger's, in which case the view
    runs in a worker process. A view returns a value that is sent as JSON, a `Response`, or a page's text.
    """

    method: str
    rules: str | Sequence[str]
    status: int = 200
    media_types: Collection[str] = ()  # of its answers that are not JSON
    problems: Collection[int] = ()  # the statuses of errors, beyond those that follow from its parameters
    headers: Sequence[str] = ()  # of its answer
    example: Mapping[str, Any] | str | None = None  # of its body
    form: str | None = None  # the template with its form, for a request without `url`, and for a browser's errors
    listed: bool = True  # in the API's description

    def __call__(self, view: _View) -> _View:
        hints = get_type_hints(view)
        self.name, self.text = view.__name__, getdoc(view) or ""
        self.query, self.body = hints.get("query"), hints.get("body")
        results = get_args(hints["return"]) if get_origin(hints["return"]) is UnionType else [hints["return"]]
        self.result = next((TypeAdapter(one) for one in results if one not in (type(None), str, Response)), None)

        @wraps(view)
        def handle(**arguments: Any) -> Response:
            is_empty = self.form and self.method == "GET" and "url" not in request.args
            if is_empty and JSON not in request.headers.get("Accept", ""):
                return make_response(render_template(self.form or ""))
            if self.body is Posted:
                return answer_upload_in_worker(partial(_call, view, arguments))
            return _call(view, arguments)

        vars(view)["operation"] = vars(handle)["operation"] = self
        for rule in [self.rules] if isinstance(self.rules, str) else self.rules:
            blueprint.add_url_rule(rule, view_func=handle, methods=[self.method])
        return view


operation = Operation
page = partial(Operation, "GET", listed=False)


def _call(view: Any, arguments: dict[str, Any]) -> Response:
    route: Operation = view.operation
    if route.body is Posted:
        arguments["body"] = posted_document(_names(route.query))
    elif route.body:
        arguments["body"] = posted_document().data if route.body is bytes else checked(route.body, request.get_data())
    if route.query:
        is_get = request.method == "GET"
        arguments["query"] = _polled_query(route.query, request.query_string) if is_get else _query(route.query)
    value = view(**arguments)
    if isinstance(value, Response | str):
        return make_response(value)
    return Response(route.result and route.result.dump_json(value), route.status, mimetype=JSON)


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
