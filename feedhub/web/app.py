"""The Flask application."""

import pkgutil
from importlib import import_module

from flask import Flask

from feedhub.bundled import TEMPLATES
from feedhub.web import documents, headers, problems, views


def create_app() -> Flask:
    app = Flask(__name__, template_folder=TEMPLATES)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    documents.init_app(app)
    headers.init_app(app)
    problems.init_app(app)
    for module in pkgutil.iter_modules(views.__path__, f"{views.__name__}."):
        app.register_blueprint(import_module(module.name).blueprint)
    return app
