"""One client's slow uploads leave the site to others: on `feedhub serve`, and on gunicorn behind nginx."""

import re
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.support.deployments import deployed
from tests.support.loopback import wait_until
from tests.support.sources import rss

pytestmark = pytest.mark.system
MANUAL = (Path(__file__).parents[2] / "docs" / "deployment.md").read_text(encoding="utf-8")


@contextmanager
def nginx(upstream_port, folder):
    """The manual's configuration, with only its ports changed. Gives the port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = re.search(r"```nginx\n(.*?)```", MANUAL, re.S)[1]
    site = site.replace("listen 80;", f"listen 127.0.0.1:{port};").replace(":8000", f":{upstream_port}")
    paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = "daemon off; master_process off; pid nginx.pid; events { worker_connections 1024; }"
    (folder / "nginx.conf").write_text(f"user root; {main} http {{ access_log off; {paths} {site} }}")
    with subprocess.Popen(["nginx", "-p", folder, "-e", folder / "error.log", "-c", "nginx.conf"]) as process:
        try:
            wait_until((folder / "nginx.pid").exists)
            yield port
        finally:
            process.terminate()


@contextmanager
def dripping(port, count):
    with ExitStack() as stack:
        for _ in range(count):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", port), 20, ("127.0.0.2", 0)))
            with suppress(ConnectionError):
                connection.sendall(b"POST /convert?to=atom HTTP/1.1\r\nHost: a\r\nContent-Length: 99999\r\n\r\n<rss")
        yield


def ask(port, path, body=None, source="127.0.0.3"):
    connection = HTTPConnection("127.0.0.1", port, timeout=20, source_address=(source, 0))
    connection.request("POST" if body else "GET", path, body, {"X-Forwarded-For": "192.0.2.1"})
    with connection.getresponse() as answer:
        return answer.status, answer.read()


def port_of(call):
    return urlsplit(call("GET", "/healthz").url).port


def test_feedhub_serve_outlasts_dripping_uploads(site):
    with deployed("waitress") as (_, call, _), dripping(port := port_of(call), 700):
        for source in ("127.0.0.3", "127.0.0.2"):
            assert ask(port, "/feed.xml", source=source)[0] == 200
            assert ask(port, "/convert?to=atom", rss(), source)[0] == 200


def test_gunicorn_behind_the_manuals_nginx_outlasts_dripping_uploads(site, tmp_path, monkeypatch):
    monkeypatch.setenv("FEEDHUB_TRUSTED_PROXIES", "127.0.0.1")
    with deployed("gunicorn") as (_, call, log), nginx(port_of(call), tmp_path) as port, dripping(port, 512):
        status, feed = ask(port, "/feed.xml")
        assert (status, f"http://127.0.0.1:{port}/feed.xml".encode() in feed) == (200, True)
        assert ask(port, "/convert?to=atom", rss() + b" " * 5_000_000)[0] == 200
        wait_until(lambda: "127.0.0.3 POST /convert 200" in log())
