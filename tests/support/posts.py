"""Writing posts through the API, and reading them back as a subscriber does."""

import io
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import feedparser

import feedhub
from feedhub.syntax.namespaces import URIS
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
PODCAST = {
    "artwork": "https://files.example.com/show.jpg",
    "categories": ["Leisure > Home & Garden", "Education"],
    "explicit": False,
    "author": "Garden Radio",
    "owner_name": "Garden Desk",
    "owner_email": "desk@example.com",
    "type": "serial",
    "locked": True,
    "funding": "https://garden.example.com/support",
}
EPISODE = {
    "duration": 3723,
    "number": 7,
    "season": 2,
    "type": "full",
    "explicit": False,
    "artwork": "https://files.example.com/7.png",
    "transcript": "https://files.example.com/7.vtt",
    "chapters": "https://files.example.com/7.json",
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


def rss(items, channel=""):
    prefixes = ("itunes", "media", "podcast", "googleplay", "slash", "content", "feedburner")
    declarations = " ".join(f'xmlns:{prefix}="{URIS[prefix]}"' for prefix in prefixes)
    return (
        f'<rss version="2.0" xmlns:wp="http://wordpress.org/export/1.2/" {declarations}>'
        f"<channel><title>Old</title>{channel}{items}</channel></rss>"
    )


def old_episode(number):
    """As hosts write one, with most values twice."""
    audio, summary = f"https://old.example.net/audio/{number}.mp3", f"Old notes on job {number}."
    date = format_datetime(datetime(2010, 1, 1, tzinfo=UTC) + timedelta(weeks=number))
    return f"""
    <item>
      <title>{number}: Job {number}</title><itunes:title>Job {number}</itunes:title>
      <guid isPermaLink="false">shed-{number}</guid><pubDate>{date}</pubDate>
      <description>{summary}</description><itunes:summary>{summary}</itunes:summary>
      <enclosure url="{audio}" length="1000" type="audio/mpeg"/>
      <media:content url="{audio}" fileSize="1000" type="audio/mpeg" medium="audio" duration="600"/>
      <itunes:duration>10:00</itunes:duration><itunes:episode>{number}</itunes:episode>
    </item>"""


def old_show(episodes):
    channel = """
    <link>https://old.example.net/</link><language>en</language>
    <description>One job a week.</description><itunes:summary>One job a week.</itunes:summary>
    <image><url>https://old.example.net/cover.jpg</url><title>Old</title><link>https://old.example.net/</link></image>
    <itunes:image href="https://old.example.net/cover.jpg"/><itunes:explicit>no</itunes:explicit>
    <itunes:category text="Leisure"><itunes:category text="Home &amp; Garden"/></itunes:category>"""
    return rss("".join(map(old_episode, range(episodes, 0, -1))), channel)


def faults(client, path="/feed.xml"):
    findings = feedhub.validate(client.get(path).data, base=f"http://localhost{path}").findings
    return [finding.message for finding in findings if finding.severity != "info"]
