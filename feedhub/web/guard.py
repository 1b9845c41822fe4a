"""The one guard before everything under /admin and /api. It goes by path, so a new route cannot forget it."""

from flask import Flask, after_this_request, redirect, request, session, url_for
from flask_wtf.csrf import generate_csrf, validate_csrf
from werkzeug import Response
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized
from wtforms import ValidationError

from feedhub.errors import FeedhubError
from feedhub.site import access
from feedhub.web.context import current_site
from feedhub.web.rate_limits import RateLimit
from feedhub.web.sessions import ADMIN, is_under, signing_key

API = "/api"

_WRONG_TOKENS = RateLimit("wrong tokens", "10 per 5 minutes")


class ForgedForm(FeedhubError):
    code = "bad-csrf-token"
    status = 400


def init_app(app: Flask) -> None:
    app.config["WTF_CSRF_TIME_LIMIT"] = None  # a form lasts as long as its sign-in
    app.jinja_env.globals["csrf_token"] = lambda: generate_csrf(signing_key())
    app.before_request(_guard)


def token_is_right(token: str) -> bool:
    """Past the limit even the right token is refused, or guessing could go on."""
    _WRONG_TOKENS.check()
    right = access.accepts(current_site(), token)
    if not right:
        _WRONG_TOKENS.count()
    return right


def _guard() -> Response | None:
    path = request.path
    if not (is_under(path, ADMIN) or is_under(path, API)):
        return None
    after_this_request(_keep_private)
    return _guard_admin() if is_under(path, ADMIN) else _guard_api()


def _guard_api() -> Response | None:
    """The API takes no cookie, so no other site can make a browser call it."""
    given = request.authorization
    if given and given.type == "bearer" and token_is_right(given.token or ""):
        return None
    raise Unauthorized(
        "Send the admin token as `Authorization: Bearer TOKEN`.", www_authenticate=WWWAuthenticate("Bearer")
    )


def _guard_admin() -> Response | None:
    key = signing_key()
    if not session.get("signed_in") and request.endpoint != "admin.access.sign_in":
        return redirect(url_for("admin.access.sign_in"), 303)
    if request.method not in ("GET", "HEAD", "OPTIONS"):
        try:
            validate_csrf(request.form.get("csrf_token"), key)
        except ValidationError:
            raise ForgedForm(
                "The form's CSRF token is missing or out of date. Go back, reload the page and send it again. "
                "The admin needs cookies and, once the public address is https, must be opened over https."
            ) from None
    return None


def _keep_private(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response
