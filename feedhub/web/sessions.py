"""The admin's cookie, and signing in and out. No other page reads the cookie, so none needs the database for it."""

from flask import Flask, Request, Response, g, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_wtf.csrf import generate_csrf
from itsdangerous import URLSafeTimedSerializer

from feedhub.site import access
from feedhub.store.errors import StoreUnavailable
from feedhub.web.context import current_site

ADMIN = "/admin"
CONFIG = {
    "SESSION_COOKIE_NAME": "feedhub_admin",
    "SESSION_COOKIE_SAMESITE": "Lax",
    "PERMANENT_SESSION_LIFETIME": access.SIGN_IN_LASTS,
    "WTF_CSRF_TIME_LIMIT": None,  # a form lasts as long as its sign-in
}

_OWNER_MARK = "feedhub_owner"


def is_under(path: str, prefix: str) -> bool:
    return path == prefix or path.startswith(prefix + "/")


def signing_key() -> str:
    """Return the key that this request's session was opened with."""
    if isinstance(key := g.signing_key, StoreUnavailable):
        raise key
    return str(key)


def csrf_token() -> str:
    return str(generate_csrf(signing_key()))


def load_sign_in() -> None:
    """Set `g.signed_in`. The cookie only names a sign-in, and the database says whether that is still open."""
    signing_key()
    g.signed_in = "sign_in" in session and access.is_signed_in(current_site(), session["sign_in"])


def sign_in() -> None:
    sign_in_id = access.start_sign_in(current_site())
    session.clear()
    g.pop("csrf_token", None)
    session["sign_in"], g.signed_in = sign_in_id, True


def sign_out() -> None:
    access.end_sign_in(current_site(), session["sign_in"])
    session.clear()
    g.signed_in = False


def form_secret() -> str:
    """Return a secret that only this form in this browser has."""
    return f"{session.get('sign_in')} {request.form.get('form_id')}"


def is_owner() -> bool:
    """Tell a public page whether to show the owner's hints. Anyone can set this cookie, so it guards no secret."""
    return _OWNER_MARK in request.cookies


def mark_owner(response: Response) -> None:
    """Keep the cookie that `is_owner` reads in step with the sign-in."""
    if g.get("signed_in", is_owner()) != is_owner():
        path = request.script_root or "/"
        response.set_cookie(_OWNER_MARK, "1", None if g.signed_in else 0, path=path, httponly=True, samesite="Lax")


class AdminSessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        if not is_under(request.path, ADMIN):
            return None
        try:
            g.signing_key = access.signing_key(current_site())
            g.behind_https = (current_site().profile().public_address or "").startswith("https:")
        except StoreUnavailable as error:
            g.signing_key = error  # Flask's error handlers do not reach this far, so the guard raises it
            return None
        return super().open_session(app, request)

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer:
        return URLSafeTimedSerializer(signing_key(), salt=self.salt, serializer=self.serializer)

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root + ADMIN

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure or g.behind_https
