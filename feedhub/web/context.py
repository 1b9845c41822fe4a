"""The site that the present request is for."""

from flask import Flask, current_app, request

from feedhub.site import Site


def init_app(app: Flask, site: Site) -> None:
    app.extensions["site"] = site
    app.jinja_env.globals["demo"] = site.settings.demo


def current_site() -> Site:
    site: Site = current_app.extensions["site"]
    return site


def public_address() -> str:
    """Return the site's address, with no final slash. Until the owner sets one, it is the request's."""
    return current_site().profile().public_address or request.url_root.rstrip("/")
