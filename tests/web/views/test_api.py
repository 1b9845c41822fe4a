import pytest

from tests.support.sources import BEARER, IMAGE, WITH_IMAGE, item, opml, rss


@pytest.fixture
def api(client):
    client.environ_base["HTTP_AUTHORIZATION"] = BEARER["Authorization"]
    return client


def test_the_life_of_a_source(api, server):
    new = {"url": server.serve("/", rss(item(inner=WITH_IMAGE)), headers={"ETag": "1"})}
    added = api.post("/api/sources", json=new)
    assert (added.status_code, added.json["card"]["image"], added.json["card"]["image_shown"]) == (201, IMAGE, False)
    assert api.post("/api/sources", json=new).status_code == 409
    given = {"granted_by": "Garden Desk", "granted_on": "2024-07-09", "evidence": "A letter"}
    assert api.put("/api/sources/1/permission", json=given).json["card"]["image_shown"]
    assert api.get("/api/sources/1").json["permission"] == given
    assert api.delete("/api/sources/1/permission").json["permission"] is None
    assert [len(api.post(f"/api/refresh?force={force}").json) for force in ("false", "true")] == [0, 1]
    assert api.get("/api/sources?failing=true").json == []
    assert api.patch("/api/sources/1", json={"user_agent": "Garden/1.0"}).json["user_agent"] == "Garden/1.0"
    assert api.patch("/api/sources/1", json={"paused": True}).json["state"] == "paused"
    assert api.post("/api/sources/1/refresh").json["last_success"] > added.json["last_success"]
    assert (api.delete("/api/sources/1").status_code, api.get("/api/sources").json) == (204, [])


def test_import_reorder_and_export(api):
    data = opml("https://example.com/1", "https://example.com/2")
    assert len(api.post("/api/sources/import?listed=true", data=data).json["added"]) == 2
    assert [source["id"] for source in api.put("/api/sources/order", json={"ids": [2]}).json] == [2, 1]
    assert api.get("/api/sources/export").text.count('listed="true"') == 2


def test_the_site(api):
    api.patch("/api/site", json={"operator": "Garden Desk"})
    api.patch("/api/site", json={"contact": "desk@example.com"})
    assert api.get("/api/site").json["operator"] == "Garden Desk"
    assert "FEEDHUB_ADMIN_TOKEN" in api.post("/api/token").json["detail"]


@pytest.mark.parametrize(
    ("request_line", "body", "status", "cause"),
    [
        ("POST /api/sources", "{", 400, "Invalid JSON"),
        ("POST /api/sources", "{}", 400, "url: Field required"),
        ("POST /api/sources", '{"url": "file:///feed.xml"}', 400, "Only http"),
        ("PATCH /api/sources/1", '{"colur": "#123"}', 400, "colur"),
        ("PATCH /api/sources/1", '{"colour": "red"}', 400, "hex"),
        ("PATCH /api/sources/1", '{"interval_minutes": 0}', 400, "between"),
        ("PUT /api/sources/1/permission", '{"granted_by": " ", "evidence": "A letter"}', 400, "granted_by"),
        ("PUT /api/sources/order", '{"ids": [7]}', 404, "no source 7"),
        ("GET /api/sources/99999999999999999999", "", 404, "no source"),
        ("POST /api/sources/import", rss(), 422, "OPML"),
    ],
)
def test_bad_input_names_its_cause(api, request_line, body, status, cause):
    method, path = request_line.split()
    response = api.open(path, method=method, data=body)
    assert (response.status_code, response.mimetype) == (status, "application/problem+json")
    assert cause in response.json["detail"]


def test_every_route_describes_itself(app):
    views = [app.view_functions[rule.endpoint] for rule in app.url_map.iter_rules() if rule.rule.startswith("/api/")]
    assert all(view.__doc__ and view.operation for view in views)
    assert "url" in app.view_functions["site.add_source"].operation.body.model_json_schema()["required"]


@pytest.mark.parametrize(
    ("path", "change"),
    [("/sources/1", "name"), ("/site", "operator"), ("/posts/1", "title"), ("/channel", "title")],
)
def test_if_match_refuses_a_write_over_an_unseen_change(either_database, api, server, path, change):
    api.post("/api/sources", json={"url": server.serve("/", rss())})
    api.post("/api/posts", json={"title": "Roses"})
    path = f"/api{path}"
    old = {"If-Match": api.get(path).headers["ETag"]}
    new = {"If-Match": api.patch(path, json={change: "First"}, headers=old).headers["ETag"]}
    refusal = api.patch(path, json={change: "Second"}, headers=old)
    assert (refusal.status_code, refusal.json["code"]) == (412, "precondition-failed")
    assert api.get(path).json[change] == "First"
    for headers in new, {"If-Match": "*"}:
        assert api.patch(path, json={change: "Second"}, headers=headers).status_code == 200


def test_if_match_guards_deleting_and_a_sources_permission(api, server):
    tag = {"If-Match": api.post("/api/sources", json={"url": server.serve("/", rss())}).headers["ETag"]}
    given = {"granted_by": "Garden Desk", "evidence": "A letter"}
    assert [api.put("/api/sources/1/permission", json=given, headers=tag).status_code for _ in "12"] == [200, 412]
    assert api.delete("/api/sources/1", headers=tag).status_code == 412


def test_a_cut_off_list_says_so(api):
    report = api.post("/api/sources/import", data=opml("https://example.com/1", "https://example.com/2")[:-25]).json
    assert (len(report["added"]), "cut-off" in [note["code"] for note in report["notes"]]) == (1, True)
