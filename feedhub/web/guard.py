"""The one guard before everything under /admin and /api. It goes by path, so a new route cannot forget it."""

from collections import deque
from urllib.parse import quote

from flask import Response, after_this_request, g, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import validate_csrf
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import MethodNotAllowed, Unauthorized
from wtforms import ValidationError

from feedhub.errors import FeedhubError
from feedhub.settings import MAX_IMPORT_BYTES
from feedhub.site import Site, access
from feedhub.site.inputs import InvalidInput
from feedhub.web import preconditions, sessions
from feedhub.web.context import current_site, service
from feedhub.web.rate_limits import limit
from feedhub.web.sessions import ADMIN, is_under, signing_key

API = "/api"
# The end of the paths that take the owner's posts, which can be larger than a stranger's document.
IMPORT_PATH = "/posts/import"

# Anyone can post without a sign-in, so only this much of such a form is read, to be shown again.
_MAX_KEPT_BYTES = 2 * 1024 * 1024
_WRONG_TOKENS = "10 per 5 minutes"


class ExpiredForm(FeedhubError):
    code = "bad-csrf-token"
    status = 400


class SignedOut(FeedhubError):
    code = "signed-out"
    status = 403


class WrongToken(InvalidInput):
    code = "wrong-token"
    status = 403


class Tokens:
    def __init__(self, site: Site) -> None:
        self._site, self._known_wrong = site, deque[int](maxlen=256)

    def is_right(self, token: str, guesses: str) -> bool:
        """Check a token, within the limits on wrong ones. Each name of `guesses` has a count of its own.

        A token that the owner chose may be guessable, so after many different wrong ones even the right one must wait.
        A client that repeats an old token is not guessing, and holds up no one.
        """
        if is_chosen := self._site.settings.admin_token:
            limit(guesses, _WRONG_TOKENS, count=False)
        if access.accepts(self._site, token):
            return True
        if is_chosen and hash(token) not in self._known_wrong:
            self._known_wrong.append(hash(token))
            limit(guesses, _WRONG_TOKENS)
        limit("wrong tokens", _WRONG_TOKENS)
        return False


def sign_in_with(field: str) -> None:
    """Sign in with the token in this field of the posted form, or raise the reason why not."""
    _check_csrf()
    if not service(Tokens).is_right(request.form.get(field, ""), "tries to sign in"):
        raise WrongToken("That is not the admin token.", field=field)
    sessions.sign_in()


def check_request() -> ResponseReturnValue | None:
    if not (is_under(request.path, ADMIN) or is_under(request.path, API)):
        return None
    after_this_request(_keep_private)
    if request.path.endswith(IMPORT_PATH):
        request.max_content_length = MAX_IMPORT_BYTES
    return _guard_admin() if is_under(request.path, ADMIN) else _guard_api()


def _guard_api() -> ResponseReturnValue | None:
    """Ask for the token. The API takes no cookie, so no other site can make a browser call it."""
    given = request.authorization
    if not (given and given.type == "bearer" and service(Tokens).is_right(given.token or "", "guesses at the token")):
        advice = "Send the admin token as `Authorization: Bearer TOKEN`."
        raise Unauthorized(advice, www_authenticate=WWWAuthenticate("Bearer"))
    return preconditions.apply()


def _guard_admin() -> ResponseReturnValue | None:
    sessions.load_sign_in()
    if not g.signed_in and ((request.content_length or 0) > _MAX_KEPT_BYTES or _is_of_unknown_length()):
        return redirect(url_for("admin.sign_in"), 303)
    if request.endpoint == "admin.sign_in":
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
    is_rotation = request.endpoint == "admin.rotate_token"
    return is_rotation and access.was_just_rotated(current_site(), sessions.form_secret())


def _ask_to_sign_in() -> ResponseReturnValue:
    if request.form.keys() - {"csrf_token", "form_id"}:
        raise SignedOut("Your sign-in has ended.")
    # Another site's form comes without the cookie, and a new cookie would sign the owner out.
    if session or request.method == "GET":
        session["next"] = request.script_root + request.full_path.removesuffix("?")[:1000]
    return redirect(url_for("admin.sign_in"), 303)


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
