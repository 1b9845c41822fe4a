"""Signing in and out, and replacing the token."""

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from feedhub.site import access
from feedhub.web.context import current_site
from feedhub.web.guard import token_is_right
from feedhub.web.views.admin.forms import done

blueprint = Blueprint("access", __name__)


@blueprint.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    posted = request.method == "POST"
    if posted and token_is_right(request.form.get("token", "")):
        session.clear()
        session["signed_in"] = True
    if session.get("signed_in"):
        return redirect(url_for("admin.sources.page"), 303)
    error = "That is not the admin token." if posted else None
    page = render_template("admin/sign_in.html", error=error, has_token=access.has_token(current_site()))
    return page, 403 if posted else 200


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    session.clear()
    return done("You are signed out.", "admin.access.sign_in")


@blueprint.post("/token")
def rotate_token() -> str:
    token = access.rotate_token(current_site())
    session.clear()
    return render_template("admin/token.html", token=token)
