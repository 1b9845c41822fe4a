"""The Flask application."""

import pkgutil
from importlib import import_module

from flask import Flask

from feedhub.bundled import TEMPLATES
from feedhub.site import Site
from feedhub.web import (
    caching,
    context,
    documents,
    filters,
    guard,
    headers,
    problems,
    rate_limits,
    relay,
    sessions,
    views,
)


def create_app(site: Site | None = None) -> Flask:
    """Leaves the database alone until a request needs it, so the application starts while that is locked or gone."""
    site = site or Site()
    app = Flask(__name__, template_folder=TEMPLATES)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    caching.init_app(app, site)
    context.init_app(app, site)
    rate_limits.init_app(app, site.settings.redis_url)
    relay.init_app(app, site.settings)
    for part in (documents, filters, guard, headers, problems, sessions):
        part.init_app(app)
    for module in pkgutil.iter_modules(views.__path__, f"{views.__name__}."):
        app.register_blueprint(import_module(module.name).blueprint)
    return app
