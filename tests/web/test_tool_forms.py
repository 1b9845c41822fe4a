"""The forms of the public tools show an error beside its field, and keep what was typed."""

import pytest
from lxml import html

from feedhub.web.app import create_app
from tests.support.articles import article, feed_of

BROWSER = {"Accept": "text/html"}


@pytest.fixture
def browse(monkeypatch):
    monkeypatch.setenv("FEEDHUB_PUBLIC_FETCH_ALLOW", "127.0.0.1")
    client = create_app().test_client()
    return lambda path, query=None: html.fromstring(client.get(path, query_string=query, headers=BROWSER).text)


@pytest.mark.parametrize("path", ["/validate", "/discover", "/preview", "/convert/link", "/convert"])
def test_a_dead_address_gives_the_form_again(browse, server, path):
    url = server.serve("/feed", status=500)
    page = browse(path, {"url": url, "to": "atom"})
    [field] = page.xpath("//input[@aria-invalid]")
    assert field.value == url
    assert "500" in page.get_element_by_id(field.get("aria-describedby")).text_content()


@pytest.mark.parametrize(("body", "words"), [(b"\x89PNG", "PNG image"), (b"<html><p>Hello", "HTML page")])
def test_a_preview_of_what_is_no_feed_gives_the_form_again(browse, server, body, words):
    message = browse("/preview", {"url": server.serve("/", body)}).xpath("string(//form//*[@role='alert'])")
    assert (words in message, "`" in message) == (True, False)


def test_a_faulty_limit_is_marked(browse):
    page = browse("/convert/link", {"url": "https://example.com/", "limit": "0", "title": "Mine"})
    assert page.xpath("//input[@aria-invalid]/@name") == ["limit"]
    assert page.get_element_by_id("title").value == "Mine"


def test_each_page_with_several_feeds_gets_its_choice(browse, server):
    def page_of(*names):
        urls = [server.serve(f"/{name}", feed_of(article(name))) for name in names]
        links = "".join(f'<link rel="alternate" type="application/rss+xml" href="{url}">' for url in urls)
        return server.serve(f"/page-{names[0]}", f"<!doctype html>{links}")

    page = browse("/convert/link", {"url": [page_of("beans", "peas"), page_of("leeks", "kale")], "title": "Mine"})
    for remaining in (2, 1):
        assert len(page.xpath("//main/section")) == remaining
        page = browse("/convert/link" + page.xpath("//main//a/@href")[1])
    assert sorted(page.xpath("//article/h3//text()")) == ["kale", "peas"]
    assert page.get_element_by_id("title").value == "Mine"


@pytest.mark.parametrize(("path", "shown"), [("/preview", False), ("/convert/link", True)])
@pytest.mark.parametrize("filters", [{}, {"limit": 1}])
def test_a_password_is_only_in_the_address_that_is_built_for_a_reader(browse, server, path, shown, filters):
    url = server.serve("/feed", feed_of(article("beans"))).replace("//", "//desk:private@")
    page = browse(path, {"url": url, **filters})
    assert ("private" in page.get_element_by_id("address").value) == shown
