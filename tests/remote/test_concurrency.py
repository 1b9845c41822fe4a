"""Feeds by URL on a real server."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests

from feedhub.remote import waiting_room
from feedhub.remote.errors import Busy
from tests.support.articles import article, feed_of, serving
from tests.support.loopback import wait_until


def get(url, /, **parameters):
    with requests.Session() as session:
        session.trust_env = False
        return session.get(url, params=parameters, timeout=20)


def test_200_requests_at_once_cost_one_upstream_request_and_block_no_page(app, server):
    released = []
    url = server.route("/feed", lambda request: wait_until(lambda: released) and server.routes["/real"])
    server.serve("/real", feed_of(article("a")))
    with serving(app) as origin, ThreadPoolExecutor(200) as pool:
        answers = [pool.submit(get, f"{origin}/convert", url=url, to="atom") for _ in range(200)]
        wait_until(lambda: app.extensions["relay"].upstream.room._taken == 200)
        assert get(f"{origin}/").status_code == 200
        released.append(True)
        assert {answer.result().status_code for answer in answers} == {200}
    assert len(server.requests) == 1


def test_a_full_waiting_room_refuses_once_nothing_moves(monkeypatch):
    monkeypatch.setattr(waiting_room, "_PATIENCE_SECONDS", 0.05)
    room = waiting_room.WaitingRoom(1)
    with room.seat(), pytest.raises(Busy), ExitStack() as stack:
        stack.enter_context(room.seat())
    with room.seat():
        assert room._taken == 1


@pytest.mark.parametrize("route", ["convert", "validate", "preview", "discover"])
def test_a_feed_that_points_back_at_us_ends_in_an_error(app, server, route):
    with serving(app) as origin:
        ours = f"{origin}/{route}?to=atom&url={server.origin}/feed"
        server.redirect("/feed", ours, 302)
        response = get(ours)
    assert (response.status_code, "Loop Detected" in response.text, len(server.requests)) == (502, True, 1)


def test_our_own_converted_feed_passes_validation_by_url(app, server):
    with serving(app) as origin:
        ours = f"{origin}/convert?url={server.serve('/feed', feed_of(article('a')))}&to=atom"
        assert get(f"{origin}/validate", url=ours).json()["findings"] == []


@pytest.mark.system
@pytest.mark.parametrize("to", ["rss2", "atom", "rss1"])
def test_newsboat_follows_a_merged_and_filtered_feed_without_duplicates(app, server, clock, tmp_path, to):
    def reload():
        files = [f"--{name}-file={tmp_path / name}" for name in ("url", "cache")]
        command = ["newsboat", *files, "-x", "reload", "print-unread"]
        environment = {"HOME": str(tmp_path), "PATH": "/usr/bin:/usr/local/bin"}
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout.strip()

    beans, advert = article("beans", 1, guid="1"), article("sponsored", 2)
    first, second = server.serve("/a", feed_of(beans, advert)), server.serve("/b", feed_of(article("peas", guid="2")))
    with serving(app) as origin:
        (tmp_path / "url").write_text(f"{origin}/convert?url={first}&url={second}&exclude=sponsored&to={to}\n")
        assert reload() == "2 unread articles"
        copied = article("beans", 3, link="https://example.com/beans?utm_source=b", guid="3")
        server.serve("/b", feed_of(copied, article("peas", guid="2")))
        server.serve("/a", feed_of(article("leeks", 4, guid="2"), beans, advert))
        clock.advance(6)
        assert reload() == "3 unread articles"
