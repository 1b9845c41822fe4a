"""Refreshing many changed sources, beside the `reader` package with as many workers."""

import os
import sys
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from benchmarks.measuring import Row, seconds
from benchmarks.publishers import HOSTS
from benchmarks.servers import running
from feedhub.settings import Settings
from feedhub.site import Site
from feedhub.sources.lists import import_list
from feedhub.sources.refresh import WORKERS, refresh

_SOURCES = 1000


def refreshing() -> Iterator[Row]:
    with running(sys.executable, "-m", "benchmarks.publishers") as port, TemporaryDirectory() as folder:
        urls = [f"http://{HOSTS[number % len(HOSTS)]}:{port}/{number}" for number in range(_SOURCES)]
        theirs, ours = _reader(folder, urls), _feedhub(folder, urls)
    yield Row(
        f"Refresh {_SOURCES:,} changed sources", f"`reader`, {WORKERS} workers", theirs / ours, f"{ours:.1f} s", 2
    )


def _feedhub(folder: str, urls: list[str]) -> float:
    site = Site(Settings(folder, fetch_allow="127.0.0.0/8"))
    outlines = "".join(f'<outline xmlUrl="{url}"/>' for url in urls)
    import_list(site, f"<opml><body>{outlines}</body></opml>".encode())

    def run() -> None:
        _check([outcome.status == "updated" for outcome in refresh(site, force=True)])

    run()  # each side is timed on its second refresh, when it has the old entries stored
    return seconds(run)


def _reader(folder: str, urls: list[str]) -> float:
    os.environ |= {"READER_NO_VENDORED_FEEDPARSER": "1", "no_proxy": "*"}  # its own copy lacks a dependency
    from reader import make_reader

    with make_reader(f"{folder}/reader.sqlite") as reader:
        for url in urls:
            reader.add_feed(url)

        def run() -> None:
            results = reader.update_feeds_iter(workers=WORKERS, scheduled=False)
            _check([bool(result.updated_feed and result.updated_feed.new) for result in results])

        run()
        return seconds(run)


def _check(updated: list[bool]) -> None:
    if sum(updated) != _SOURCES:
        raise RuntimeError(f"Only {sum(updated)} of {_SOURCES} sources were updated.")
