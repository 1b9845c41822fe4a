"""`feedhub serve` beside our own library, and under wrk beside a bare Flask view."""

import re
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import feedhub
from benchmarks import inputs
from benchmarks.measuring import Row, best_times, best_totals, speed
from benchmarks.servers import FEEDHUB, ask, environment_for, running

_ROUNDS = 5
_CLIENTS = 8


@contextmanager
def site(posts: int = 0, *source_urls: str) -> Iterator[int]:
    with TemporaryDirectory() as folder:
        environment = environment_for(folder)
        run = partial(subprocess.run, env=environment, capture_output=True, check=True)
        if posts:
            run([FEEDHUB, "posts", "import", "-"], input=inputs.headlines(posts))
        for url in source_urls:
            run([FEEDHUB, "sources", "add", url])
        with running(FEEDHUB, "serve", "--port", environment=environment) as port:
            yield port


def posting_real(feeds: list[bytes]) -> Iterator[Row]:
    yield from _posting({"real feeds": (feeds, 0.5)})
    with site() as port, ThreadPoolExecutor(_CLIENTS) as clients:
        own = threading.local()

        def post(feed: bytes) -> None:
            own.connection = getattr(own, "connection", None) or HTTPConnection("127.0.0.1", port)
            ask(own.connection, "/convert?to=atom", feed)

        works = (lambda: [feedhub.convert(feed) for feed in feeds]), (lambda: list(clients.map(post, feeds)))
        library, taken = best_times(*works, rounds=2 * _ROUNDS)
    work = f"`POST /convert?to=atom`, real feeds, {_CLIENTS} clients"
    yield Row(work, "our library, on one core", library / taken, speed(sum(map(len, feeds)), taken), 1)


def posting_generated() -> Iterator[Row]:
    kinds = {kind: inputs.KINDS[kind] for kind in ("2 KB feed", "25 MB feed")}
    return _posting({kind: ([make(count)], None) for kind, (make, count) in kinds.items()})


def _posting(kinds: dict[str, tuple[list[bytes], float | None]]) -> Iterator[Row]:
    calls: dict[str, Callable[[bytes], object]] = {"/convert?to=atom": feedhub.convert, "/validate": feedhub.validate}
    with site() as port:
        connection = HTTPConnection("127.0.0.1", port)
        for kind, (documents, target) in kinds.items():
            for path, call in calls.items():
                library, taken = best_totals(documents, call, partial(ask, connection, path), rounds=_ROUNDS)
                detail = speed(sum(map(len, documents)), taken)
                yield Row(f"`POST {path}`, {kind}", "our library", library / taken, detail, target)


def serving() -> Iterator[Row]:
    with running(sys.executable, "-m", "benchmarks.publishers") as publishers:
        urls = [f"http://127.0.0.1:{publishers}/{number}" for number in range(8)]
        with site(50) as few, site(0, *urls) as grid:
            yield _beside_bare_view("`GET /feed.xml`, 50 posts", few, "/feed.xml", 0.5)
            yield _beside_bare_view("`GET /feed.xml`, 304", few, "/feed.xml", 0.5, status=304)
            yield _beside_bare_view("`GET /convert?url=`, cached", few, f"/convert?to=atom&url={urls[0]}", 0.5)
            yield _beside_bare_view("`GET /`, 8 cards", grid, "/", 0.4)
            with site(50_000) as many:
                yield from _beside_few_posts(few, many)


def _beside_bare_view(work: str, port: int, path: str, target: float, status: int = 200) -> Row:
    body, tag = ask(HTTPConnection("127.0.0.1", port), path)
    headers = ["-H", f"If-None-Match: {tag}"] if status == 304 else []
    with TemporaryDirectory() as folder:
        Path(folder, "body").write_bytes(body)
        with running(sys.executable, "-m", "benchmarks.bare_view", f"{folder}/body") as bare:
            rates = [(_rate(port, path, *headers), _rate(bare, f"/{status}", *headers)) for _ in range(_ROUNDS)]
    detail = f"{median(ours for ours, _ in rates):,.0f} requests/s"
    return Row(work, "a bare Flask view", median(ours / theirs for ours, theirs in rates), detail, target)


def _beside_few_posts(few: int, many: int) -> Iterator[Row]:
    ratio = median(_rate(few, "/feed.xml") / _rate(many, "/feed.xml") for _ in range(_ROUNDS))
    yield Row("Time of `GET /feed.xml`, 50,000 posts", "50 posts", ratio, "under wrk", at_most=1.5)
    numbers = iter(range(10**9))

    def render(port: int) -> None:
        # Until a site has a public address, each host name has a feed of its own.
        connection = HTTPConnection("127.0.0.1", port)
        connection.request("GET", "/feed.xml", headers={"Host": f"{next(numbers)}.example.com"})
        connection.getresponse().read()

    base, taken = best_times(partial(render, few), partial(render, many))
    yield Row("The same, rendered afresh", "50 posts", taken / base, f"{taken * 1000:.1f} ms", at_most=1.5)


def _rate(port: int, path: str, *options: str) -> float:
    report = subprocess.check_output(
        ["wrk", "-t1", "-c8", "-d2s", *options, f"http://127.0.0.1:{port}{path}"], text=True
    )
    rate = re.search(r"Requests/sec:\s*([\d.]+)", report)
    if rate is None or "Non-2xx" in report:
        raise RuntimeError(report)
    return float(rate[1])
