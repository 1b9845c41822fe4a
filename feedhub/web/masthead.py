"""The site's name and image for the top of every page, including the pages that must work without the database."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import NamedTuple

from flask import Flask, current_app

from feedhub.publishing import channel
from feedhub.site import Site
from feedhub.store.errors import StoreUnavailable
from feedhub.syntax.urls import has_http_scheme
from feedhub.web.context import current_site

_WAIT_SECONDS = 0.25


class Masthead(NamedTuple):
    name: str = channel.DEFAULT_TITLE
    image: str | None = None


def init_app(app: Flask) -> None:
    app.extensions["masthead"] = _Loader()
    app.jinja_env.globals.update(current_masthead=current, masthead_of=of_channel)


def of_channel(own: channel.Channel) -> Masthead:
    image = own.feed.image.url if own.feed.image else own.feed.image_url
    return Masthead(own.title, image if image and has_http_scheme(image) else None)


def current() -> Masthead:
    """Return the masthead, or the last one known if the database does not answer at once."""
    loader: _Loader = current_app.extensions["masthead"]
    return loader.get(current_site())


class _Loader:
    """Reads in a thread of its own, since a locked database makes its reader wait for seconds."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._reading: Future[None] | None = None
        self._revision, self._known = "", Masthead()

    def get(self, site: Site) -> Masthead:
        if not self._reading or self._reading.done():
            self._reading = self._thread.submit(self._read, site)
        wait([self._reading], _WAIT_SECONDS)
        return self._known

    def _read(self, site: Site) -> None:
        with suppress(StoreUnavailable):
            if (revision := site.database.revision()) != self._revision:
                self._revision, self._known = revision, of_channel(channel.load(site))
