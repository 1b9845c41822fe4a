import os

import pytest
from hypothesis import settings

from feedhub.site import Site
from feedhub.web.app import create_app
from tests.support.browser import browser, origin, page, visitor  # noqa: F401
from tests.support.databases import either_database, postgresql  # noqa: F401
from tests.support.loopback import Server
from tests.support.sources import TOKEN

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(monkeypatch, tmp_path):
    """No test sees the settings or the data of whoever runs it."""
    for name in [name for name in os.environ if name.startswith("FEEDHUB_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("FEEDHUB_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def site(data_dir, monkeypatch):
    monkeypatch.setenv("FEEDHUB_FETCH_ALLOW", "127.0.0.1")
    monkeypatch.setenv("FEEDHUB_ADMIN_TOKEN", TOKEN)
    site = Site()
    yield site
    site.database.close()


@pytest.fixture
def app(site):
    return create_app(site)


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def server():
    with Server() as server:
        yield server


@pytest.fixture
def other_server():
    with Server() as server:
        yield server
