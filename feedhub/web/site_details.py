"""What every page and fetch needs of the site, also in a worker process and while the database is unavailable."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import NamedTuple, cast

from flask import g, request

from feedhub.publishing import channel
from feedhub.site import Site
from feedhub.syntax.urls import has_http_scheme
from feedhub.web.context import service

_WAIT_SECONDS, _FIRST_WAIT_SECONDS = 0.25, 2


class SiteDetails(NamedTuple):
    demo: bool
    revision: str = ""
    name: str = channel.DEFAULT_TITLE
    image: str | None = None
    public_address: str | None = None
    about: str = ""  # the page that the User-Agent links to


class DetailsLoader:
    def __init__(self, site: Site) -> None:
        self._site, self._known = site, SiteDetails(site.settings.demo)
        self._thread = ThreadPoolExecutor(1)
        self._reading: Future[SiteDetails] | None = None

    def present(self) -> SiteDetails:
        """Return the details as they are stored now, or raise StoreUnavailable."""
        site, known = self._site, self._known
        if (revision := site.database.revision()) != known.revision:
            own, profile = channel.load(site), site.profile()
            image = own.feed.image.url if own.feed.image else own.feed.image_url
            image = image if image and has_http_scheme(image) else None
            known = SiteDetails(known.demo, revision, own.title, image, profile.public_address, profile.sources_page)
            self._known = known
        return known

    def last_known(self) -> SiteDetails:
        """Return the last details that were read. A thread reads, since a locked database holds it for seconds."""
        if not self._reading or self._reading.done():
            self._reading = self._thread.submit(self.present)
        wait([self._reading], _WAIT_SECONDS if self._known.revision else _FIRST_WAIT_SECONDS)
        return self._known


def site_details() -> SiteDetails:
    if "site_details" not in g:
        g.site_details = service(DetailsLoader).last_known()
    return cast(SiteDetails, g.site_details)


def public_address() -> str:
    """Return the site's address, with no final slash. Until the owner sets one, it is the request's."""
    return site_details().public_address or request.url_root.rstrip("/")
