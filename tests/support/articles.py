"""Feeds of a few articles, for tests of feeds by URL."""

import threading
from contextlib import contextmanager

from waitress import wasyncore

import feedhub
from feedhub.web.server import listen
from tests.support.documents import rss


def article(title, day=1, link=None, guid=None, more=""):
    link = link or f"https://example.com/{title.replace(' ', '-')}"
    return (
        f'<title>{title}</title><link>{link}</link><guid isPermaLink="false">{guid or link}</guid>'
        f"<dc:date>2024-07-{day:02}T10:00:00Z</dc:date>{more}"
    )


def feed_of(*articles, name="Notes", channel=""):
    return rss("</item><item>".join(articles), channel).replace(b"<title>Notes", f"<title>{name}".encode())


def titles(document):
    return [entry.title.value for entry in feedhub.parse(document).entries]


@contextmanager
def serving(app):
    """The application on the server of `feedhub serve`. Gives its origin."""
    server = listen(app, "127.0.0.1", 0)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.effective_port}"
    finally:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: wasyncore.close_all(server.sockets))
        thread.join(5)
