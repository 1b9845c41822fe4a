"""The site's own feeds: a podcast's whole feed, and many posts out and back."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import Row, best_times
from benchmarks.peers import feedparser_to_feedgen
from feedhub.publishing import feeds, importing
from feedhub.publishing.addresses import FeedName
from feedhub.settings import Settings
from feedhub.site import Site
from feedhub.syntax.namespaces import URIS

_NOTES = "Browns, greens and air make a heap – that’s all it takes. "
_MANY = 50_000
# Not getrusage, whose peak in a child starts from its parent's.
_COMMAND_THEN_STATUS = (
    "from feedhub.cli import main; main(standalone_mode=False); print(open('/proc/self/status').read())"
)


def _show(episodes: int, paragraphs: int = 1) -> Iterator[str]:
    declarations = " ".join(f'xmlns:{prefix}="{URIS[prefix]}"' for prefix in ("itunes", "media"))
    yield f'<rss version="2.0" {declarations}><channel><title>Shed</title><link>https://example.com/</link>'
    yield '<description>Jobs</description><itunes:category text="Leisure"/>'
    for number in range(episodes, 0, -1):
        audio, date = f"https://example.com/{number}.mp3", datetime(2000, 1, 1, tzinfo=UTC) + timedelta(hours=number)
        yield (
            f"<item><title>Job {number}</title><guid>https://example.com/{number}</guid>"
            f"<pubDate>{format_datetime(date)}</pubDate><itunes:summary>{_NOTES * 4}</itunes:summary>"
            f"<description><![CDATA[{f'<p>{_NOTES * 8}</p>' * paragraphs}]]></description>"
            f'<enclosure url="{audio}" length="1000" type="audio/mpeg"/><media:content url="{audio}"/>'
            f"<itunes:duration>1200</itunes:duration><itunes:episode>{number}</itunes:episode></item>"
        )
    yield "</channel></rss>"


def podcast() -> Iterator[Row]:
    """Time a show's feed from the database to its bytes, which happens once after each change."""
    for episodes in (70, 700, 7000):
        yield _podcast_row(episodes)


def _podcast_row(episodes: int) -> Row:
    data, name = "".join(_show(episodes)).encode(), FeedName()
    with TemporaryDirectory() as folder, closing((site := Site(Settings(folder))).database):
        importing.import_feed(site, data, importing.ImportOptions())
        ours, theirs = best_times(
            lambda: feeds.write(feeds.site_feed(site, name, "https://example.com"), name),
            lambda: feedparser_to_feedgen(data),
        )
    work = f"Build the feed of {episodes:,} stored episodes"
    return Row(work, "feedparser to feedgen, from its file", theirs / ours, f"{ours * 1000:,.0f} ms")


def out_and_back() -> Iterator[Row]:
    """Measure the peak memory of exporting many posts, and of importing that export on a new site."""
    with TemporaryDirectory() as folder:
        source, export = Path(folder, "source.rss"), Path(folder, "export.atom")
        with source.open("w", encoding="utf-8") as file:
            file.writelines(_show(_MANY, paragraphs=5))
        _peak_bytes(f"{folder}/first", "import", str(source))
        peaks = {
            "Export": _peak_bytes(f"{folder}/first", "export", "-o", str(export)),
            "Import": _peak_bytes(f"{folder}/second", "import", str(export)),
        }
        for work, peak in peaks.items():
            label = f"{work} {_MANY:,} posts ({export.stat().st_size / 1e6:.0f} MB), peak memory"
            yield Row(label, "1 GiB", peak / 2**30, f"{peak / 2**20:.0f} MiB", at_most=1)


def _peak_bytes(data_dir: str, *arguments: str) -> int:
    """Run `feedhub posts` on a site of its own, and return its peak resident memory, as Linux counts it."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("FEEDHUB_")}
    environment["FEEDHUB_DATA_DIR"] = data_dir
    command = [sys.executable, "-c", _COMMAND_THEN_STATUS, "posts", *arguments]
    status = subprocess.run(command, env=environment, check=True, capture_output=True, text=True).stdout
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024
