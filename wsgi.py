"""The entry point for WSGI servers: `gunicorn wsgi:app`."""

from feedhub.web.app import create_app

app = create_app()
