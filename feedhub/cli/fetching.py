"""FILE arguments that are URLs. One that is typed here is the user's own, and may be private."""

from collections.abc import Sequence

from feedhub.cli.inputs import is_url, read_file
from feedhub.errors import DocumentError
from feedhub.fetch.addresses import ANYWHERE, AddressPolicy
from feedhub.fetch.client import Client
from feedhub.fetch.urls import from_typed
from feedhub.merging.merge import Source
from feedhub.remote import locating
from feedhub.remote.upstream import Upstream
from feedhub.remote.waiting_room import WaitingRoom
from feedhub.settings import from_environment


def own_client() -> Client:
    return Client(ANYWHERE)


def list_client() -> Client:
    """Return the client for the feeds that a list names. They are a stranger's choice, so the address guard holds."""
    return Client(AddressPolicy.parse(from_environment().fetch_allow, "FEEDHUB_FETCH_ALLOW"))


def read_input(name: str) -> bytes:
    """Return the bytes of a file, or the answer from a URL."""
    return own_client().get(from_typed(name)).body if is_url(name) else read_file(name)


def read_sources(names: Sequence[str], base: str | None, encoding: str | None) -> list[Source]:
    """URLs are fetched in parallel, and a page stands for its only feed."""
    urls = {name: from_typed(name) for name in names if is_url(name)}
    checked = locating.checked_urls(list(urls.values())) if urls else []
    copies = locating.feed_copies(Upstream(own_client(), WaitingRoom(1)), checked, None)
    fetched = {url: locating.as_source(url, copy, base, encoding) for url, copy in zip(checked, copies, strict=True)}
    return [fetched[urls[name]] if name in urls else _file(name, base, encoding) for name in names]


def _file(name: str, base: str | None, encoding: str | None) -> Source:
    try:
        return Source(name, read_file(name), base, encoding=encoding)
    except DocumentError as error:
        return Source(name, error)
