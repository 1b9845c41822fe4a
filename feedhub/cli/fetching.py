"""FILE arguments that are URLs or subscription lists."""

import sys
from collections.abc import Collection, Sequence
from functools import partial

import click

from feedhub.cli.inputs import file_source, is_url, read_file
from feedhub.fetch.addresses import ANYWHERE, owner_policy
from feedhub.fetch.client import Client
from feedhub.fetch.limits import for_each_url
from feedhub.fetch.urls import from_typed
from feedhub.merging.source import Source
from feedhub.remote.discovery import feed_of_page
from feedhub.remote.sources import read_lists
from feedhub.settings import from_environment
from feedhub.syntax.discovery import kind_of
from feedhub.syntax.urls import without_credentials


def own_client() -> Client:
    """Return the client for a typed URL, which is the user's own and may be private."""
    return Client(ANYWHERE)


def list_client() -> Client:
    """Return the client for the feeds that a list names. They are a stranger's choice, so the address guard holds."""
    return Client(owner_policy(from_environment()))


def read_input(name: str) -> bytes:
    """Return the bytes of a file, or the answer from a URL."""
    return own_client().get(from_typed(name)).body if is_url(name) else read_file(name)


def read_sources(names: Sequence[str], base: str | None, encoding: str | None) -> list[Source]:
    """Read files, and fetch URLs in parallel. A page stands for its feed."""
    urls = {name: from_typed(name) for name in names if is_url(name)}
    fetched = _fetch_all(own_client(), set(urls.values()))
    sources = {
        name: fetched[url]._replace(url=base or fetched[url].url, encoding=encoding) for name, url in urls.items()
    }
    return [sources.get(name) or file_source(name, base, encoding) for name in names]


def expand_lists(sources: list[Source]) -> list[Source]:
    """Replace each subscription list by the feeds that it names."""
    sources, listed = read_lists(sources)
    fetched = _fetch_all(list_client(), listed) if listed else {}
    return [fetched[url]._replace(listed_in=listing) for url, listing in listed.items()] + sources


def _fetch_all(client: Client, urls: Collection[str]) -> dict[str, Source]:
    arriving, hidden = for_each_url(partial(_fetch, client), urls), len(urls) < 2 or not sys.stderr.isatty()
    with click.progressbar(arriving, len(urls), "Fetching feeds", hidden, show_pos=True, file=sys.stderr) as bar:
        return {url: one if isinstance(one, Source) else Source(without_credentials(url), one) for url, one in bar}


def _fetch(client: Client, url: str) -> Source:
    fetched = client.get(url)
    if kind_of(fetched.body) == "page":
        fetched = client.get(feed_of_page(fetched.body, fetched.base, fetched.charset, url))
    return Source(without_credentials(url), fetched.body, fetched.base, fetched.charset)
