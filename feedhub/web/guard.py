"""The one guard before everything under /admin and /api. It goes by path, so a new route cannot forget it."""

from collections import deque
from urllib.parse import quote

from flask import Flask, Response, after_this_request, current_app, g, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf, validate_csrf
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import MethodNotAllowed, Unauthorized
from wtforms import ValidationError

from feedhub.errors import FeedhubError
from feedhub.site import access
from feedhub.site.inputs import InvalidInput
from feedhub.web import preconditions, sessions
from feedhub.web.context import current_site
from feedhub.web.rate_limits import RateLimit
from feedhub.web.sessions import ADMIN, is_under, signing_key

API = "/api"

# Anyone can post without a sign-in, so only this much of such a form is read, to be shown again.
_MAX_KEPT_BYTES = 2 * 1024 * 1024
_WRONG_TOKENS = RateLimit("wrong tokens", "10 per 5 minutes")
_API_GUESSES = RateLimit("guesses at the token", "10 per 5 minutes")
_FORM_GUESSES = RateLimit("tries to sign in", "10 per 5 minutes")


class ExpiredForm(FeedhubError):
    code = "bad-csrf-token"
    status = 400


class SignedOut(FeedhubError):
    code = "signed-out"
    status = 403


class WrongToken(InvalidInput):
    code = "wrong-token"
    status = 403


def init_app(app: Flask) -> None:
    app.config["WTF_CSRF_TIME_LIMIT"] = None  # a form lasts as long as its sign-in
    app.jinja_env.globals["csrf_token"] = lambda: generate_csrf(signing_key())
    app.extensions["wrong_tokens"] = deque(maxlen=256)
    app.before_request(_guard)


def sign_in_with(field: str) -> None:
    """Sign in with the token in this field of the posted form, or raise the reason why not."""
    _check_csrf()
    if not _is_right(request.form.get(field, ""), _FORM_GUESSES):
        raise WrongToken("That is not the admin token.", field=field)
    sessions.sign_in()


def _is_right(token: str, guesses: RateLimit) -> bool:
    """Check a token, within the limits on wrong ones.

    A token that the owner chose may be guessable, so after many different wrong ones even the right one must wait.
    A client that repeats an old token is not guessing, and holds up no one.
    """
    site, known = current_site(), current_app.extensions["wrong_tokens"]
    if site.settings.admin_token:
        guesses.check()
    if access.accepts(site, token):
        return True
    if hash(token) not in known:
        known.append(hash(token))
        guesses.count()
    _WRONG_TOKENS.check()
    _WRONG_TOKENS.count()
    return False


def _guard() -> ResponseReturnValue | None:
    if not (is_under(request.path, ADMIN) or is_under(request.path, API)):
        return None
    after_this_request(_keep_private)
    return _guard_admin() if is_under(request.path, ADMIN) else _guard_api()


def _guard_api() -> ResponseReturnValue | None:
    """Ask for the token. The API takes no cookie, so no other site can make a browser call it."""
    given = request.authorization
    if not (given and given.type == "bearer" and _is_right(given.token or "", _API_GUESSES)):
        advice = "Send the admin token as `Authorization: Bearer TOKEN`."
        raise Unauthorized(advice, www_authenticate=WWWAuthenticate("Bearer"))
    return preconditions.apply()


def _guard_admin() -> ResponseReturnValue | None:
    sessions.load_sign_in()
    if not g.signed_in and ((request.content_length or 0) > _MAX_KEPT_BYTES or _is_of_unknown_length()):
        return redirect(url_for("admin.access.sign_in"), 303)
    if request.endpoint == "admin.access.sign_in":
        return None
    if not g.signed_in and "admin_token" in request.form:  # a form that was kept when its sign-in ended
        sign_in_with("admin_token")
        return None
    if not (g.signed_in or _repeats_token_rotation()):
        return _ask_to_sign_in()
    if request.method not in ("GET", "HEAD", "OPTIONS"):
        _check_csrf()
    elif isinstance(request.routing_exception, MethodNotAllowed):
        # A refused form leaves its action in the address bar. The form's page is one step up.
        return redirect(request.script_root + quote(request.path.rpartition("/")[0]), 303)
    return None


def _is_of_unknown_length() -> bool:
    return request.content_length is None and "Transfer-Encoding" in request.headers


def _repeats_token_rotation() -> bool:
    """Tell whether this is a second click on the button that has just ended every sign-in."""
    is_rotation = request.endpoint == "admin.access.rotate_token"
    return is_rotation and access.was_just_rotated(current_site(), sessions.form_secret())


def _ask_to_sign_in() -> ResponseReturnValue:
    if request.form.keys() - {"csrf_token", "form_id"}:
        raise SignedOut("Your sign-in has ended.")
    # Another site's form comes without the cookie, and a new cookie would sign the owner out.
    if session or request.method == "GET":
        session["next"] = request.script_root + request.full_path.removesuffix("?")[:1000]
    return redirect(url_for("admin.access.sign_in"), 303)


def _check_csrf() -> None:
    try:
        validate_csrf(request.form.get("csrf_token"), signing_key())
    except ValidationError:
        raise ExpiredForm(
            "The form had expired, so send it again. If this keeps happening, allow cookies for this site, "
            "and open it over https if its public address is https."
        ) from None


def _keep_private(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    sessions.mark_owner(response)
    return response
