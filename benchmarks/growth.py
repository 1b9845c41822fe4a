"""How time and memory grow with the input."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import feedhub
from benchmarks import inputs, peers
from benchmarks.measuring import Row, best_times

_FEW = 1000
_PEAK = """
import feedhub, pathlib, sys
data = pathlib.Path(sys.argv[1]).read_bytes()
feedhub.validate(data) if sys.argv[2] == "validate" else feedhub.convert(data, sys.argv[2])
print(pathlib.Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
"""
_ON_FEEDS: dict[str, Callable[[bytes], object]] = {
    **{f"convert to {to}": partial(feedhub.convert, to=to) for to in ("rss2", "atom", "rss1", "json")},
    "merge and filter": lambda data: feedhub.merge([data, data], exclude="no such words"),
    "validate": feedhub.validate,
}
_ON_LISTS: dict[str, Callable[[bytes], object]] = {
    "convert": partial(feedhub.convert, to="opml"),
    "validate": feedhub.validate,
}


def time_growth() -> Iterator[Row]:
    for make in dict.fromkeys(make for make, _ in inputs.KINDS.values()):
        count = _FEW // 2 if make is inputs.articles else _FEW
        few, many = make(count), make(10 * count)
        works = _ON_LISTS if make is inputs.subscriptions else _ON_FEEDS
        ratios = {name: _growth(work, few, many) for name, work in works.items()}
        worst = max(ratios, key=lambda name: ratios[name])
        # Past the processor's cache, even linear work slows down.
        control = "" if make is inputs.ill_formed else f"; lxml alone, {_growth(peers.lxml_copy, few, many):.1f}×"
        work_name = f"Time for {10 * count:,} entries: {make.__name__.replace('_', ' ')}"
        yield Row(work_name, f"{count:,} entries", ratios[worst], f"the worst, {worst}{control}", at_most=12)
    few, many = inputs.rdf_headlines(4 * _FEW), inputs.rdf_headlines(32 * _FEW)
    ratio = _growth(feedhub.convert, few, many, 8)
    control = f"lxml alone, {_growth(peers.lxml_copy, few, many, 8):.1f}×"
    yield Row(f"Time for {32 * _FEW:,} entries from RSS 1.0", f"{4 * _FEW:,} entries", ratio, control, at_most=10)


def _growth(work: Callable[[bytes], object], few: bytes, many: bytes, factor: int = 10) -> float:
    """Return how many times longer `many` takes. The short run is repeated, so that both meet the same noise."""
    short, long = best_times(partial(_repeat, factor, work, few), partial(work, many))
    return factor * long / short


def _repeat(times: int, work: Callable[[bytes], object], data: bytes) -> None:
    for _ in range(times):
        work(data)


def memory() -> Iterator[Row]:
    make, count = inputs.KINDS["25 MB feed"]
    with TemporaryDirectory() as folder:
        path = Path(folder, "feed.xml")
        size = path.write_bytes(make(count))
        for work in ("rss2", "atom", "rss1", "json", "validate"):
            peak = 1024 * int(subprocess.check_output([sys.executable, "-c", _PEAK, path, work]))
            yield Row(f"Peak memory, 25 MB feed: {work}", "its size", peak / size, f"{peak / 1e6:.0f} MB", at_most=20)
