"""Reading the admin's forms and acting on them, once each. `refusals` shows a form again when it cannot act."""

import hashlib
import json
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import wraps
from typing import Any

from flask import Blueprint, flash, make_response, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from feedhub.errors import FeedhubError
from feedhub.publishing.field_types import spell_list, tidy_lines
from feedhub.site.inputs import ModelT, checked
from feedhub.store import receipts
from feedhub.store.errors import StoreUnavailable
from feedhub.store.records import Answer, Receipt
from feedhub.web.context import current_site
from feedhub.web.sessions import ADMIN

admin = Blueprint("admin", __name__, url_prefix=ADMIN)

View = Callable[..., ResponseReturnValue]
Shown = Mapping[str, Any]  # by field: its text, or a bool for a checkbox or a button

_OWN_FIELDS = ("csrf_token", "form_id", "seen", "again", "admin_token")


class Conflict(FeedhubError):
    """The record was changed after its form was shown."""

    code = "conflict"
    status = 409

    def __init__(self, newer: Shown, untouched: set[str]) -> None:
        super().__init__("This was changed elsewhere after you opened it. Compare the marked fields, and save again.")
        self.newer, self.untouched = newer, untouched


class AlreadySent(FeedhubError):
    """A form that makes something has made it already, perhaps with other values."""

    code = "already-sent"
    status = 409

    def __init__(self, location: str | None) -> None:
        super().__init__("You have saved this already. Send it again only if you want a second one.")
        self.location = location


def form(
    rule: str, page: View, *, field: str | None = None, creates: bool = False, once: bool = True
) -> Callable[[View], View]:
    """Declare a form's action. The view acts once and in one transaction. If it raises, `page` is shown again.

    An error that names no field stands beside `field`. `creates` says that the view, called without arguments, makes
    a new record. Pass `once=False` for slow work that is safe to repeat, which must not hold the database's lock.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def handle(**arguments: Any) -> ResponseReturnValue:
            return _act_once(lambda: view(**arguments), creates and not arguments) if once else view(**arguments)

        vars(handle).update(page=page, field=field, creates=creates)
        return admin.post(rule)(handle)

    return decorate


def _act_once(act: Callable[[], ResponseReturnValue], creates: bool) -> ResponseReturnValue:
    """Act and store a receipt. If another request has stored it first, roll back and give that one's answer."""
    database, flashed = current_site().database, list(session.get("_flashes", ()))
    form_id, digest = request.form.get("form_id", ""), _digest()
    try:
        with database.one_transaction(at_once="seen" in request.form):
            response = make_response(act())
            answer = Answer(response.location, session.get("_flashes", []), response.get_data(as_text=True))
            with database.writing() as connection:
                for earlier in receipts.matching(connection, form_id, digest) if form_id else ():
                    if earlier[:2] == (form_id, digest) or (creates and "again" not in request.form):
                        raise AlreadySent(earlier.answer.location)
                if form_id:
                    receipts.insert(connection, Receipt(form_id, digest, datetime.now(UTC), answer))
        return response
    except FeedhubError as error:
        session["_flashes"] = flashed
        if isinstance(error, StoreUnavailable) or not (first := _first_answer(form_id, digest)):
            raise
    session["_flashes"] = first.messages
    return redirect(first.location, 303) if first.location else first.page


def _first_answer(form_id: str, digest: str) -> Answer | None:
    with current_site().database.reading() as connection:
        found = receipts.matching(connection, form_id, digest)
    return next((receipt.answer for receipt in found if receipt[:2] == (form_id, digest)), None)


def _digest() -> str:
    """Return a hash of the form's address, values and files."""
    parts: list[object] = [request.path, [item for item in request.form.lists() if item[0] not in _OWN_FIELDS]]
    for upload in request.files.values():
        parts.append(hashlib.file_digest(upload.stream, "sha256").hexdigest())  # type: ignore[call-overload]
        upload.seek(0)
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def submitted(model: type[ModelT], *checkboxes: str) -> ModelT:
    """Check the form's values against a model. A browser leaves an unticked checkbox out, so those must be named."""
    fields: dict[str, Any] = {name: value for name, value in request.form.items() if name in model.model_fields}
    return checked(model, fields | {name: name in request.form for name in checkboxes})


def uploaded(name: str = "file") -> bytes:
    return request.files[name].read() if name in request.files else b""


def as_typed(values: Mapping[str, object]) -> dict[str, Any]:
    """Return what a form's fields show for these values."""

    def spell(value: object) -> str | bool:
        if isinstance(value, datetime):
            return value.isoformat(" ", "seconds")
        if isinstance(value, list):
            return spell_list(value)
        return value if isinstance(value, bool) else "" if value is None else str(value)

    return {name: spell(value) for name, value in values.items()}


def altered(shown: Shown) -> dict[str, Any]:
    """Return the fields that the owner changed, or raise Conflict if `shown` is not what the form was opened with.

    The other fields are left out, since they may hold imported values that would not pass as typed ones.
    """
    typed: dict[str, Any] = {name: request.form[name] for name in shown if name in request.form}
    typed |= {name: name in request.form for name, value in shown.items() if isinstance(value, bool)}
    changes = {name: value for name, value in typed.items() if _mark(name, value) not in _marks(name, shown[name])}
    seen = set(request.form.get("seen", "").split())
    newer = {name: value for name, value in shown.items() if not _marks(name, value) <= seen}
    if seen and newer and changes:
        raise Conflict(newer, {name for name in typed if name not in changes or _mark(name, typed[name]) in seen})
    return changes


def fingerprint(shown: Shown) -> str:
    """Return the value of the hidden field `seen`, from which `altered` learns what the form was opened with."""
    return " ".join(sorted(mark for name, value in shown.items() for mark in _marks(name, value)))


def _marks(name: str, value: object) -> set[str]:
    """Return the marks that an untouched field can come back with. A one-line field drops its line breaks."""
    return {_mark(name, value), _mark(name, tidy_lines(str(value)).replace("\n", ""))}


def _mark(name: str, value: object) -> str:
    return hashlib.sha256(f"{name}={tidy_lines(str(value))}".encode()).hexdigest()[:12]


def done(message: str, endpoint: str, tone: str = "ok", **values: Any) -> Response:
    """Redirect to a page, which shows the message."""
    flash(message, tone)
    return redirect(url_for(endpoint, **values), 303)
