"""Signing in and out."""

import re

from flask import g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from feedhub.site import access
from feedhub.web import guard, sessions
from feedhub.web.context import current_site
from feedhub.web.views.admin.forms import admin, done, form


def _sign_in_page() -> str:
    return render_template("admin/sign_in.html", has_token=access.has_token(current_site()), next=_asked_for())


@admin.get("/sign-in")
@form("/sign-in", _sign_in_page, once=False)
def sign_in() -> ResponseReturnValue:
    asked_for = _asked_for()
    if request.method == "POST" and not g.signed_in:
        guard.sign_in_with("token")
    return redirect(asked_for, 303) if g.signed_in else _sign_in_page()


def _asked_for() -> str:
    """Return the admin page that led to signing in, and never an address elsewhere."""
    home = url_for("admin.sources_page")
    path: str = request.form.get("next") or session.get("next", "")
    return path if re.fullmatch(re.escape(home.rstrip("/")) + r"[/?][\w/?=&%+.-]*", path) else home


@admin.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    sessions.sign_out()
    return done("You are signed out.", ".sign_in")
