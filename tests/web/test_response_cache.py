import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask import Response

from feedhub.publishing import feeds
from feedhub.web import remote_feeds
from feedhub.web.app import create_app
from feedhub.web.response_cache import Entry, Rendered, ResponseCache
from tests.support.sources import BEARER, rss


@pytest.fixture
def count_calls(monkeypatch):
    def count(module, name):
        calls, function = [], getattr(module, name)
        monkeypatch.setattr(module, name, lambda *args, **options: calls.append(args) or function(*args, **options))
        return calls

    return count


def test_neither_a_query_nor_a_host_header_bypasses_the_cache(client, count_calls):
    client.patch("/api/site", json={"public_address": "https://example.com"}, headers=BEARER)
    renderings = count_calls(feeds, "site_feed")
    for number in range(3):
        assert client.get(f"/feed.xml?n={number}&page=1", headers={"Host": f"{number}.example.org"}).status_code == 200
    assert len(renderings) == 1
    assert client.get("/feed.xml?page=2").status_code == 404


def test_without_a_public_address_a_forged_host_changes_no_other_answer(client):
    assert "example.org" in client.get("/feed.xml", headers={"Host": "example.org"}).text
    assert "example.org" not in client.get("/feed.xml").text


def test_what_many_wait_for_is_made_once():
    cache, made = ResponseCache(), []

    def make():
        made.append(time.sleep(0.1))
        return Entry(Rendered(Response("Roses")), time.time() + 60)

    with ThreadPoolExecutor(8) as threads:
        entries = list(threads.map(lambda _: cache.get("key", make), range(8)))
    assert (len(made), len(set(entries))) == (1, 1)


@pytest.mark.parametrize(("document", "status"), [(rss(), 200), (b"<svg/>", 422)])
def test_a_result_and_a_failure_are_both_remembered(monkeypatch, server, count_calls, document, status):
    monkeypatch.setenv("FEEDHUB_PUBLIC_FETCH_ALLOW", "127.0.0.1")
    client, jobs = create_app().test_client(), count_calls(remote_feeds, "answer_in_worker")
    queries = [{"url": server.serve("/feed", document), "to": "atom", "unknown": number} for number in range(3)]
    assert [client.get("/convert", query_string=query).status_code for query in queries] == [status] * 3
    assert len(jobs) == 1
