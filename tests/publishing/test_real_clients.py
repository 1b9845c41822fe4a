import os
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing

import pytest
import requests
from lxml import etree
from werkzeug.serving import make_server

import feedhub
from feedhub.syntax.markup import plain
from tests.support.posts import FEEDS, XML_FEEDS, edit, publish
from tests.support.processes import serving
from tests.support.sources import TOKEN

pytestmark = pytest.mark.system


@pytest.fixture
def address(site):
    with serving() as (_, address, _):
        yield address


@pytest.fixture
def watched(app):
    """The address of a server, and the statuses that it has answered with."""
    statuses = []

    def watch(environ, start_response):
        return app(environ, lambda status, headers: statuses.append(status) or start_response(status, headers))

    server = make_server("127.0.0.1", 0, watch, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield f"http://127.0.0.1:{server.port}", statuses
    server.shutdown()


def test_sfeed_web_discovers_the_feeds(address):
    found = subprocess.run(["sfeed_web", address], input=requests.get(address).content, capture_output=True, check=True)
    urls = [line.split("\t")[0] for line in found.stdout.decode().splitlines()]
    assert urls[:2] == [f"{address}/feed.xml", f"{address}/feed.atom"]  # the two media types that it knows


@pytest.mark.parametrize("path", XML_FEEDS)
def test_newsboat_subscribes_revalidates_and_shows_an_edit_once(client, watched, tmp_path, path):
    address, statuses = watched

    def newsboat(*arguments):
        files = ["-u", tmp_path / "urls", "-c", tmp_path / "cache"]
        environment = {"HOME": str(tmp_path), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        subprocess.run(["newsboat", *files, *arguments], env=environment, check=True, capture_output=True, timeout=60)

    def shown():
        with closing(sqlite3.connect(tmp_path / "cache")) as cache:
            return sorted(cache.execute("SELECT feedurl, title FROM rss_item"))

    post, _ = publish(client, "Beans"), publish(client, "Peas")
    (tmp_path / "feeds.opml").write_bytes(requests.get(f"{address}/myPublicFeeds.opml").content)
    (tmp_path / "urls").touch()
    newsboat("-i", tmp_path / "feeds.opml")
    # It files an id under one feed only, so each format needs a reader of its own.
    (line,) = (line for line in (tmp_path / "urls").read_text().splitlines() if line.split()[0] == address + path)
    (tmp_path / "urls").write_text(line + "\n")
    newsboat("-x", "reload")
    assert shown() == [(address + path, "Beans"), (address + path, "Peas")]
    for _ in range(2):  # it stores a feed's ETag only from the second fetch on
        newsboat("-x", "reload")
    assert statuses[-1] == "304 NOT MODIFIED"
    edit(client, post, title="Broad beans")
    newsboat("-x", "reload")
    assert shown() == [(address + path, "Broad beans"), (address + path, "Peas")]


def test_awkward_text_in_each_field_stays_text(address):
    from playwright.sync_api import expect, sync_playwright

    labels = ("Title", "Body", "Summary", "Author", "Categories")
    texts = {label: f"{label} <script>alert(1)</script> ]]> 🌱 שלום" for label in labels}
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"{address}/admin")
        page.get_by_label("Admin token").fill(TOKEN)
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Posts").click()
        page.get_by_role("link", name="Write a post").click()
        for label, text in texts.items():
            page.get_by_label(label, exact=True).fill(text)
        page.get_by_text("Enclosure:").click()
        for label in ("Link", "File's address"):
            page.get_by_label(label, exact=True).fill("https://example.com/<script>]]>🌱ש")
        page.get_by_role("button", name="Publish").click()
        page.get_by_role("link", name="See its page").click()
        for text in texts.values():
            expect(page.locator("article")).to_contain_text(text)
        expect(page.locator("script")).to_have_count(0)
        page.get_by_role("link", name=texts["Categories"]).click()
        expect(page.locator("h1")).to_have_text(texts["Categories"])
    for path in FEEDS:
        data = requests.get(address + path).content
        (entry,) = feedhub.parse(data).entries
        found = [
            *map(plain, (entry.title, entry.content, entry.summary)),
            entry.authors[0].name,
            entry.categories[0].term,
        ]
        if path in ("/feed.xml", "/feed.rdf"):  # RSS cannot say that these are text, so a reader has to guess
            item = etree.fromstring(data).find(".//{*}item")
            found[0], found[3] = item.findtext("{*}title"), item.findtext("{*}creator")
        assert (found, feedhub.validate(data).valid) == (list(texts.values()), True), path
        assert entry.link() == entry.link("enclosure") == "https://example.com/%3Cscript%3E%5D%5D%3E%F0%9F%8C%B1%D7%A9"
