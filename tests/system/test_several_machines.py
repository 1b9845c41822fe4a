import subprocess
from contextlib import ExitStack

import pytest

from tests.support.deployments import deployed
from tests.support.loopback import wait_until
from tests.support.processes import running
from tests.support.sources import BEARER, TOKEN, opml, rss


@pytest.fixture
def shared_servers(postgresql, data_dir, tmp_path_factory, monkeypatch):
    socket = tmp_path_factory.mktemp("redis") / "socket"
    monkeypatch.setenv("FEEDHUB_DATABASE_URL", postgresql("several_machines"))
    monkeypatch.setenv("FEEDHUB_REDIS_URL", f"redis+unix://{socket}")
    with subprocess.Popen(["redis-server", "--port", "0", "--unixsocket", socket, "--save", ""]) as process:
        wait_until(socket.exists)
        yield
        process.terminate()


@pytest.mark.system
def test_two_servers_and_two_workers_are_one_site(shared_servers, site, server):
    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(running("worker"))
        first, second = (stack.enter_context(deployed("gunicorn"))[1] for _ in range(2))

        form = first("GET", "/admin/sign-in")
        fields = {"token": TOKEN, "csrf_token": form.text.split('name="csrf_token" value="')[1].split('"')[0]}
        signed_in = second("POST", "/admin/sign-in", data=fields, cookies=form.cookies, allow_redirects=False)
        assert first("GET", "/admin", cookies=signed_in.cookies, allow_redirects=False).status_code == 200

        assert "Beans" not in second("GET", "/feed.xml").text
        first("POST", "/api/posts", json={"title": "Beans"}, headers=BEARER)
        assert "Beans" in second("GET", "/feed.xml").text

        first(
            "POST", "/api/sources/import", data=opml(*(server.serve(f"/{n}", rss()) for n in range(8))), headers=BEARER
        )
        wait_until(lambda: all(one["card"] for one in second("GET", "/api/sources", headers=BEARER).json()), 60)
        assert len(server.requests) == 8

        guesses = [call("GET", "/api/site", headers={"Authorization": "Bearer no"}) for call in [first, second] * 6]
        assert [guess.status_code for guess in guesses] == [401] * 10 + [429] * 2
