"""The site's settings, and replacing the token."""

from flask import g, render_template
from flask.typing import ResponseReturnValue

from feedhub.site import access
from feedhub.site.inputs import checked
from feedhub.site.profile import ProfileChanges
from feedhub.web import sessions
from feedhub.web.context import current_site
from feedhub.web.views.admin.forms import Shown, admin, altered, as_typed, done, form


@admin.get("/settings")
def settings_page() -> str:
    return render_template("admin/settings.html", shown=_shown(), settings=current_site().settings)


@form("/settings", settings_page)
def save_settings() -> ResponseReturnValue:
    current_site().change_profile(checked(ProfileChanges, altered(_shown())))
    return done("The settings are saved.", ".settings_page")


def _shown() -> Shown:
    return as_typed(current_site().profile().model_dump(include=set(ProfileChanges.model_fields)))


@form("/token", settings_page, once=False)
def rotate_token() -> str:
    token = access.rotate_token(current_site(), sessions.form_secret())
    g.signed_in = False
    return render_template("admin/token.html", token=token)
