import json

import pytest
from click.testing import CliRunner

from feedhub.cli import main
from tests.support.fragments import channel, outlines


@pytest.fixture
def listed(server, tmp_path, monkeypatch):
    monkeypatch.setenv("FEEDHUB_FETCH_ALLOW", "127.0.0.1")
    path = tmp_path / "list.opml"

    def write(*paths):
        rows = (
            f'\n<outline type="rss" text="A" title="A" description="A" xmlUrl="{server.origin}{one}"/>' for one in paths
        )
        path.write_text(outlines("".join(rows)))
        return path

    server.serve("/sound", channel())
    server.serve("/new", channel())
    return write


def follow(path, *options):
    result = CliRunner().invoke(main, ["validate", "--follow", "--json", str(path), *options])
    return result.exit_code, [(one["line"], one["code"]) for one in json.loads(result.stdout)["findings"]]


def test_each_feed_is_reported_at_its_line(server, listed, data_dir):
    server.redirect("/old", "/new")
    server.redirect("/latest", "/sound", 302)
    server.serve("/invalid", channel("<mood/>"))
    server.serve("/page", "<html><body>For sale</body></html>")
    server.serve("/members", status=401)
    path = listed("/sound", "/gone", "/old", "/invalid", "/latest", "/page", "/members", "/sound")
    kinds = ("dead", "moved", "invalid", "duplicate", "dead", "unchecked", "duplicate")
    assert follow(path) == (1, [(line, f"{kind}-subscription") for line, kind in enumerate(kinds, 3)])
    assert [request.path for request in server.requests].count("/sound") == 2  # listed twice, and once by a redirect
    assert not data_dir.exists()


def test_every_dead_feed_is_listed_and_the_host_is_spared(server, listed):
    for number in range(6):
        server.serve(f"/{number}", status=410, delay=0.02)
    assert len(follow(listed(*(f"/{number}" for number in range(6))))[1]) == 6
    assert server.most_active <= 2


def test_fix_updates_only_permanent_moves_that_lead_to_a_feed(server, listed):
    server.redirect("/old", "/new?a=1&b=2", 308)
    server.redirect("/today", "/sound", 302)
    server.redirect("/lost", "/gone")
    path = listed("/old", "/today", "/lost")
    before = path.read_text()
    assert follow(path, "--fix") == (1, [(4, "dead-subscription")])
    assert path.read_text() == before.replace("/old", "/new?a=1&amp;b=2")


def test_the_address_guard_holds(server, listed, monkeypatch):
    monkeypatch.delenv("FEEDHUB_FETCH_ALLOW")
    assert follow(listed("/sound")) == (0, [(2, "unchecked-subscription")])
    assert server.requests == []


def test_an_address_is_followed_as_it_is_written(server, listed):
    assert follow(listed("/gone?tag[]=x"), "--fix") == (1, [(2, "dead-subscription")])
    assert [request.path for request in server.requests] == ["/gone?tag[]=x"]
