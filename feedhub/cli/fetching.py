"""FILE arguments that are URLs or subscription lists."""

import sys
from collections.abc import Sequence

import click

from feedhub.cli.inputs import file_source, is_url, read_file
from feedhub.errors import FeedhubError
from feedhub.fetch.addresses import ANYWHERE, AddressPolicy
from feedhub.fetch.cache import FeedCache
from feedhub.fetch.client import Client
from feedhub.fetch.limits import for_each_url
from feedhub.fetch.urls import from_typed
from feedhub.merging.source import Source
from feedhub.remote.copies import Copy
from feedhub.remote.fetcher import Caller, Fetcher
from feedhub.remote.sources import as_source, feed_copies, read_lists
from feedhub.settings import from_environment


def own_client() -> Client:
    """Return the client for a typed URL, which is the user's own and may be private."""
    return Client(ANYWHERE)


def list_client() -> Client:
    """Return the client for the feeds that a list names. They are a stranger's choice, so the address guard holds."""
    return Client(AddressPolicy.parse(from_environment().fetch_allow, "FEEDHUB_FETCH_ALLOW"))


def read_input(name: str) -> bytes:
    """Return the bytes of a file, or the answer from a URL."""
    return own_client().get(from_typed(name)).body if is_url(name) else read_file(name)


def read_sources(names: Sequence[str], base: str | None, encoding: str | None) -> list[Source]:
    """Read files, and fetch URLs in parallel. A page stands for its feed."""
    urls = {name: from_typed(name) for name in names if is_url(name)}
    copies = _fetch(own_client(), list(urls.values()))
    return [
        as_source(urls[name], copies[urls[name]], base, encoding) if name in urls else file_source(name, base, encoding)
        for name in names
    ]


def expand_lists(sources: list[Source]) -> list[Source]:
    """Replace each subscription list by the feeds that it names."""
    sources, listed = read_lists(sources, Caller())
    copies = _fetch(list_client(), list(listed)) if listed else {}
    return sources + [as_source(url, copies[url], listed_in=listing) for url, listing in listed.items()]


def _fetch(client: Client, urls: list[str]) -> dict[str, Copy]:
    fetcher = Fetcher(client, FeedCache(max_bytes=0))
    arriving = for_each_url(lambda url: dict(feed_copies(fetcher, {url: url}, Caller(url)))[url], urls)
    hidden = len(urls) < 2 or not sys.stderr.isatty()
    with click.progressbar(arriving, len(urls), "Fetching feeds", hidden, show_pos=True, file=sys.stderr) as bar:
        return {url: Copy(error=one) if isinstance(one, FeedhubError) else one for url, one in bar}
