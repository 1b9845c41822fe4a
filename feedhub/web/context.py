"""What the present request's application holds."""

from typing import TypeVar, cast

from flask import current_app

from feedhub.site import Site

_T = TypeVar("_T")


def service(kind: type[_T]) -> _T:
    """Return the application's one object of this class, which `create_app` has made."""
    return cast(_T, current_app.extensions[kind.__name__])


def current_site() -> Site:
    return service(Site)
