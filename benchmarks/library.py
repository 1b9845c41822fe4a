"""The Python API beside other libraries. It keeps nothing from one call to the next."""

import math
import subprocess
import sys
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import partial

import feedhub
from benchmarks import inputs, peers
from benchmarks.measuring import Row, best_times, best_totals, seconds, speed

Work = Callable[[bytes], object]
_FAULTY_KINDS = (inputs.ill_formed, inputs.odd_dates, inputs.faulty)
_FIRST_CALL = """
import feedhub, sys, time
data = sys.stdin.buffer.read()
feedhub.convert(b"<rss><channel/></rss>")  # loads what any conversion needs
start = time.perf_counter()
feedhub.convert(data)
print(time.perf_counter() - start)
"""


def real(feeds: list[bytes]) -> Iterator[Row]:
    yield from _beside_feedsmith(feeds)
    size = sum(map(len, feeds))
    lean = partial(peers.feedparser_to_feedgen, sanitize_html=False, resolve_relative_uris=False)
    full, unread, taken = best_totals(feeds, peers.feedparser_to_feedgen, lean, feedhub.convert)
    yield Row("Convert real feeds to atom", "feedparser to feedgen", full / taken, speed(size, taken), 10)
    yield Row("Convert real feeds to atom", "the same, leaving HTML unread", unread / taken, speed(size, taken))
    yield from _beside_parsers(feeds)
    peer, taken = best_totals(feeds, peers.feedparser_read, feedhub.validate)
    yield Row("Validate real feeds", "feedparser.parse", peer / taken, speed(size, taken), 6)
    yield from _beyond_parsing(feeds)


def _beside_feedsmith(feeds: list[bytes]) -> Iterator[Row]:
    """feedsmith writes each feed in the format that it came in. The feeds that it refuses are left out."""
    works: dict[str, Work] = {to: partial(feedhub.convert, to=to) for to in ("rss2", "atom", "rss1", "json")}
    works["plain atom"] = partial(feedhub.convert, to="atom", plain=True)
    with peers.feedsmith() as time_feedsmith:
        feeds = [data for data in feeds if not math.isnan(time_feedsmith(data))]
        passes = [
            [[time_feedsmith(data), *(seconds(partial(work, data)) for work in works.values())] for data in feeds]
            for _ in range(5)
        ]
    by_document = [map(min, zip(*times, strict=True)) for times in zip(*passes, strict=True)]
    peer, *ours = (sum(column) for column in zip(*by_document, strict=True))
    for name, taken in zip(works, ours, strict=True):
        yield Row(f"Convert real feeds to {name}", "feedsmith", peer / taken, speed(sum(map(len, feeds)), taken), 1.5)


def _beside_parsers(feeds: list[bytes]) -> Iterator[Row]:
    """Each parser is timed on the feeds that it reads."""
    for name, parse in peers.PARSERS.items():
        readable = [data for data in feeds if peers.reads(parse, data)]
        peer, taken = best_totals(readable, parse, feedhub.parse, rounds=5)
        target = 1.3 if name == "feedparser-rs" else None
        yield Row("Parse real feeds", name, peer / taken, speed(sum(map(len, readable)), taken), target)


def _beyond_parsing(feeds: list[bytes]) -> Iterator[Row]:
    works: dict[str, Work] = {
        "parsing and typed access": _read_episodes,
        "parsing and `to_dict`": lambda data: feedhub.parse(data).to_dict(),
        "parsing and `write`": lambda data: feedhub.write(feedhub.parse(data), "atom"),
    }
    parsing, *times = best_totals(feeds, feedhub.parse, *works.values())
    for name, taken in zip(works, times, strict=True):
        yield Row(f"Time of {name}, real feeds", "parsing alone", taken / parsing, speed(sum(map(len, feeds)), taken))


def _read_episodes(data: bytes) -> object:
    entries = feedhub.parse(data).entries
    return [(entry.itunes.duration, entry.itunes.episode, entry.attachments) for entry in entries]


def generated() -> Iterator[Row]:
    for kind, (make, count) in inputs.KINDS.items():
        yield from _convert_and_validate(kind, make, make(count))
    relative, absolute = inputs.linked_articles(5000, ""), inputs.linked_articles(5000, "https://example.com")
    slow, quick = best_times(partial(feedhub.convert, relative), partial(feedhub.convert, absolute))
    work = f"Time for {len(relative) / 1e6:.0f} MB of bodies with relative links"
    yield Row(work, "absolute links", slow / quick, speed(len(relative), slow), at_most=4)
    command = [sys.executable, "-c", _FIRST_CALL]
    first = min(float(subprocess.check_output(command, input=inputs.unreadable_dates(20))) for _ in range(3))
    yield Row("Time of the first unreadable dates in a process", "0.3 s", first / 0.3, f"{first:.2f} s", at_most=1)
    peer, taken = best_times(partial(peers.feedgen_build, 2000), partial(_build, 2000))
    yield Row("Build and write 2,000 entries", "feedgen", peer / taken, f"{taken * 1000:.1f} ms")


def _convert_and_validate(kind: str, make: object, data: bytes) -> Iterator[Row]:
    pairs: dict[str, tuple[Work, str, Work]]
    if make is inputs.subscriptions:
        pairs = {
            "Convert": (partial(feedhub.convert, to="opml"), "lxml, parsing and writing", peers.lxml_copy),
            "Validate": (feedhub.validate, "lxml, parsing and writing", peers.lxml_copy),
        }
    else:
        pairs = {
            "Convert": (feedhub.convert, "feedparser to feedgen", peers.feedparser_to_feedgen),
            "Validate": (feedhub.validate, "feedparser.parse", peers.feedparser_read),
        }
    for verb, (ours, peer_name, peer) in pairs.items():
        theirs, taken = best_times(partial(peer, data), partial(ours, data), rounds=2)
        target = 5 if verb == "Convert" and make in _FAULTY_KINDS else None
        yield Row(f"{verb}: {kind}", peer_name, theirs / taken, speed(len(data), taken), target)


def _build(count: int) -> bytes:
    feed = feedhub.Feed(title="Garden Notes", url="https://example.com/", description="Notes")
    for number in range(count):
        address, published = f"https://example.com/{number}", datetime(2024, 7, 9, tzinfo=UTC)
        feed.entries.append(feedhub.Entry(id=address, title="Hello", url=address, published=published, summary="Words"))
    return feedhub.write(feed, "rss2", plain=True).body
