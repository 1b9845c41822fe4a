"""The Flask application."""

import pkgutil
from importlib import import_module
from typing import Any
from wsgiref.types import WSGIApplication

from flask import Flask, request

from feedhub.bundled import TEMPLATES
from feedhub.site import Site, logs
from feedhub.web import (
    bodies,
    caching,
    context,
    documents,
    filters,
    guard,
    headers,
    problems,
    rate_limits,
    relay,
    replay,
    sessions,
    views,
)
from feedhub.web.proxies import Proxies
from feedhub.web.request_log import RequestLog


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        self.logger.error("The view %s raised %s", request.endpoint, logs.without_message(exc_info[1]))


def create_app(site: Site | None = None, *, log_requests: bool = False) -> Flask:
    """Leaves the database alone until a request needs it, so the application starts while that is locked or gone."""
    site = site or Site()
    app = _App(__name__, template_folder=TEMPLATES)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    context.init_app(app, site)
    rate_limits.init_app(app, site.settings.redis_url)
    relay.init_app(app, site.settings)
    answers = app.extensions["answers"] = caching.Answers(site)
    replay.init_app(app, answers.current, app.extensions["relay"].subscriptions.fresh)
    for part in (bodies, documents, filters, guard, headers, problems, sessions):
        part.init_app(app)
    for module in pkgutil.iter_modules(views.__path__, f"{views.__name__}."):
        app.register_blueprint(import_module(module.name).blueprint)
    inner: WSGIApplication = RequestLog(app.wsgi_app) if log_requests else app.wsgi_app
    app.wsgi_app = Proxies(inner, site.settings.trusted_proxies)  # type: ignore[method-assign]
    return app
