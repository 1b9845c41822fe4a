"""The Flask application, and the objects that its requests share."""

import os
import pkgutil
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from flask import Flask, request
from werkzeug.exceptions import HTTPException

from feedhub.bundled import TEMPLATES
from feedhub.errors import FeedhubError, UsageError
from feedhub.fetch.addresses import public_policy
from feedhub.fetch.cache import FeedCache
from feedhub.remote.fetcher import Fetcher
from feedhub.settings import Settings, max_document_bytes
from feedhub.site import Site, logs
from feedhub.web import guard, headers, operations, problems, sessions, templating, views
from feedhub.web.jobs import Jobs
from feedhub.web.proxies import Proxies
from feedhub.web.rate_limits import RateCounts
from feedhub.web.request_log import logged
from feedhub.web.response_cache import ResponseCache
from feedhub.web.site_details import DetailsLoader
from feedhub.web.views.admin import forms

if TYPE_CHECKING:
    from feedhub.fetch.redis_store import RedisStore

_MULTIPART_OVERHEAD = 64 * 1024

for _module in pkgutil.walk_packages(views.__path__, f"{views.__name__}."):
    import_module(_module.name)  # which adds its routes to a blueprint


class _App(Flask):
    session_interface = sessions.AdminSessions()

    def log_exception(self, exc_info: Any) -> None:
        self.logger.error("The view %s raised %s", request.endpoint, logs.without_message(exc_info[1]))


def create_app(site: Site | None = None, *, log_requests: bool = False, threads: int | None = None) -> Flask:
    """Make the application for a server with so many `threads`. The database is not opened until a request needs it."""
    site, app = site or Site(), _App(__name__, template_folder=TEMPLATES)
    settings, redis = site.settings, _redis(site.settings.redis_url)
    fetcher = Fetcher(public_policy(settings), FeedCache(settings.cache_bytes, redis))
    jobs = Jobs(threads or settings.threads, _worker_app)
    for service in site, fetcher, jobs, DetailsLoader(site), RateCounts(redis), ResponseCache(), guard.Tokens(site):
        app.extensions[type(service).__name__] = service
    # A little past the limit, which the parser then checks exactly.
    app.config["MAX_CONTENT_LENGTH"] = app.config["MAX_FORM_MEMORY_SIZE"] = max_document_bytes() + _MULTIPART_OVERHEAD
    app.config.update(sessions.CONFIG)
    templating.set_up(app)
    app.before_request(guard.check_request)
    app.after_request(headers.add_headers)
    app.register_error_handler(FeedhubError, problems.report_error)
    app.register_error_handler(HTTPException, problems.report_http_error)
    app.register_blueprint(operations.blueprint)
    app.register_blueprint(forms.admin)
    inner = logged(app.wsgi_app) if log_requests else app.wsgi_app
    app.wsgi_app = Proxies(inner, settings.trusted_proxies)  # type: ignore[method-assign]
    return app


def _redis(url: str) -> "RedisStore | None":
    if not url:
        return None
    try:
        from feedhub.fetch.redis_store import RedisStore

        return RedisStore(url)
    except (ImportError, ValueError):
        raise UsageError("FEEDHUB_REDIS_URL must look like redis://host:6379, and needs the extra [redis].") from None


@cache
def _worker_app() -> Flask:
    """Make a worker process's application, for its routes and templates. Its site has no database that can open."""
    return create_app(Site(Settings(data_dir=os.devnull)))
