import pytest

from feedhub.web.app import create_app
from tests.support.articles import article, feed_of
from tests.support.browser import PHONE, click, overflows

pytestmark = pytest.mark.system


@pytest.fixture
def app(site, monkeypatch):
    monkeypatch.setenv("FEEDHUB_PUBLIC_FETCH_ALLOW", "127.0.0.1")
    return create_app()


def page_of(server, *names):
    urls = {name: server.serve(f"/{name}", feed_of(article(name))) for name in names}
    links = (f'<link rel="alternate" type="application/rss+xml" title="{n}" href="{url}">' for n, url in urls.items())
    return server.serve(f"/page-{names[0]}", f"<!doctype html>{''.join(links)}")


@pytest.mark.parametrize(("tool", "button"), [("Preview", "Preview"), ("Find feeds", "Find feeds")])
def test_a_dead_address_can_be_corrected_in_its_field(visitor, server, tool, button):
    visitor.goto("/convert")
    visitor.get_by_role("navigation", name="Tools").get_by_role("link", name=tool).click()
    visitor.locator("#url").fill(dead := server.serve("/dead", status=500))
    click(visitor, button)
    assert (visitor.locator("#url").input_value(), "500" in visitor.get_by_role("alert").inner_text()) == (dead, True)
    visitor.locator("#url").fill(server.serve("/feed", feed_of(article("beans"), name="Bench Notes")))
    click(visitor, button)
    assert "Bench Notes" in visitor.locator("main").inner_text()


def test_an_upload_is_converted_again_to_another_format(visitor):
    visitor.goto("/convert")
    file = {"name": "garden.xml", "mimeType": "text/xml", "buffer": feed_of(article("beans"))}
    visitor.get_by_label("or upload one").set_input_files(file)
    click(visitor, "Convert")
    visitor.locator("form[method=post]").get_by_label("JSON Feed").check()
    click(visitor, "Convert")
    with visitor.expect_download() as download:
        visitor.get_by_role("link", name="Download garden.json").click()
    assert '"beans"' in download.value.path().read_text()


def test_two_pages_with_several_feeds_are_merged_after_a_choice_for_each(visitor, server):
    visitor.goto("/convert")
    visitor.get_by_label("Address 1").fill(page_of(server, "beans", "peas"))
    visitor.get_by_label("Address 2").fill(page_of(server, "leeks", "kale"))
    visitor.get_by_label("At most").fill("7")
    click(visitor, "Preview and get the address")
    for name in ("kale", "peas"):
        with visitor.expect_navigation():
            visitor.get_by_role("link", name=name).click()
    assert sorted(visitor.locator("article h3").all_inner_texts()) == ["kale", "peas"]
    assert visitor.get_by_label("At most").input_value() == "7"


def test_long_addresses_leave_discoverys_links_on_a_phones_screen(visitor, server):
    visitor.set_viewport_size(PHONE)
    visitor.goto(f"/discover?url={page_of(server, 'b' * 200)}")
    box = visitor.get_by_role("table").get_by_role("link", name="Validate").bounding_box()
    assert (box["x"] + box["width"] <= PHONE["width"], overflows(visitor)) == (True, False)
