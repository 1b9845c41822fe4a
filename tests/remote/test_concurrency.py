"""Feeds by URL on a real server."""

import subprocess

import pytest
import requests

from tests.support.articles import article, feed_of, serving


def get(url, /, **parameters):
    with requests.Session() as session:
        session.trust_env = False
        return session.get(url, params=parameters, timeout=20)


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
def test_newsboat_follows_a_merged_and_filtered_feed_without_duplicates(app, server, pass_minutes, tmp_path, to):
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
        pass_minutes(6)
        assert reload() == "3 unread articles"
