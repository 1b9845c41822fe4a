"""What a subscriber gets, and what that costs the publisher, as time passes and servers fail."""

import pickle
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from feedhub.errors import FeedhubError
from feedhub.fetch.addresses import AddressPolicy
from feedhub.fetch.cache import FeedCache
from feedhub.remote import fetcher as fetcher_module
from feedhub.remote.fetcher import Caller, Fetcher
from tests.support.articles import article, feed_of
from tests.support.loopback import Raw, Reply, wait_until

FEED, NEWER = feed_of(article("a")), feed_of(article("b"))
TAGGED = {"ETag": '"1"'}


def fetcher_with(cache):
    return Fetcher(AddressPolicy.parse("127.0.0.1", ""), cache)


@pytest.fixture
def fetcher():
    return fetcher_with(FeedCache(10_000_000))


@pytest.fixture
def after(fetcher, time_machine):
    """Lets time pass, and then asks for a URL."""
    time_machine.move_to(time.time())

    def ask(url, caller=None, **passed):
        time_machine.shift(timedelta(**passed))
        return fetcher.copy(url, caller or Caller())

    return ask


def past_quota():
    raise FeedhubError("Too many.")


@pytest.mark.parametrize(
    ("headers", "minutes"),
    [
        ({}, 5),
        ({"Cache-Control": "no-store", "Vary": "*"}, 5),
        ({"Cache-Control": "no-cache, max-age=2592000"}, 5),
        ({"Cache-Control": "max-age=3600", "Age": "1200"}, 40),
        ({"Cache-Control": "max-age=2592000"}, 7 * 24 * 60),
        ({"Date": "Tue, 09 Jul 2024 10:00:00 GMT", "Expires": "Tue, 09 Jul 2024 12:00:00 GMT"}, 120),
    ],
)
def test_a_copy_is_revalidated_when_it_expires(server, after, headers, minutes):
    url = server.serve("/feed", FEED, headers=TAGGED | headers)
    for passed, statuses in (0, [200]), (minutes - 1, [200]), (2, [200, 304]), (minutes - 1, [200, 304]):
        assert after(url, minutes=passed).body == FEED
        assert [request.status for request in server.requests] == statuses
    server.serve("/feed", NEWER)
    assert after(url, minutes=2).body == NEWER


def test_a_server_that_always_answers_304_is_read_whole_after_two_weeks(server, after):
    url = server.serve("/feed", FEED, headers=TAGGED)
    after(url)
    server.serve("/feed", NEWER, headers=TAGGED)
    assert [after(url, days=5).body for _ in range(3)] == [FEED, FEED, NEWER]


@pytest.mark.parametrize(
    "failure",
    [
        Reply(status=503),
        Reply(status=403),
        Reply(b"<html>Back soon"),
        Reply(b""),
        Reply(FEED[: FEED.index(b"<item>") + 9]),
        Raw([b"HTTP/1.1 200 OK\r\nA"]),
    ],
)
def test_the_last_good_copy_serves_for_a_week(server, after, failure):
    url = server.serve("/feed", FEED, headers=TAGGED)
    assert not after(url).stale
    server.route("/feed", failure)
    for passed in {"minutes": 6}, {"minutes": 4}, {"days": 6}:
        copy = after(url, **passed)
        assert (copy.body, "next try" in copy.stale) == (FEED, True)
    assert len(server.requests) == 3
    server.serve("/feed", status=503)
    assert after(url, days=1).error.status == 502
    server.serve("/feed", FEED, headers=TAGGED)
    copy = after(url, minutes=6)
    assert (copy.body, copy.stale, copy.error) == (FEED, "", None)


@pytest.mark.parametrize(("answered", "statuses"), [(404, [200, 200, 404]), (410, [410] * 3), (401, [502] * 3)])
def test_a_lasting_absence_is_passed_on(server, after, answered, statuses):
    url = server.serve("/feed", FEED)
    after(url)
    server.serve("/feed", status=answered)
    copies = [after(url, hours=4) for _ in statuses]
    assert [copy.error.status if copy.error else 200 for copy in copies] == statuses
    assert after(url, Caller(), minutes=1).error.status == statuses[-1]


def test_a_page_that_names_a_feed_outlasts_a_maintenance_page(server, after):
    page = b'<link rel="alternate" type="application/rss+xml" href="/feed">'
    url = server.serve("/", page)
    after(url)
    server.serve("/", "<html>Back soon")
    assert after(url, minutes=6).body == page


def test_a_feed_that_was_never_there_is_a_404_at_once(server, after):
    assert after(server.serve("/feed", status=404)).error.status == 404


def test_a_success_ends_a_run_of_404s(server, after):
    url = server.serve("/feed", FEED)
    for status in 200, 404, 200, 404:
        server.serve("/feed", FEED, status)
        assert after(url, hours=5).body == FEED


def test_a_remembered_failure_says_when_the_next_try_is(server, after):
    url = server.serve("/feed", status=500, headers={"Retry-After": "1800"})
    after(url)
    error = pickle.loads(pickle.dumps(after(url, minutes=10).error))
    assert (error.code, error.status, 1190 < error.retry_after <= 1200) == ("upstream-status", 502, True)
    assert ("500" in str(error), "The next try is at" in str(error), len(server.requests)) == (True, True, 1)


