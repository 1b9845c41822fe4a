import re
from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from feedhub.site import Site, access
from feedhub.site.profile import ProfileChanges
from feedhub.web.app import create_app
from tests.support.admin import csrf_token, sign_in, submit
from tests.support.sources import TOKEN, rss


def routes(app, prefix):
    found = [
        (method, re.sub("<[^>]+>", "1", rule.rule))
        for rule in app.url_map.iter_rules()
        for method in rule.methods
        if rule.rule.startswith(prefix) and rule.rule != "/admin/sign-in"
    ]
    assert found
    return found


def test_every_route_refuses_a_stranger_and_so_does_a_new_one(app, client):
    app.add_url_rule("/admin/new", "new_page", lambda: "")
    app.add_url_rule("/api/new", "new_operation", lambda: "")
    for method, path in routes(app, "/admin"):
        assert client.open(path, method=method).location == "/admin/sign-in", path
    sign_in(client)
    for method, path in routes(app, "/api"):
        assert client.open(path, method=method).status_code == 401, path


def test_every_form_needs_its_csrf_token(app, client):
    assert client.post("/admin/sign-in", data={"token": TOKEN}).json["code"] == "bad-csrf-token"
    sign_in(client)
    for method, path in routes(app, "/admin"):
        if method == "POST":
            assert client.post(path, data={"csrf_token": "wrong"}).json["code"] == "bad-csrf-token", path


def test_signing_in_and_out(client):
    refusal = sign_in(client, "wrong")
    assert (refusal.status_code, "<code>feedhub admin token</code>" in refusal.text) == (403, True)
    assert "Add source" in sign_in(client, f" {TOKEN}\n").text
    assert client.get("/admin").headers["Cache-Control"] == "no-store"
    submit(client, "/admin/sign-out")
    assert client.get("/admin").status_code == 303


def test_a_sign_in_ends_on_the_server_and_with_time(site, client):
    sign_in(client)
    copy = client.get_cookie("feedhub_admin", path="/admin").value
    submit(client, "/admin/sign-out")
    client.set_cookie("feedhub_admin", copy, path="/admin")
    assert client.get("/admin").status_code == 303
    sign_in_id = access.start_sign_in(site)
    with time_machine.travel(datetime.now(UTC) + access.SIGN_IN_LASTS):
        assert not access.is_signed_in(site, sign_in_id)


@pytest.mark.parametrize("target", ["https://example.com/admin/", "//example.com/admin/", "/admin/\\example.com", "/"])
def test_signing_in_leads_only_into_the_admin(client, target):
    fields = {"csrf_token": csrf_token(client, "/admin/sign-in"), "token": TOKEN, "next": target}
    assert client.post("/admin/sign-in", data=fields).location == "/admin/"


def test_a_new_token_is_shown_again_only_to_its_own_form_and_briefly():
    client = create_app().test_client()
    sign_in(client, access.create_first_token(Site()))
    fields = {"csrf_token": csrf_token(client), "form_id": "1"}
    assert client.post("/admin/token", data=fields).text == client.post("/admin/token", data=fields).text
    assert client.post("/admin/token", data=fields | {"form_id": "2"}).status_code == 303
    with time_machine.travel(datetime.now(UTC) + timedelta(minutes=6)):
        assert client.post("/admin/token", data=fields).status_code == 303


def call_with(client, token, **options):
    return client.get("/api/site", headers={"Authorization": f"Bearer {token}"}, **options).status_code


def test_guesses_at_a_chosen_token_are_limited_per_client(client):
    assert {call_with(client, f"guess {number}") for number in range(10)} == {401}
    assert (call_with(client, TOKEN), call_with(client, TOKEN, environ_base={"REMOTE_ADDR": "192.0.2.1"})) == (429, 200)
    assert sign_in(client).status_code == 200
    submit(client, "/admin/sign-out")
    for number in range(10):
        sign_in(client, f"another guess {number}")
    refusal = sign_in(client)
    assert (refusal.status_code, int(refusal.headers["Retry-After"]) > 0) == (429, True)
    assert "Admin token" in refusal.text


def test_a_client_with_an_old_token_holds_up_no_one(client):
    assert [call_with(client, "old") for _ in range(12)] == [401] * 10 + [429] * 2
    assert (call_with(client, TOKEN), sign_in(client).status_code) == (200, 200)


def test_a_random_token_cannot_be_locked_out():
    token, client = access.create_first_token(Site()), create_app().test_client()
    assert [call_with(client, f"guess {number}") for number in range(11)][-1] == 429
    assert call_with(client, token) == 200


def test_limits_hold_while_redis_is_away(site, tmp_path, monkeypatch):
    pytest.importorskip("redis")
    monkeypatch.setenv("FEEDHUB_REDIS_URL", f"redis+unix://{tmp_path}/absent")
    client = create_app().test_client()
    assert [sign_in(client, "wrong").status_code for _ in range(11)] == [403] * 10 + [429]


@pytest.mark.parametrize("address", [None, "https://example.com"])
def test_the_cookie(site, client, address):
    site.change_profile(ProfileChanges(public_address=address))
    sign_in(client)
    cookie = client.get_cookie("feedhub_admin", path="/admin")
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", bool(address))


def test_public_routes_set_no_cookie(client):
    responses = [client.get("/"), client.get("/validate"), client.post("/validate", data=rss())]
    assert [(one.status_code, one.headers.get("Set-Cookie")) for one in responses] == [(200, None)] * 3


def test_there_is_no_default_token_and_only_a_hash_is_stored(data_dir):
    site = Site()
    assert not access.accepts(site, "")
    assert "no token yet" in create_app(site).test_client().get("/admin/sign-in").text
    token = access.create_first_token(site)
    assert (access.accepts(Site(), token), access.create_first_token(site)) == (True, None)
    assert token.encode() not in (data_dir / "feedhub.sqlite3").read_bytes()


def test_a_sign_in_holds_in_every_process_until_the_token_is_rotated():
    old = access.create_first_token(Site())
    first, second = create_app().test_client(), create_app().test_client()
    sign_in(first, old)
    second.set_cookie("feedhub_admin", first.get_cookie("feedhub_admin", path="/admin").value, path="/admin")
    assert second.get("/admin").status_code == 200
    new = re.search('class="secret">(.*)<', submit(first, "/admin/token").text)[1]
    assert second.get("/admin").status_code == 303
    assert [sign_in(second, token).status_code for token in (old, new)] == [403, 200]


def test_outside_the_guard_only_the_public_tools_take_a_write(app):
    unguarded = {path for method, path in routes(app, "/") if method not in ("GET", "HEAD", "OPTIONS")}
    unguarded -= {path for prefix in ("/admin", "/api/") for _, path in routes(app, prefix)}
    assert unguarded == {"/convert", "/validate", "/fix", "/rsscloud/pleaseNotify"}


def test_every_route_has_a_strict_content_security_policy(app, client):
    sign_in(client)
    for path in {path for method, path in routes(app, "/") if method == "GET"}:
        policy = client.get(path, headers={"Accept": "text/html"}).headers["Content-Security-Policy"]
        assert (policy.startswith("default-src 'none'"), "unsafe" in policy) == (True, False), path


def test_a_strangers_large_form_is_not_read_or_echoed(client):
    assert client.post("/admin/settings", data={"operator": "x" * 3_000_000}).location == "/admin/sign-in"
