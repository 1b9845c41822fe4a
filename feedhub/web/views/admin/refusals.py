"""Showing a refused form again, with what was typed and the cause."""

from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from secrets import token_hex
from typing import Any
from urllib.parse import urlsplit

from flask import Response, current_app, g, make_response, render_template, request
from flask.typing import ResponseReturnValue

from feedhub.errors import FeedhubError
from feedhub.site.inputs import InvalidInput
from feedhub.store.errors import StoreUnavailable
from feedhub.web.guard import ExpiredForm
from feedhub.web.problems import report_error, wants_page, with_retry_after
from feedhub.web.views.admin.forms import AlreadySent, Conflict, Shown, admin, fingerprint


@dataclass
class Refusal:
    """What the macros in `admin/parts.html` know of a refused form, as `refusal`. It is empty on other pages."""

    cause: str = ""
    typed: dict[str, Any] = field(default_factory=dict)  # shown instead of the stored values
    errors: dict[str, str] = field(default_factory=dict)  # each field takes its own, and the rest stand at the top
    newer: Shown = field(default_factory=dict)  # in a conflict, what was saved meanwhile
    earlier: str | None = None  # the address of what this form has made already


@admin.context_processor
def _form_context() -> dict[str, Any]:
    return {"refusal": g.get("refusal") or Refusal(), "fingerprint": fingerprint, "new_id": token_hex}


@admin.errorhandler(FeedhubError)
def _refuse(error: FeedhubError) -> Response:
    is_script = isinstance(error, ExpiredForm) and "form_id" not in request.form and not wants_page()
    if request.method != "POST" or is_script or (_is_from_another_site() and not _has_passed_guard(error)):
        return report_error(error)
    view = vars(current_app.view_functions[request.endpoint or ""])
    g.refusal = _refusal(error, view.get("field"))
    # The site works, so a publisher's fault is no 502 of ours.
    status = HTTPStatus.UNPROCESSABLE_ENTITY if error.status in (502, 504) else error.status
    page = _own_page(view, error) or render_template("admin/kept.html", status=status)
    return with_retry_after(make_response(page, status), error)


def _refusal(error: FeedhubError, main_field: str | None) -> Refusal:
    unticked = {name.removeprefix("checkbox:"): False for name in request.form if name.startswith("checkbox:")}
    refusal = Refusal(str(error), unticked | request.form.to_dict())
    if isinstance(error, Conflict):
        refusal.newer = error.newer
        for name in ("seen", *error.untouched):
            refusal.typed.pop(name, None)
    elif isinstance(error, AlreadySent):
        refusal.earlier = error.location
    elif isinstance(error, InvalidInput) and error.fields:
        refusal.cause, refusal.errors = "", dict(error.fields)
    elif main_field and _has_passed_guard(error) and error.status != HTTPStatus.NOT_FOUND:
        refusal.cause, refusal.errors = "", {main_field: str(error)}
    return refusal


def _own_page(view: dict[str, Any], error: FeedhubError) -> ResponseReturnValue | None:
    """Return the form's own page, unless that needs a sign-in, a record or a database that is gone."""
    if "page" not in view or not (g.get("signed_in") or request.endpoint == "admin.sign_in"):
        return None
    with suppress(FeedhubError):
        return make_response(view["page"](**request.view_args or {}))
    if view["creates"] and error.status == HTTPStatus.NOT_FOUND:
        g.refusal.cause = "It was deleted after you opened it. You can save your text as a new one."
        g.refusal.typed.pop("seen", None)
        return make_response(view["page"]())
    return None


def _has_passed_guard(error: FeedhubError) -> bool:
    return bool(g.get("signed_in")) and not isinstance(error, ExpiredForm | StoreUnavailable)


def _is_from_another_site() -> bool:
    """Tell whether the browser says so. Such a form is not shown again, or the owner might send it in good faith."""
    if "Sec-Fetch-Site" in request.headers:
        return request.headers["Sec-Fetch-Site"] not in ("same-origin", "none")
    return bool(request.origin) and urlsplit(request.origin).netloc != request.host
