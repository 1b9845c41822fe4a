"""The loopback servers that the benchmarks start, each in a process of its own."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

FEEDHUB = str(Path(sys.executable).with_name("feedhub"))


def environment_for(data_dir: str) -> dict[str, str]:
    """None of the settings of whoever runs this."""
    outside = {name: value for name, value in os.environ.items() if not name.startswith("FEEDHUB_")}
    allowed = dict.fromkeys(("FEEDHUB_FETCH_ALLOW", "FEEDHUB_PUBLIC_FETCH_ALLOW"), "127.0.0.0/8")
    return outside | allowed | {"FEEDHUB_DATA_DIR": data_dir}


@contextmanager
def running(*command: str, environment: dict[str, str] | None = None) -> Iterator[int]:
    """Runs `command` with a free port as its last argument, and gives the port once it accepts connections."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
    quiet = subprocess.DEVNULL
    with subprocess.Popen([*command, str(port)], env=environment, stdout=quiet, stderr=quiet) as process:
        try:
            while process.poll() is None and not _accepts(port):
                time.sleep(0.05)
            yield port
        finally:
            process.kill()


def _accepts(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def ask(connection: HTTPConnection, path: str, body: bytes | None = None) -> tuple[bytes, str]:
    """The body and ETag of a 200."""
    connection.request("GET" if body is None else "POST", path, body)
    response = connection.getresponse()
    answer = response.read()
    if response.status != 200:
        raise RuntimeError(f"{path} answered {response.status}: {answer[:200]!r}")
    return answer, response.headers.get("ETag", "")
