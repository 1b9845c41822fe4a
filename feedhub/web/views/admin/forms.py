"""Reading the admin's forms, and answering them."""

from typing import Any

from flask import flash, redirect, request, url_for
from werkzeug import Response

from feedhub.site.inputs import ModelT, checked


def submitted(model: type[ModelT], *checkboxes: str) -> ModelT:
    """A browser leaves an unticked checkbox out, so those must be named."""
    fields: dict[str, Any] = {name: value for name, value in request.form.items() if name in model.model_fields}
    return checked(model, fields | {name: name in request.form for name in checkboxes})


def done(message: str, endpoint: str, tone: str = "ok", **values: Any) -> Response:
    flash(message, tone)
    return redirect(url_for(endpoint, **values), 303)
