"""How long other clients wait while one address floods `feedhub serve`. The addresses are all loopback, as on Linux."""

import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from benchmarks import inputs
from benchmarks.measuring import Row, seconds
from benchmarks.over_http import site
from benchmarks.servers import ask

_FLOODER, _VISITOR, _SUBSCRIBER = "127.0.0.2", "127.0.0.3", "127.0.0.4"
_SECONDS = 6

_Request = tuple[str, str, bytes | None]  # the client's address, the path and the body


def floods() -> Iterator[Row]:
    with TemporaryDirectory() as folder, _publishing(folder) as origin:

        def by_url(route: str, name: str, document: bytes, **query: str) -> str:
            Path(folder, name).write_bytes(document)
            return f"{route}?{urlencode({'url': f'{origin}/{name}', 'to': 'atom', **query})}"

        dates = _feed("".join(f"<item><pubDate>3 Ntulikazi {1401 + n}</pubDate></item>" for n in range(600)))
        divs = by_url(
            "/preview", "divs", _feed(f"<item><description><![CDATA[{'<div>' * 200_000}]]></description></item>")
        )
        phrases = ",".join("a" * length for length in range(1, 51))
        letters = by_url("/convert", "a", _feed(f"<item><title>{'a' * 9_000_000}</title></item>"), include=phrases)
        make, count = inputs.KINDS["25 MB feed"]
        upload = (_FLOODER, "/convert?to=rss1", make(count))
        subscriber = (_SUBSCRIBER, by_url("/convert", "podcast", inputs.podcast(2000)), None)
        cases: dict[str, list[_Request]] = {
            "16 feeds of 600 odd dates": [(_FLOODER, "/convert?to=atom", dates)] * 16,
            "16 previews of 200,000 `<div>`s": [(_FLOODER, f"{divs}&title=NUMBER", None)] * 16,
            "16 filters of 50 phrases over 9 MB": [(_FLOODER, f"{letters}&title=NUMBER", None)] * 16,
            "3 uploads of 25 MB, and 20 subscribers": [upload] * 3 + [subscriber] * 20,
            "16 uploads of 25 MB": [upload] * 16,
        }
        for name, requests in cases.items():
            yield from _waits(name, partial(_repeating, requests))
        yield from _waits("512 dripping uploads", _dripping)


def _waits(name: str, flood: Callable[[int], AbstractContextManager[None]]) -> Iterator[Row]:
    probes = {
        "`GET /feed.xml`": ("/feed.xml", None, 1),
        "a small conversion": ("/convert?to=atom", inputs.headlines(4), 2),
    }
    with site(50) as port:
        times: dict[str, list[float]] = {probe: [] for probe in probes}
        _send(port, _VISITOR, "/convert?to=atom", inputs.headlines(4))
        with flood(port):
            end = time.monotonic() + _SECONDS
            while time.monotonic() < end:
                for probe, (path, body, _) in probes.items():
                    times[probe].append(seconds(partial(_send, port, _VISITOR, path, body)))
                time.sleep(0.1)
    for probe, (_, _, limit) in probes.items():
        worst = max(times[probe])
        yield Row(f"Longest time of {probe}, during {name}", f"{limit} s", worst / limit, f"{worst:.2f} s", at_most=1)


def _send(port: int, source: str, path: str, body: bytes | None) -> None:
    with closing(HTTPConnection("127.0.0.1", port, timeout=120, source_address=(source, 0))) as connection:
        ask(connection, path, body)


@contextmanager
def _repeating(requests: list[_Request], port: int) -> Iterator[None]:
    """Send each request again and again. NUMBER in a path changes every time, so that no cache has the answer."""
    stop, numbers = threading.Event(), iter(range(10**9))

    def repeat(source: str, path: str, body: bytes | None) -> None:
        with suppress(OSError, HTTPException):  # the server is stopped at the end
            while not stop.is_set():
                _send(port, source, path.replace("NUMBER", str(next(numbers))), body)

    for request in requests:
        threading.Thread(target=repeat, args=request, daemon=True).start()
    yield
    stop.set()


@contextmanager
def _dripping(port: int) -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(512):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", port), 20, (_FLOODER, 0)))
            connection.sendall(b"POST /convert?to=atom HTTP/1.1\r\nHost: a\r\nContent-Length: 99999\r\n\r\n<rss")
        yield


@contextmanager
def _publishing(folder: str) -> Iterator[str]:
    quiet = type("Quiet", (SimpleHTTPRequestHandler,), {"log_message": lambda *_: None})
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def _feed(items: str) -> bytes:
    return f'<rss version="2.0"><channel><title>Flood</title>{items}</channel></rss>'.encode()
