"""A throwaway site with a few posts. Its eight invented sources are on loopback, and read through the real fetcher."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from tempfile import TemporaryDirectory
from typing import Any

from feedhub.bundled import SAMPLES
from feedhub.publishing import channel, markdown_files
from feedhub.publishing import manage as posts
from feedhub.publishing.channel_fields import ChannelChanges
from feedhub.publishing.inputs import NewPost
from feedhub.settings import Settings, from_environment
from feedhub.site import Site
from feedhub.site.profile import ProfileChanges
from feedhub.sources import manage
from feedhub.sources.inputs import NewPermission, NewSource

# A feed in samples/demo/, its brand colour and its adapter.
_SOURCES = (
    ("signal-hill", "#5b21b6", "content"),
    ("long-wave", "#1f2937", "media:thumbnail"),
    ("bench-notes", "#c2410c", "media:content media:thumbnail"),
    ("seed-round", "#be123c", "enclosure media:content"),
    ("kairo", "#075985", "media:content"),
    ("pocket-parts", "#f5c518", "media:thumbnail enclosure"),
    ("migdalor", "#0f766e", "enclosure media:content media:thumbnail"),
    ("slow-science", "#3f6212", "content"),
)
# Left for the visitor to permit in the admin.
_NOT_PERMITTED = "pocket-parts"


class _Publisher(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, since the fetcher logs each request."""


@contextmanager
def demo_site() -> Iterator[Site]:
    """Make the demo site. It takes only the admin token and the allowed networks, so it touches no real site's data."""
    handler = partial(_Publisher, directory=str(SAMPLES / "demo"))
    with TemporaryDirectory(prefix="feedhub-demo-") as folder, ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        given = from_environment()
        settings = Settings(folder, admin_token=given.admin_token, public_fetch_allow=given.public_fetch_allow)
        site = Site(settings._replace(fetch_allow=f"127.0.0.1,{given.fetch_allow}", demo=True))
        try:
            _add_sources(site, f"http://127.0.0.1:{server.server_port}")
            _publish(site)
            yield site
        finally:
            site.database.close()
            server.shutdown()


def _add_sources(site: Site, origin: str) -> None:
    site.change_profile(ProfileChanges(operator="Garden Desk", contact="desk@example.com"))
    for name, colour, adapter in _SOURCES:
        new = NewSource(url=f"{origin}/{name}.xml", colour=colour, adapter=tuple(adapter.split()), listed=True)
        source = manage.add(site, new)
        if name != _NOT_PERMITTED:
            given = NewPermission(granted_by=f"{source.label} picture desk", evidence="Invented for the demo.")
            manage.set_permission(site, source.id, given)


def _publish(site: Site) -> None:
    about = "Notes from a small garden, and the latest from the sites we read."
    channel.change(site, ChannelChanges(title="Garden Notes", description=about, language="en"))
    for path in sorted((SAMPLES / "posts").glob("*.md")):
        posts.create(site, NewPost(**markdown_files.read(path.read_bytes()).fields))
