"""The entry point for WSGI servers: `gunicorn wsgi:app`."""

from feedhub.web.wsgi import app

__all__ = ["app"]