def test_a_429_pauses_the_host_and_its_feeds_are_served_as_they_were(server, fetcher, after):
    urls = [server.serve(f"/feed?{number}", FEED) for number in range(40)]
    after(urls[-1])
    for url in urls:
        server.serve(url.removeprefix(server.origin), status=429, headers={"Retry-After": "600"})
    after(server.serve("/other", FEED), minutes=6)
    copies = dict(fetcher.copies(urls, Caller()))
    assert len(server.requests) <= 2 + 2
    assert (copies.pop(urls[-1]).body, all(copy.error.retry_after > 500 for copy in copies.values())) == (FEED, True)
    assert after(server.serve("/new", FEED), minutes=9).error
    assert after(server.origin + "/new", minutes=2).body == FEED


def test_a_pause_holds_for_all_who_share_the_cache_and_no_longer_than_asked(server, time_machine):
    time_machine.move_to(time.time())
    cache, url = FeedCache(10_000_000), server.serve("/feed", FEED)
    fetcher_with(cache).copy(server.serve("/busy", status=429, headers={"Retry-After": "30"}), Caller())
    other = fetcher_with(cache)
    assert ("pause" in str(other.copy(url, Caller()).error), len(server.requests)) == (True, 1)
    time_machine.shift(32)
    assert other.copy(url, Caller()).body == FEED


def test_a_copy_that_is_too_old_to_serve_is_let_go(server, after):
    url = server.serve("/feed", FEED, headers=TAGGED)
    after(url)
    server.serve("/feed", status=503)
    assert after(url, days=8).error.status == 502
    server.serve("/feed", FEED, headers=TAGGED)
    assert (after(url, minutes=6).body, server.requests[-1].status) == (FEED, 200)


def test_past_its_quota_a_caller_gets_what_we_hold_but_not_for_ever(server, after):
    url, spent = server.serve("/feed", FEED), Caller("reader", past_quota)
    assert "Too many" in str(after(url, spent).error)
    after(url)
    server.serve("/feed", NEWER)
    assert (after(url, spent, hours=1).body, len(server.requests)) == (FEED, 1)
    assert after(url, spent, hours=6).body == NEWER


@pytest.mark.parametrize(
    "broken",
    [FEED[: FEED.index(b"</channel>")], b"<rss><channel><b>Fatal error</b>: #0 {main}", b'{"error": 1, "items": null}'],
)
def test_a_broken_200_does_not_replace_a_good_copy(server, after, broken):
    url = server.serve("/feed", FEED)
    after(url)
    server.serve("/feed", broken)
    copy = after(url, minutes=6)
    assert (copy.body, "broken document" in copy.stale) == (FEED, True)


def test_many_callers_cost_one_request(server, fetcher):
    url = server.serve("/feed", FEED, delay=0.2)
    with ThreadPoolExecutor(40) as threads:
        copies = list(threads.map(lambda number: fetcher.copy(url, Caller(str(number % 8))), range(40)))
    assert ({copy.body for copy in copies}, len(server.requests)) == ({FEED}, 1)


def test_one_callers_hanging_urls_leave_room_for_others(server, fetcher):
    hanging = [server.serve(f"/{number}", FEED, delay=60) for number in range(100)]
    with ThreadPoolExecutor(1) as thread:
        thread.submit(list, fetcher.copies(hanging, Caller("greedy")))
        wait_until(lambda: len(server.requests) == 2)
        assert fetcher.copy(server.serve("/feed", FEED), Caller("other")).body == FEED
        assert len(server.requests) == 3
        server.closing.set()


def test_a_slow_server_does_not_keep_the_old_copy_back(server, after, monkeypatch):
    monkeypatch.setattr(fetcher_module, "PATIENCE_SECONDS", 0.05)
    url = server.serve("/feed", FEED)
    after(url)
    server.serve("/feed", NEWER, delay=60)
    copy = after(url, minutes=6)
    assert (copy.body, "slow" in copy.stale) == (FEED, True)
    server.closing.set()
    wait_until(lambda: after(url).body == NEWER)
    assert len(server.requests) == 2


def test_the_cache_is_bounded_in_bytes(server):
    fetcher = fetcher_with(FeedCache(250_000))
    urls = [server.serve(f"/{number}", FEED + b" " * 100_000) for number in range(3)]
    for url in (*urls, urls[2], urls[0], server.serve("/large", FEED + b" " * 300_000), urls[0]):
        assert fetcher.copy(url, Caller()).body
    assert [request.path for request in server.requests] == ["/0", "/1", "/2", "/0", "/large"]


def test_without_its_redis_the_cache_works_alone(server, tmp_path, caplog):
    pytest.importorskip("redis")
    from feedhub.fetch.redis_store import RedisStore

    fetcher, url = fetcher_with(FeedCache(250_000, RedisStore(f"unix://{tmp_path}/none"))), server.serve("/feed", FEED)
    assert [fetcher.copy(url, Caller()).body for _ in range(2)] == [FEED] * 2
    assert (len(server.requests), caplog.text.count("Redis")) == (1, 1)


def test_a_password_tells_copies_apart_and_reaches_no_copy_or_log(server, fetcher, caplog):
    caplog.set_level("DEBUG")
    url = server.route("/secret", lambda request: Reply(FEED, 200 if request.headers["Authorization"] else 401))
    copy = fetcher.copy(url.replace("//", "//me:secret@"), Caller())
    assert (copy.url, copy.body, fetcher.copy(url, Caller()).body) == (url, FEED, b"")
    assert "secret" not in caplog.text
