import threading
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
import requests
from lxml import etree

from feedhub.fetch.errors import BadStatus
from feedhub.publishing import cloud
from feedhub.publishing.deliveries import LEASE, deliver_due, retry_at
from feedhub.site import Site
from feedhub.store import push
from feedhub.web.app import create_app
from tests.support.loopback import Reply, wait_until
from tests.support.posts import ADDRESS, FEEDS, call, edit, from_now, import_feed, publish, read, rss, set_address
from tests.support.processes import serving
from tests.support.sources import BEARER

FEED = f"{ADDRESS}/feed.xml"


@pytest.fixture(autouse=True)
def allow_callbacks(data_dir, monkeypatch):
    monkeypatch.setenv("FEEDHUB_PUBLIC_FETCH_ALLOW", "127.0.0.1")


def echo(request):
    return Reply(parse_qs(urlsplit(request.path).query).get("challenge", [""])[0].encode())


def form(server, **fields):
    server.routes.setdefault("/notify", echo)
    return {"protocol": "http-post", "port": server.server_address[1], "path": "/notify", "url1": FEED, **fields}


def register(client, server, **fields):
    """The cause of the refusal, if any."""
    result = etree.fromstring(client.post("/rsscloud/pleaseNotify", data=form(server, **fields)).data)
    return None if result.get("success") == "true" else result.get("msg")


def heard(server, field="url"):
    return sorted(parse_qs(one.body.decode())[field][0] for one in server.requests if one.body and one.status == 200)


def told(site, server, field="url"):
    server.requests.clear()
    deliver_due(site)
    return heard(server, field)


def test_push_is_off_without_a_public_address(client, server):
    call(client, "PATCH", "/channel", json={"hub": server.serve("/hub")})
    publish(client)
    assert (read(client).cloud, read(client).link("hub"), call(client, "GET", "/push")["waiting"]) == (None, None, 0)
    assert "no public address" in register(client, server)


def test_the_feeds_name_the_cloud_and_the_hub(client, server):
    set_address(client, f"{ADDRESS}/blog")
    call(client, "PATCH", "/channel", json={"hub": (hub := server.serve("/hub"))})
    named = read(client).cloud
    assert (named.domain, named.port, named.path) == ("garden.example.com", 443, "/blog/rsscloud/pleaseNotify")
    assert [read(client, path).link("hub") for path in FEEDS] == [hub] * 4
    assert read(client).extensions.text("source:cloud") == f"{ADDRESS}/blog/rsscloud/pleaseNotify"
    for path in (*FEEDS, *FEEDS):  # the second round comes from the cache
        assert client.get(path).headers["Link"] == f'<{hub}>; rel="hub", <{ADDRESS}/blog{path}>; rel="self"'


def test_an_imported_feeds_cloud_is_left_behind(client):
    import_feed(client, rss("", '<cloud xmlns="http://source.scripting.com/">https://old.example.net/</cloud>'))
    assert "old.example.net" not in client.get("/feed.xml").text


@pytest.mark.parametrize(("fields", "method"), [({}, "POST"), ({"domain": "127.0.0.1"}, "GET")])
def test_a_subscriber_hears_of_each_public_change_once(either_database, site, client, server, fields, method):
    set_address(client)
    assert [register(client, server, **fields) for _ in range(2)] == [None, None]
    assert server.requests[0].method == method
    post = publish(client, draft=True)
    assert told(site, server) == []
    for change in (
        lambda: edit(client, post, draft=False),
        lambda: [edit(client, post, title=title) for title in "AB"],
        lambda: call(client, "PATCH", "/channel", json={"title": "New"}),
        lambda: call(client, "DELETE", "/posts/1", 204),
    ):
        change()
        assert (told(site, server), told(site, server)) == ([FEED], [])


def test_a_category_hears_only_of_its_own_posts(site, client, server):
    set_address(client)
    post = publish(client, categories=["גינה"])
    topic = read(client, "/categories/גינה/feed.xml").link("self")
    assert register(client, server, url1=topic) is None
    publish(client)
    assert told(site, server) == []
    edit(client, post, categories=[])
    assert told(site, server) == [topic]


