"""The fetching rules, against real servers."""

import logging
import random
from datetime import timedelta

import pytest

from feedhub.site import Site
from feedhub.site.profile import ProfileChanges
from feedhub.sources import lists, manage, reading
from feedhub.sources.inputs import SourceChanges
from feedhub.sources.refresh import refresh, refresh_one
from feedhub.store import sources
from feedhub.store.errors import StoreUnavailable
from tests.support.loopback import Reply
from tests.support.sources import add, ago, item, only, opml, overwrite, refreshed, rss

FIRST = {"ETag": 'W/"one"', "Last-Modified": "Tue, 09 Jul 2024 10:00:00 GMT"}
SECOND = {"ETag": '"two"'}


@pytest.fixture
def source(site, server):
    return add(site, server.serve("/feed", rss(), headers=FIRST))


def wait_of(source):
    return (source.next_check - source.checked_at) / timedelta(hours=1)


def test_validators_outlast_a_restart_and_a_304_is_a_success(site, server, source):
    assert refreshed(Site()) == ["unchanged"]
    sent = server.requests[-1].headers
    assert (sent["If-None-Match"], sent["If-Modified-Since"]) == tuple(FIRST.values())
    assert only(site).card == source.card
    assert only(site).succeeded_at > source.succeeded_at


def test_only_what_is_due_is_fetched(site, server, source):
    assert (refreshed(site, force=False), wait_of(source)) == ([], 24)
    overwrite(site, source, next_check=ago(seconds=1))
    assert refreshed(site, force=False) == ["unchanged"]


def test_a_failed_parse_keeps_the_card_and_its_validators(site, server, source):
    server.serve("/feed", "Down for repairs", headers=SECOND)
    assert refreshed(site) + refreshed(site) == ["failed"] * 2
    failing = only(site)
    assert (failing.card, wait_of(failing)) == (source.card, 2)
    assert failing.failing_since < failing.checked_at
    server.serve("/feed", rss(item("Tulips")), headers=SECOND)
    assert refreshed(site) == ["updated"]
    assert (only(site).card.title, only(site).error, only(site).failing_since) == ("Tulips", None, None)


