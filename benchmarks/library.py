"""The Python API beside feedparser and feedgen. It keeps nothing from one call to the next."""

from collections.abc import Callable, Iterator
from functools import partial

import feedhub
from benchmarks import inputs, peers
from benchmarks.measuring import Row, best_times, best_totals, speed


def real(feeds: list[bytes]) -> Iterator[Row]:
    size, targets = sum(map(len, feeds)), {"rss2": 10, "atom": 10, "rss1": 10, "json": None}
    works: list[Callable[[bytes], object]] = [
        peers.feedparser_to_feedgen,
        *(partial(feedhub.convert, to=to) for to in targets),
    ]
    peer, *ours = best_totals(feeds, *works)
    for (to, target), taken in zip(targets.items(), ours, strict=True):
        yield Row(f"Convert real feeds to {to}", "feedparser to feedgen", peer / taken, speed(size, taken), target)
    lean = partial(peers.feedparser_to_feedgen, sanitize_html=False, resolve_relative_uris=False)
    peer, taken = best_totals(feeds, lean, feedhub.convert)
    yield Row("Convert real feeds to atom", "the same, leaving HTML unread", peer / taken, speed(size, taken))
    peer, taken = best_totals(feeds, peers.feedparser_read, feedhub.validate)
    yield Row("Validate real feeds", "feedparser.parse", peer / taken, speed(size, taken), 6)


def generated() -> Iterator[Row]:
    for kind, (make, count) in inputs.KINDS.items():
        data, is_list = make(count), make is inputs.subscriptions
        for verb, ours, peer_name, peer in (
            (
                "Convert",
                partial(feedhub.convert, to="opml" if is_list else "atom"),
                "feedparser to feedgen",
                peers.feedparser_to_feedgen,
            ),
            ("Validate", feedhub.validate, "feedparser.parse", peers.feedparser_read),
        ):
            if is_list:
                peer_name, peer = "lxml, parsing and writing", peers.lxml_copy
            theirs, taken = best_times(partial(peer, data), partial(ours, data), rounds=2)
            yield Row(f"{verb}: {kind}", peer_name, theirs / taken, speed(len(data), taken))
