"""The owner's pages. `feedhub.web.guard` has checked the sign-in and the CSRF token before any of them runs."""

from flask import Blueprint

from feedhub.web.sessions import ADMIN
from feedhub.web.views.admin import access, channel, lists, post, posts, profile, refusals, source, sources

blueprint = Blueprint("admin", __name__, url_prefix=ADMIN)
refusals.init_blueprint(blueprint)
for _part in (access, channel, lists, post, posts, profile, source, sources):
    blueprint.register_blueprint(_part.blueprint)