def test_a_scheduled_post_is_announced_when_it_comes_due(either_database, site, client, server):
    set_address(client)
    call(client, "PATCH", "/channel", json={"hub": server.serve("/hub")})
    deliver_due(site)
    publish(client, date=from_now(1), categories=["Garden"])
    assert told(site, server, "hub.url") == []
    pinged = wait_until(lambda: told(site, server, "hub.url"))
    assert pinged == sorted(ADDRESS + start + path for start in ("", "/categories/garden") for path in FEEDS)
    assert (heard(server, "hub.mode"), told(site, server)) == (["publish"] * 8, [])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"url1": "https://example.org/feed.xml"}, "only the feeds of"),
        ({"url2": f"{ADDRESS}.example.org/feed.xml"}, "only the feeds of"),
        ({"url1": f"{ADDRESS}/categories/none/feed.xml"}, "only the feeds of"),
        ({"protocol": "xml-rpc"}, "http-post"),
        ({"port": "eighty"}, "port"),
        ({"domain": "user@127.0.0.1"}, "bare host name"),
        ({"path": "/absent"}, "404"),
        ({"domain": "127.0.0.1", "path": "/quotes"}, "challenge"),
    ],
)
def test_refusals(client, server, fields, cause):
    set_address(client)
    server.route("/quotes", lambda request: Reply(f"No page at {request.path}".encode()))
    assert cause in register(client, server, **fields)
    assert call(client, "GET", "/push")["subscribers"] == 0


def test_the_owners_allowance_is_not_the_strangers(client, server, monkeypatch):
    set_address(client)
    assert register(client, server) is None
    publish(client)
    monkeypatch.delenv("FEEDHUB_PUBLIC_FETCH_ALLOW")
    strict = Site()
    assert told(strict, server) == []
    assert "FEEDHUB_PUBLIC_FETCH_ALLOW" in register(create_app(strict).test_client(), server)
    assert server.requests == []


def test_registrations_are_capped_and_rate_limited(client, server, monkeypatch):
    set_address(client)
    monkeypatch.setattr(cloud, "MAX_PER_HOST", 1)
    assert register(client, server) is None
    assert "One host" in register(client, server, path="/notify?2")
    monkeypatch.setattr(cloud, "MAX_SUBSCRIPTIONS", 1)
    assert "full" in register(client, server, path="/notify?2")
    assert register(client, server) is None
    assert [client.post("/rsscloud/pleaseNotify").status_code for _ in range(17)] == [200] * 16 + [429]


def test_a_registration_lapses(site, client, server):
    set_address(client)
    register(client, server)
    with site.database.reading() as connection:
        later = [datetime.now(UTC) + timedelta(hours=hours) for hours in (24.9, 25)]
        assert [len(push.subscriptions(connection, moment)) for moment in later] == [1, 0]


def test_several_workers_send_each_notification_once(either_database, site, client, server):
    set_address(client)
    call(client, "PATCH", "/channel", json={"hub": server.serve("/hub", delay=0.02)})
    publish(client, categories=list("abcd"))
    workers = [threading.Thread(target=deliver_due, args=(Site(),)) for _ in range(3)]
    for action in (threading.Thread.start, threading.Thread.join):
        for worker in workers:
            action(worker)
    assert len(heard(server, "hub.url")) == len(set(heard(server, "hub.url"))) == 20


def test_a_killed_workers_claim_runs_out_and_a_change_meanwhile_is_not_lost(either_database, site, client, server):
    set_address(client)
    register(client, server)
    publish(client)
    now = datetime.now(UTC)
    with site.database.writing() as connection:
        assert push.claim(connection, now, LEASE)
        assert push.claim(connection, now, LEASE) is None
        claimed = push.claim(connection, now + LEASE, LEASE)
    publish(client)
    with site.database.writing() as connection:
        push.finish(connection, claimed)
    assert told(site, server) == [FEED]


def test_retries_back_off_and_end():
    now = datetime.now(UTC)

    def wait(attempts, asked=None):
        one = push.Delivery(
            protocol="websub", target="", topic="", due=now, give_up_at=now + timedelta(1), attempts=attempts
        )
        due = retry_at(one, BadStatus(503, asked), now)
        return due and (due - now).total_seconds()

    assert [wait(1), wait(5), wait(99), wait(1, 60), wait(1, 2 * 86400)] == [2, 32, 3600, 60, None]


def test_receivers_that_were_down_hear_after_the_server_is_killed(client, server, other_server):
    set_address(client)
    register(client, server)
    server.serve("/notify", status=503)
    server.requests.clear()
    call(client, "PATCH", "/channel", json={"hub": other_server.serve("/hub", status=503)})
    with serving() as (process, address, _):
        assert requests.post(f"{address}/api/posts", json={"title": "Beans"}, headers=BEARER).status_code == 201
        wait_until(lambda: len(call(client, "GET", "/push")["errors"]) == 2)
        process.kill()
    server.serve("/notify")
    other_server.serve("/hub")
    with serving() as (_, address, _):
        wait_until(lambda: heard(server) == [FEED] and len(heard(other_server, "hub.url")) == 4, 30)
        assert "Beans" in requests.get(f"{address}/feed.xml").text
