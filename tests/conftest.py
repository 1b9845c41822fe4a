import os

import pytest
from hypothesis import settings

from feedhub.web.app import create_app
from tests.support.loopback import Server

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
def app(data_dir):
    return create_app()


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
