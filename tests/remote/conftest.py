import time

import pytest

from feedhub.web.app import create_app


@pytest.fixture
def pass_minutes(time_machine):
    time_machine.move_to(time.time())
    return lambda minutes: time_machine.shift(60 * minutes)


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setenv("FEEDHUB_PUBLIC_FETCH_ALLOW", "127.0.0.1")
    return create_app()
