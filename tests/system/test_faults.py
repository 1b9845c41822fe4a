import resource

import pytest

from tests.support.deployments import deployed
from tests.support.loopback import wait_until
from tests.support.sources import BEARER, rss

pytestmark = pytest.mark.system
POST = {"json": {"title": "Beans", "body": "soil " * 20_000}, "headers": BEARER}


def test_a_full_disk_is_reported_and_a_kill_loses_no_acknowledged_post(site, data_dir):
    with deployed("waitress") as (process, call, _):
        size = (data_dir / "feedhub.sqlite3").stat().st_size
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
        assert call("POST", "/api/posts", **POST).json()["code"] == "database-unavailable"
        assert call("GET", "/healthz").status_code == 503
        assert call("POST", "/convert?to=atom", data=rss()).status_code == 200
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        wait_until(lambda: call("GET", "/healthz").status_code == 200)
        assert call("POST", "/api/posts", **POST).status_code == 201
        process.kill()
    with deployed("waitress") as (_, call, _):
        assert call("GET", "/feed.xml").text.count("<item>") == 1