def test_validators_are_saved_with_the_card_or_not_at_all(site, server, source, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    server.serve("/feed", rss(item("Tulips")), headers=SECOND)
    monkeypatch.setattr(sources, "_write_cards", fail)
    with pytest.raises(StoreUnavailable):
        refreshed(site)
    assert (only(site).card, only(site).validators) == (source.card, source.validators)


@pytest.mark.parametrize(("field", "conditional"), [("url", False), ("adapter", False), ("colour", True)])
def test_editing_the_url_or_the_adapter_clears_the_validators(site, server, source, field, conditional):
    value = {"url": source.url + "?a", "adapter": "content", "colour": "#123"}[field]
    manage.edit(site, source.id, SourceChanges(**{field: value}))
    assert refreshed(site, force=conditional) == ["unchanged" if conditional else "updated"]


def test_a_post_dated_article_takes_over_although_the_feed_is_unchanged(site, server):
    soon = item("Soon", date=ago(days=-3).isoformat())
    source = add(site, server.serve("/feed", rss(soon, item()), headers=FIRST))
    assert (source.card.title, refreshed(site)) == ("Roses", ["unchanged"])
    assert reading.read(site.client(), source, ago(days=-2.5)).digest.card.title == "Soon"


def test_hints_outlast_a_304(site, server):
    add(site, server.serve("/a", rss(channel="<ttl>2880</ttl>"), headers=FIRST))
    add(site, server.serve("/b", rss(), headers={**FIRST, "Cache-Control": "max-age=259200"}))
    server.serve("/b", rss(), headers=FIRST)
    assert refreshed(site) == ["unchanged"] * 2
    assert [wait_of(source) for source in manage.all_sources(site)] == [48, 72]


@pytest.mark.parametrize(
    ("headers", "hours"),
    [({"Cache-Control": "no-cache, max-age=2592000"}, 24), ({"Cache-Control": "max-age=259200", "Age": "86400"}, 48)],
)
def test_freshness_is_that_of_feeds_by_url(site, server, headers, hours):
    assert wait_of(add(site, server.serve("/feed", rss(), headers=headers))) == hours


@pytest.mark.parametrize(("status", "headers"), [(429, {}), (503, {"Retry-After": "200000"})])
def test_a_host_that_asks_for_a_pause_gets_it_for_all_its_sources(site, server, other_server, source, status, headers):
    urls = [server.serve(f"/{number}", status=status, headers=headers) for number in range(40)]
    lists.import_list(site, opml(*urls, other_server.serve("/feed", rss())))
    statuses = refreshed(site, force=False)
    assert (len(statuses), statuses.count("updated")) == (41, 1)
    assert 1 <= statuses.count("failed") == len(server.requests) - 1 <= 2
    assert refreshed(Site(), force=False) == []
    until = ago(seconds=60 - int(headers.get("Retry-After", 300)))
    assert all(one.next_check > until for one in manage.all_sources(site) if one.host == source.host)
    assert refresh_one(site, source.id).checked_at > source.checked_at


def test_a_server_that_always_answers_304_is_read_by_hand_and_after_two_weeks(site, server, source):
    server.serve("/feed", rss(item("Tulips")), headers=FIRST)
    assert refreshed(site) == ["unchanged"]
    assert refresh_one(site, source.id).card.title == "Tulips"
    server.serve("/feed", rss(item("Lilies")), headers=FIRST)
    for days, statuses in (13, ["unchanged", "unchanged"]), (14, ["updated", "unchanged"]):
        overwrite(site, only(site), read_at=ago(days=days))
        assert refreshed(site) + refreshed(site) == statuses
    assert only(site).card.title == "Lilies"


def test_a_source_can_have_its_own_user_agent(site, server, source):
    overwrite(site, source, user_agent="Garden Reader/2")
    server.redirect("/feed", server.serve("/new", rss()), 302)
    refreshed(site)
    assert [request.headers["User-Agent"] for request in server.requests[1:]] == ["Garden Reader/2"] * 2


def test_a_site_whose_feed_is_in_trouble_is_added_and_never_read_by_its_comments(site, server):
    links = (f'<link rel="alternate" type="application/rss+xml" href="{path}">' for path in ("/comments/feed", "/feed"))
    server.serve("/comments/feed", rss(item("A comment")))
    feed = server.serve("/feed", status=503)
    assert "503" in add(site, server.serve("/", "".join(links))).error
    server.serve("/feed", rss())
    assert (refreshed(site), only(site).url) == (["updated"], feed)


def test_retry_after_outlasts_an_edit_of_the_interval(site, server, source):
    server.serve("/feed", status=429, headers={"Retry-After": "18000"})
    refreshed(site)
    assert wait_of(manage.edit(site, source.id, SourceChanges(interval_minutes=10))) == 5


def test_a_410_stops_the_source_until_the_owner_asks(site, server, source):
    server.serve("/feed", status=410)
    assert (refreshed(site), refreshed(site), only(site).card) == (["failed"], [], source.card)
    server.serve("/feed", rss())
    assert refresh_one(site, source.id).active


def test_a_paused_source_is_left_alone(site, server, source):
    manage.edit(site, source.id, SourceChanges(paused=True))
    assert (refreshed(site), len(server.requests)) == ([], 1)


@pytest.mark.parametrize(
    ("status", "target", "moves"), [(308, rss(), True), (302, rss(), False), (301, "<html>For sale</html>", False)]
)
def test_permanent_redirects_to_a_feed_update_the_url(site, server, other_server, source, status, target, moves):
    new = other_server.serve("/new", target)
    server.redirect("/feed", server.redirect("/between", new, status))
    refreshed(site)
    assert only(site).url == (new if moves else source.url)


def test_a_move_onto_another_source_is_reported(site, server, source):
    other = add(site, server.serve("/other", rss()))
    server.redirect("/other", "/feed")
    assert "another source" in refresh_one(site, other.id).error


def test_the_user_agent_links_to_the_public_address(site, server, source):
    site.change_profile(ProfileChanges(public_address="https://example.com/"))
    refreshed(site)
    links = [request.headers["User-Agent"].split()[-1] for request in server.requests]
    assert links == ["(+http://127.0.0.1:8000/sources)", "(+https://example.com/sources)"]


def test_a_slow_host_delays_no_other_and_gets_two_at_a_time(site, server, other_server):
    slow = [server.serve(f"/{number}", rss(), delay=60) for number in range(6)]
    quick = [other_server.serve(f"/{number}", rss()) for number in range(6)]
    lists.import_list(site, opml(*slow, *quick))
    outcomes = refresh(site, workers=3)
    assert {next(outcomes).source.url for _ in quick} == set(quick)
    assert len(server.requests) == 2
    server.closing.set()
    assert (len(list(outcomes)), server.most_active) == (6, 2)


def test_an_edit_during_the_fetch_wins(site, server, source):
    def edit_then_answer(_request):
        manage.edit(site, source.id, SourceChanges(url=server.serve("/new", rss(item("New")))))
        return Reply(rss(item("Stale")))

    server.route("/feed", edit_then_answer)
    assert (refreshed(site), refreshed(site, force=False), only(site).card.title) == ([], ["updated"], "New")


def test_a_fault_of_ours_fails_one_source_and_quotes_nothing(site, server, source, monkeypatch, caplog):
    server.serve("/feed", rss())
    monkeypatch.setattr(reading.pool, "run", lambda _, body, *args, **kwargs: int(body.partition(b"<item>")[2]))
    assert refreshed(site) == ["failed"]
    assert "ValueError" in caplog.text
    assert "Roses" not in caplog.text + only(site).error


def test_no_body_or_old_headline_reaches_the_disk_or_the_log(site, server, data_dir, caplog):
    def stored():
        return b"".join(path.read_bytes() for path in data_dir.rglob("*") if path.is_file())

    caplog.set_level(logging.DEBUG)
    sizes = random.Random(4)
    body = "<description>SUMMARY</description><content:encoded>BODY</content:encoded>"
    lists.import_list(site, opml(*(f"{server.origin}/SECRET?{number}" for number in range(60))))
    for day in range(4):
        feeds = (rss(item(f"DAY{day} " * sizes.randint(1, 60), body), item("OLDER", date=None)) for _ in range(60))
        for number, feed in enumerate(feeds):
            server.serve(f"/SECRET?{number}", feed, headers={"ETag": f'"{day}"'})
        assert refreshed(site) == ["updated"] * 60
        assert [past for past in range(4) if f"DAY{past}".encode() in stored()] == [day]
    server.serve("/SECRET?0", "<rss><channel><item><description><![CDATA[BODY")
    refreshed(site)
    for source in manage.all_sources(site):
        manage.remove(site, source.id)
    assert not [word for word in (b"SUMMARY", b"BODY", b"OLDER", b"DAY") if word in stored()]
    assert not [word for word in ("SUMMARY", "BODY", "OLDER", "DAY", "SECRET") if word in caplog.text]
    assert "Garden Notes" in caplog.text
