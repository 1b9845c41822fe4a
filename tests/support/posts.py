"""Writing posts through the API, and reading them back as a subscriber does."""

import io
from datetime import UTC, datetime, timedelta

import feedparser

import feedhub
from tests.support.sources import BEARER

ADDRESS = "https://garden.example.com"
XML_FEEDS = ("/feed.xml", "/feed.atom", "/feed.rdf")
FEEDS = (*XML_FEEDS, "/feed.json")
CHANNEL = {
    "title": "Garden Notes",
    "description": "Beans & peas",
    "language": "en-GB",
    "copyright": "© Garden Desk",
    "managing_editor": "desk@example.com (Garden Desk)",
    "web_master": "web@example.com (Web Desk)",
    "categories": ["Gardening"],
    "image": "https://garden.example.com/logo.png",
    "ttl": 60,
}


def call(client, method, path, status=200, **request):
    response = client.open(f"/api{path}", method=method, headers=BEARER, **request)
    assert response.status_code == status, response.text
    return response.json if response.data else None


def publish(client, title="Beans", **fields):
    return call(client, "POST", "/posts", 201, json={"title": title, "body": "Sow them in *May*.", **fields})


def edit(client, post, **fields):
    return call(client, "PATCH", f"/posts/{post['id']}", json=fields)


def set_address(client, address=ADDRESS):
    call(client, "PATCH", "/site", json={"public_address": address})


def import_feed(client, document):
    return call(client, "POST", "/posts/import", data=document)


def read(client, path="/feed.xml"):
    response = client.get(path)
    assert response.status_code == 200, response.text
    return feedhub.parse(response.data)


def titles(client, path="/feed.xml"):
    """By a reader that is not ours."""
    if ".json" in path:
        return [item.get("title") for item in client.get(path).json["items"]]
    return [entry.get("title") for entry in feedparser.parse(io.BytesIO(client.get(path).data)).entries]


def from_now(seconds):
    return (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()
