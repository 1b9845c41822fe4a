"""Reading the admin's forms, and answering them."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from flask import flash, redirect, request, url_for
from werkzeug import Response

from feedhub.publishing.field_types import spell_list, tidy_lines
from feedhub.site.inputs import ModelT, checked


def submitted(model: type[ModelT], *checkboxes: str) -> ModelT:
    """A browser leaves an unticked checkbox out, so those must be named."""
    fields: dict[str, Any] = {name: value for name, value in request.form.items() if name in model.model_fields}
    return checked(model, fields | {name: name in request.form for name in checkboxes})


def as_typed(values: Mapping[str, object]) -> dict[str, str]:
    """What a form's fields show for these values."""

    def spell(value: object) -> str:
        if isinstance(value, datetime):
            return value.isoformat(" ", "seconds")
        return spell_list(value) if isinstance(value, list) else "" if value is None else str(value)

    return {name: spell(value) for name, value in values.items()}


def altered(shown: Mapping[str, str]) -> dict[str, str]:
    """The fields that the owner touched. The others may hold imported values that would not pass as typed ones."""
    typed = {name: request.form[name] for name in shown if name in request.form}
    # A browser drops the line breaks from a one-line field's value.
    untouched = {name: (tidy_lines(text), tidy_lines(text).replace("\n", "")) for name, text in shown.items()}
    return {name: text for name, text in typed.items() if tidy_lines(text) not in untouched[name]}


def done(message: str, endpoint: str, tone: str = "ok", **values: Any) -> Response:
    flash(message, tone)
    return redirect(url_for(endpoint, **values), 303)
