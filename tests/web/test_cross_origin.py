import re

import pytest

from tests.support.sources import BEARER, rss

ORIGIN = {"Origin": "https://example.org"}
PREFLIGHT = {**ORIGIN, "Access-Control-Request-Method": "GET", "Access-Control-Request-Headers": "if-none-match"}
OPEN = [
    *("/convert", "/validate", "/discover", "/openapi.json", "/myPublicFeeds.opml", "/sources.opml"),
    *(f"/{name}.{suffix}" for name in ("feed", "latest", "categories/news/feed") for suffix in ("xml", "json")),
]


def sharing(answer):
    return [(name, value) for name, value in answer.headers if name.startswith("Access-Control-")]


def assert_readable(answer):
    assert sharing(answer) == [
        ("Access-Control-Allow-Origin", "*"),
        ("Access-Control-Expose-Headers", "ETag, Feedhub-Fixed, Feedhub-Notes, Feedhub-Remaining, Link, Retry-After"),
    ]


@pytest.mark.parametrize("path", OPEN)
def test_any_origin_may_ask_and_read(client, path):
    preflight = client.options(path, headers=PREFLIGHT)
    assert (preflight.status_code, preflight.access_control_allow_origin) == (200, "*")
    assert {"Content-Type", "If-None-Match"} <= set(preflight.access_control_allow_headers)
    assert_readable(client.get(path, headers=ORIGIN))


def test_results_and_errors_can_be_read(client):
    answers = [
        client.post("/convert?to=atom", data=rss()),
        client.post("/convert", data=rss()),
        client.get("/feed.xml?page=9"),
        client.delete("/validate"),
        client.post("/convert?to=atom", data=b"Roses"),
    ]
    assert [answer.status_code for answer in answers] == [200, 400, 404, 405, 422]
    for answer in answers:
        assert_readable(answer)


def test_an_answer_kept_from_a_request_with_no_origin_can_be_read(client):
    unchanged = {"If-None-Match": client.get("/feed.xml").headers["ETag"]}
    for headers, status in [(ORIGIN, 200), (unchanged, 304), (unchanged | ORIGIN, 304)]:
        answer = client.get("/feed.xml", headers=headers)
        assert answer.status_code == status
        assert_readable(answer)


def test_the_admin_and_its_api_are_never_shared(app, client):
    paths = {re.sub("<.*?>", "1", rule.rule) for rule in app.url_map.iter_rules()}
    private = [path for path in paths if path.startswith(("/admin", "/api"))]
    assert len(private) > 20
    for path in [*private, "/api/feed.xml", "/admin/convert"]:
        assert sharing(client.options(path, headers=PREFLIGHT)) == [], path
        assert sharing(client.get(path, headers=ORIGIN | BEARER)) == [], path
