import re

import pytest

from feedhub.web.app import create_app
from feedhub.web.openapi.description import describe
from tests.support.sources import BEARER

# For people, not for programs; rssCloud has a specification of its own.
NOT_THE_API = re.compile(
    r"/(|openapi|subscribe|sources|convert/link|rsscloud/pleaseNotify|categories/{category}"
    r"|(admin|static|posts|validate/rules)(/.*)?|preview/.+)"
)


def operations(api):
    return {(method, path): one for path, methods in api["paths"].items() for method, one in methods.items()}


def undescribed(app):
    routes = {
        (method.lower(), re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule.rule))
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    return {route for route in routes if not NOT_THE_API.fullmatch(route[1])} ^ operations(describe(app)).keys()


def test_no_route_is_missing_and_a_new_one_would_be_noticed(app):
    assert undescribed(app) == set()
    app.add_url_rule("/new", "new", lambda: "")
    assert undescribed(app) == {("get", "/new")}


def test_just_the_routes_that_ask_for_the_token_say_so(client):
    for (method, path), one in operations(client.get("/openapi.json").json).items():
        answer = client.open(re.sub("{.*?}", "1", path), method=method)
        assert (answer.status_code == 401) == bool(one["security"]) == ("401" in one["responses"]), path


def test_names_are_unique_references_resolve_and_bodies_have_examples(client):
    answer = client.get("/openapi.json")
    described = operations(answer.json).values()
    assert len({one["operationId"] for one in described}) == len(described)
    for kind, name in re.findall(r'"#/components/(\w+)/(.*?)"', answer.text):
        assert name in answer.json["components"][kind]
    for body in (one["requestBody"] for one in described if "requestBody" in one):
        assert next(iter(body["content"].values()))["example"]


def test_an_edit_has_no_defaults_that_a_client_would_send(app):
    schemas = describe(app)["components"]["schemas"]
    assert schemas["NewPost"]["properties"]["draft"]["default"] is False
    assert not [name for name, one in schemas["PostChanges"]["properties"].items() if "default" in one]


def test_it_needs_no_database(data_dir):
    data_dir.write_text("A file stands where the folder should be.")
    client = create_app().test_client()
    assert [client.get(path).status_code for path in ("/feed.xml", "/openapi.json", "/openapi")] == [503, 200, 200]


def test_it_follows_a_path_prefix_and_answers_304(client):
    answer = client.get("/openapi.json")
    assert client.get("/openapi.json", headers={"If-None-Match": answer.headers["ETag"]}).status_code == 304
    assert client.get("/openapi.json", base_url="http://localhost/hub").json["servers"] == [{"url": "/hub"}]


def test_the_page_has_every_operation_no_script_and_no_broken_anchor(client):
    page = client.get("/openapi").text
    anchors = set(re.findall(r' id="(.*?)"', page))
    assert {one["operationId"] for one in operations(client.get("/openapi.json").json).values()} <= anchors
    assert set(re.findall(r'href="#(.*?)"', page)) <= anchors
    assert not re.search(r'<script|(href|src)="(https?:)?//', page)
    assert 'href="/openapi#validate"' in client.get("/validate").text


@pytest.mark.parametrize(
    ("method", "path", "body", "field"),
    [
        ("POST", "/api/posts", {"title": "Roses", "draft": 0}, "draft"),
        ("POST", "/api/posts", {"title": "Roses", "enclosure": {}}, "enclosure: url"),
        ("PUT", "/api/sources/order", {"ids": [True]}, "ids"),
    ],
)
def test_json_of_the_wrong_shape_is_refused_by_name(client, method, path, body, field):
    answer = client.open(path, method=method, json=body, headers=BEARER)
    assert (answer.status_code, answer.json["detail"].rpartition(":")[0]) == (400, field)
