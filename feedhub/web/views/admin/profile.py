"""The site's settings."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from feedhub.site.inputs import checked
from feedhub.site.profile import ProfileChanges
from feedhub.web.context import current_site
from feedhub.web.views.admin.forms import Shown, altered, as_typed, done, form

blueprint = Blueprint("profile", __name__)


@blueprint.get("/settings")
def page() -> str:
    return render_template("admin/settings.html", shown=_shown(), settings=current_site().settings)


@blueprint.post("/settings")
@form(page)
def save() -> ResponseReturnValue:
    current_site().change_profile(checked(ProfileChanges, altered(_shown())))
    return done("The settings are saved.", ".page")


def _shown() -> Shown:
    return as_typed(current_site().profile().model_dump(include=set(ProfileChanges.model_fields)))
