"""The admin's cookie. No other page reads or sets one, so none needs the database for it."""

from datetime import timedelta

from flask import Flask, Request, g, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import URLSafeTimedSerializer

from feedhub.site import access
from feedhub.store.errors import StoreUnavailable
from feedhub.web.context import current_site

ADMIN = "/admin"


def init_app(app: Flask) -> None:
    app.session_interface = _AdminSessions()
    app.config.update(
        SESSION_COOKIE_NAME="feedhub_admin",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(days=14),
    )


def is_under(path: str, prefix: str) -> bool:
    return path == prefix or path.startswith(prefix + "/")


def signing_key() -> str:
    """The key that this request's session was opened with."""
    if isinstance(key := g.signing_key, StoreUnavailable):
        raise key
    return str(key)


class _AdminSessions(SecureCookieSessionInterface):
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
