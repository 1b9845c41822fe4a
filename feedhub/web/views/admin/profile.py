"""The site's settings."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from feedhub.site.inputs import InvalidInput
from feedhub.site.profile import ProfileChanges
from feedhub.web.context import current_site
from feedhub.web.views.admin.forms import done, submitted

blueprint = Blueprint("profile", __name__)


@blueprint.get("/settings")
def page(error: str | None = None) -> str:
    site = current_site()
    fixed = bool(site.settings.admin_token)
    return render_template("admin/settings.html", profile=site.profile(), token_is_fixed=fixed, error=error)


@blueprint.post("/settings")
def save() -> ResponseReturnValue:
    try:
        current_site().change_profile(submitted(ProfileChanges))
    except InvalidInput as error:
        return page(str(error)), error.status
    return done("The settings are saved.", ".page")
