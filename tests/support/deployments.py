"""Web servers as they are deployed, under a memory cap."""

import re
import resource
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

import requests

from tests.support.loopback import wait_until

_COMMANDS = {
    "waitress": ["-c", "from feedhub.cli import main; main()", "serve", "--port", "0"],
    "gunicorn": ["-m", "gunicorn", "--threads=16", "--bind=127.0.0.1:0", "--no-control-socket", "feedhub.web.wsgi:app"],
}
SERVERS = list(_COMMANDS)


@contextmanager
def deployed(server):
    """The process, a function that sends it a request, and one that reads its log."""

    def call(method, path, **options):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, origin + path, timeout=120, **options)

    with (
        NamedTemporaryFile("a") as log,
        subprocess.Popen([sys.executable, *_COMMANDS[server]], stdout=log, stderr=log) as process,
    ):
        try:
            resource.prlimit(process.pid, resource.RLIMIT_AS, (2**30, 2**30))
            read_log = Path(log.name).read_text
            origin = wait_until(lambda: re.search(r"(?:is at|Listening at:) (http://[\d.:]+)", read_log()), 60)[1]
            yield process, call, read_log
        finally:
            process.terminate()
