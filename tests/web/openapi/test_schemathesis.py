import html
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from feedhub.web.documents import EXAMPLE_FEED, EXAMPLE_LIST
from tests.support.loopback import Reply
from tests.support.sources import BEARER, TOKEN, WITH_IMAGE, item, rss

pytestmark = pytest.mark.system

HERE = Path(__file__).parent


class Everywhere(dict):
    def get(self, path):
        return Reply(rss(item(inner=WITH_IMAGE)), headers={"Content-Type": "application/rss+xml"})


@pytest.fixture
def sealed(site, server, other_server, monkeypatch, tmp_path):
    """The address of an application for which every URL is `server`'s one feed."""
    monkeypatch.setenv("FEEDHUB_PUBLIC_FETCH_ALLOW", "127.0.0.1")
    server.routes = Everywhere()
    command, log = [sys.executable, HERE / "sealed_server.py", str(server.server_address[1])], tmp_path / "log"
    with log.open("w") as errors, subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors) as process:
        try:
            address = f"http://127.0.0.1:{int(process.stdout.readline())}"
            # No URL is invented until the seal is seen to hold.
            requests.post(f"{address}/api/sources", json={"url": other_server.origin}, headers=BEARER)
            assert (len(server.requests), other_server.requests) == (1, [])
            yield address
        finally:
            process.kill()
    assert "Blocked" not in log.read_text()
    assert "Traceback" not in log.read_text()


def test_the_api_does_what_its_description_says(sealed, tmp_path, monkeypatch):
    monkeypatch.setenv("SCHEMATHESIS_HOOKS", str(HERE / "hooks.py"))
    requests.post(f"{sealed}/api/posts", json={"title": "Roses", "categories": ["news"]}, headers=BEARER)
    program = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()"]
    options = ["--config-file", HERE / "schemathesis.toml", "--no-color"]
    run = ["run", f"{sealed}/openapi.json", "--header", f"Authorization: {BEARER['Authorization']}"]
    result = subprocess.run([*program, *options, *run], cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr
    assert re.search(r"Selected: (\d+)/\1\s+Tested: \1\b", result.stdout)


def test_every_curl_example_on_the_page_works(sealed, tmp_path):
    (tmp_path / "feed.xml").write_text(EXAMPLE_FEED)
    (tmp_path / "subscriptions.opml").write_text(EXAMPLE_LIST)
    requests.post(f"{sealed}/api/posts", json={"title": "Roses", "categories": ["news"]}, headers=BEARER)
    commands = [
        html.unescape(one) for one in re.findall("<pre.*?>(.*?)</pre>", requests.get(f"{sealed}/openapi").text, re.S)
    ]
    # What is removed goes last, and a source's permission before the source.
    commands.sort(key=lambda command: ("DELETE" in command, "DELETE" in command and "permission" not in command))
    where = {"cwd": tmp_path, "env": {"PATH": os.environ["PATH"], "TOKEN": TOKEN}, "capture_output": True}
    failed = [one for one in commands if subprocess.run(f"{one} --fail", shell=True, **where).returncode]
    assert len(commands) > 30
    assert [one.split()[3] for one in failed] == [f"{sealed}/api/token"]  # FEEDHUB_ADMIN_TOKEN fixes it here
