"""Merging the feeds of a subscription list, beside a script that uses threads, feedparser and feedgen."""

import io
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, build_opener

import feedparser
from click.testing import CliRunner
from feedgen.feed import FeedGenerator

from benchmarks.measuring import Row, best_times
from benchmarks.publishers import ENTRIES, HOSTS
from benchmarks.servers import running
from feedhub.cli import main
from feedhub.fetch.limits import AT_ONCE

_FEEDS = 300


def merging_a_list() -> Iterator[Row]:
    with running(sys.executable, "-m", "benchmarks.publishers") as port, TemporaryDirectory() as folder:
        urls = [f"http://{HOSTS[number % len(HOSTS)]}:{port}/blogs/{number}" for number in range(_FEEDS)]
        outlines = "".join(f'<outline text="Blog" xmlUrl="{url}"/>' for url in urls)
        path = Path(folder, "list.opml")
        path.write_text(f"<opml><body>{outlines}</body></opml>")
        theirs, ours = best_times(lambda: _check(_by_script(urls)), lambda: _check(_by_feedhub(path)))
    peer = f"feedparser and feedgen, {AT_ONCE} threads"
    yield Row(f"Fetch and merge a list of {_FEEDS} feeds", peer, theirs / ours, f"{ours:.1f} s", 2)


def _by_feedhub(path: Path) -> bytes:
    environment = {"FEEDHUB_FETCH_ALLOW": "127.0.0.0/8"}
    return CliRunner().invoke(main, ["convert", os.fspath(path), "--to", "atom"], env=environment).stdout_bytes


def _by_script(urls: list[str]) -> bytes:
    opener, merged = build_opener(ProxyHandler({})), FeedGenerator()
    merged.id("urn:example:merged")
    merged.title("Merged")

    def entries(url: str) -> Any:
        with opener.open(url) as response:
            return feedparser.parse(io.BytesIO(response.read())).entries

    with ThreadPoolExecutor(AT_ONCE) as threads:
        found = {entry.link: entry for feed in threads.map(entries, urls) for entry in feed}
    for entry in sorted(found.values(), key=lambda entry: entry.published_parsed, reverse=True):
        item = merged.add_entry(order="append")
        item.id(entry.link)
        item.title(entry.title)
        item.link(href=entry.link)
        item.published(entry.published)
        item.summary(entry.summary)
    return bytes(merged.atom_str())


def _check(merged: bytes) -> None:
    if (count := merged.count(b"</entry>")) != _FEEDS * ENTRIES:
        raise RuntimeError(f"The merge has {count} entries, not {_FEEDS * ENTRIES}.")
