"""Fifty loopback hosts whose feeds answer after 100 ms, changed each time: `python -m benchmarks.publishers PORT`."""

import asyncio
import sys
from itertools import count

from benchmarks import inputs

HOSTS = [f"127.0.0.{number}" for number in range(1, 51)]
ENTRIES = 20

_LATENCY_SECONDS = 0.1
_FEED = inputs.headlines(ENTRIES)
_EDITIONS = count()


async def _answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    if request := await reader.read(65536):
        await asyncio.sleep(_LATENCY_SECONDS)
        edition = next(_EDITIONS)
        body = _FEED.replace(b"entry-0<", b"entry-0-%d<" % edition).replace(b".com/0<", b".com/0-%d<" % edition)
        if b" /blogs/" in request:  # these share no article
            body = _FEED.replace(b"example.com/", b"example.com%b/" % request.split()[1])
        head = f'HTTP/1.1 200 OK\r\nContent-Type: application/rss+xml\r\nETag: "{edition}"\r\nConnection: close\r\n'
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
    writer.close()


async def _serve(port: int) -> None:
    await (await asyncio.start_server(_answer, HOSTS, port)).serve_forever()


if __name__ == "__main__":
    asyncio.run(_serve(int(sys.argv[1])))
