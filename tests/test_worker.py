from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from feedhub import worker
from feedhub.site import Site
from feedhub.sources import leases, lists, refresh
from tests.support.loopback import wait_until
from tests.support.processes import running
from tests.support.sources import ago, only, opml, overwrite, refreshed, rss


def test_several_workers_fetch_each_source_once_and_two_at_a_time(site, server):
    lists.import_list(site, opml(*(server.serve(f"/{number}", rss(), delay=0.02) for number in range(20))))
    with ThreadPoolExecutor(3) as pool:
        statuses = pool.map(lambda _: refreshed(Site(), force=False), range(3))
    assert (sum(map(len, statuses)), len(server.requests), server.most_active) == (20, 20, 2)


def test_a_lease_is_renewed_while_the_fetch_lasts(site, server, monkeypatch):
    for module in leases, refresh:
        monkeypatch.setattr(module, "LEASE", timedelta(seconds=0.9))
    lists.import_list(site, opml(server.serve("/", rss(), delay=1.3)))
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: refreshed(Site(), force=False), range(2)))
    assert len(server.requests) == 1


def test_a_killed_worker_loses_nothing(site, server):
    lists.import_list(site, opml(server.serve("/", rss(), delay=60)))
    with running("worker") as process:
        wait_until(lambda: server.requests)
        process.kill()
    held = only(site)
    assert (held.card, held.validators) == (None, None)
    assert held.lease_until <= ago(seconds=-15)
    server.serve("/", rss())
    overwrite(site, held, lease_until=ago(seconds=-0.3))
    assert refreshed(site, force=False) == ["updated"]
    assert only(site).checked_at > held.next_check + timedelta(seconds=0.3)


def test_a_new_source_does_not_wait_for_a_slow_one(site, server, other_server, client):
    lists.import_list(site, opml(server.serve("/", rss(), delay=60)))
    with worker.in_background(site):
        wait_until(lambda: server.requests)
        lists.import_list(site, opml(other_server.serve("/", rss())))
        wait_until(lambda: "Roses" in client.get("/").text)
        assert server.active == 1
