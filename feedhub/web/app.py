"""The Flask application."""

import os
import pkgutil
from functools import cache
from importlib import import_module
from typing import Any

from flask import Flask, request

from feedhub.bundled import TEMPLATES
from feedhub.settings import Settings
from feedhub.site import Site, logs
from feedhub.web import (
    context,
    documents,
    filters,
    guard,
    headers,
    jobs,
    problems,
    rate_limits,
    remote_feeds,
    response_cache,
    sessions,
    views,
)
from feedhub.web.proxies import Proxies
from feedhub.web.request_log import logged


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        self.logger.error("The view %s raised %s", request.endpoint, logs.without_message(exc_info[1]))


def create_app(site: Site | None = None, *, log_requests: bool = False, threads: int | None = None) -> Flask:
    """Make the application for a server with so many `threads`. The database is not opened until a request needs it."""
    site = site or Site()
    app = _App(__name__, template_folder=TEMPLATES)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    context.init_app(app, site)
    jobs.init_app(app, threads or site.settings.threads, _worker_app)
    rate_limits.init_app(app, site.settings.redis_url)
    remote_feeds.init_app(app, site.settings)
    for part in (documents, filters, guard, headers, problems, response_cache, sessions):
        part.init_app(app)
    for module in pkgutil.iter_modules(views.__path__, f"{views.__name__}."):
        app.register_blueprint(import_module(module.name).blueprint)
    inner = logged(app.wsgi_app) if log_requests else app.wsgi_app
    app.wsgi_app = Proxies(inner, site.settings.trusted_proxies)  # type: ignore[method-assign]
    return app


@cache
def _worker_app() -> Flask:
    """Make a worker process's application, for its routes and templates. Its site has no database that can open."""
    return create_app(Site(Settings(data_dir=os.devnull)))
