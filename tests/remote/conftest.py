import pytest

from feedhub.web.app import create_app


class Clock:
    now = 0.0

    def __call__(self):
        return self.now

    def advance(self, minutes):
        self.now += 60 * minutes


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def app(monkeypatch, clock):
    monkeypatch.setenv("FEEDHUB_PUBLIC_FETCH_ALLOW", "127.0.0.1")
    app = create_app()
    return app
