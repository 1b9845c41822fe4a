"""Each way in which a page could lose text, act twice or lead nowhere."""

import re
import sqlite3
from contextlib import closing

import pytest

from feedhub.publishing import channel
from feedhub.publishing.channel_fields import ChannelChanges
from feedhub.site import Site, access
from feedhub.sources import lists, manage
from feedhub.sources.inputs import NewPermission, SourceChanges
from feedhub.store import engines
from feedhub.web.app import create_app
from tests.support.articles import serving
from tests.support.browser import PHONE, click, click_twice, overflows, sign_in
from tests.support.sources import TOKEN, add, item, only, opml, overwrite, rss

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.system

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400"/>'
PERMISSION = NewPermission(granted_by="Garden Desk", evidence="A letter")


@pytest.fixture
def source(site, server):
    return add(site, server.serve("/feed", rss()))


def with_image(address, title="Roses", **channel):
    return rss(item(title, f'<media:thumbnail url="{address}"/>'), **channel)


def test_without_scripts_sign_in_add_a_source_and_permit_its_image(browser, origin, server):
    server.serve("/feed", with_image(server.serve("/roses.svg", PICTURE, headers={"Content-Type": "image/svg+xml"})))
    home = server.serve("/", '<html><link rel="alternate" type="application/rss+xml" href="/feed">')
    page = sign_in(browser.new_page(base_url=origin, java_script_enabled=False))
    page.get_by_label("Address of a feed").fill(home)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Edit Garden Notes").click()
    page.get_by_label("Brand colour").fill("#102030")
    click(page, "Save")

    page.goto("/")
    expect(page.locator(".art")).to_have_text("Garden Notes")
    expect(page.locator(".art rect")).to_have_css("fill", "rgb(16, 32, 48)")
    assert "/roses.svg" not in [request.path for request in server.requests]

    page.goto("/admin/sources/1")
    page.get_by_label("Who gave it").fill("Garden Desk")
    page.get_by_label("Evidence").fill("A letter")
    click(page, "Record permission")
    page.goto("/")
    expect(page.locator(".art img")).to_have_js_property("naturalWidth", 640)


def test_a_copy_of_the_cookie_is_useless_after_signing_out(page):
    copy = page.context.cookies()
    click(page, "Sign out")
    page.context.add_cookies(copy)
    page.goto("/admin/settings")
    expect(page.get_by_role("heading")).to_have_text("Sign in")


def test_signing_in_returns_to_the_page_that_was_asked_for(visitor, origin):
    visitor.goto("/admin/?show=failing")
    for token in "wrong", TOKEN:
        visitor.get_by_label("Admin token").fill(token)
        click(visitor, "Sign in")
    assert visitor.url == f"{origin}/admin/?show=failing"


def test_replacing_the_token_asks_first_and_survives_a_second_click(browser):
    site = Site()
    old = access.create_first_token(site)
    with serving(create_app(site)) as origin:
        page = sign_in(browser.new_page(base_url=origin), old)
        page.goto("/admin/settings")
        page.get_by_text("Replace the token").click()
        assert access.accepts(site, old)
        click_twice(page, "Yes, replace it")
        new = page.locator(".secret").inner_text()
    assert (access.accepts(site, old), access.accepts(site, new)) == (False, True)


def test_withdrawing_a_permission_asks_first(site, page, source):
    manage.set_permission(site, source.id, PERMISSION)
    page.goto("/admin/sources/1")
    page.get_by_text("Withdraw permission").click()
    assert only(site).permission
    click(page, "Yes, withdraw it")
    assert not only(site).permission


def test_another_site_needs_a_new_permission(site, page, source, other_server):
    manage.set_permission(site, source.id, PERMISSION)
    page.goto("/admin/sources/1")
    page.get_by_label("Address of the feed").fill(other_server.serve("/", rss(title="Bench Notes")))
    click(page, "Save")
    expect(page.get_by_role("status")).to_contain_text("new permission")
    click(page, "Refresh now")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Bench Notes")
    expect(page.get_by_role("button", name="Record permission")).to_be_visible()


def test_an_older_tab_gives_no_permission_to_a_new_address_unasked(site, page, source, other_server):
    page.goto("/admin/sources/1")
    page.get_by_label("Who gave it").fill("Garden Desk")
    page.get_by_label("Evidence").fill("A letter")
    manage.edit(site, source.id, SourceChanges(url=other_server.origin))
    click(page, "Record permission")
    expect(page.get_by_text("address was changed meanwhile")).to_be_visible()
    assert not only(site).permission
    click(page, "Record permission")
    assert only(site).permission.evidence == "A letter"


def test_a_second_click_on_add_or_remove_gets_the_first_answer(site, page, server):
    page.get_by_label("Address of a feed").fill(server.serve("/", rss(), delay=0.3))
    page.get_by_role("button", name="Add source").evaluate("b => { b.click(); setTimeout(() => b.click(), 100) }")
    expect(page.get_by_role("status")).to_have_text("Added Garden Notes.", timeout=30_000)
    page.goto(f"/admin/sources/{only(site).id}")
    page.get_by_text("Remove this source").click()
    click_twice(page, "Remove Garden Notes")
    expect(page.get_by_role("status")).to_have_text("Removed Garden Notes.")


def test_an_older_form_shows_both_texts_and_undoes_no_pause(site, page, source):
    page.goto("/admin/sources/1")
    manage.edit(site, source.id, SourceChanges(name="Theirs", paused=True))
    page.get_by_label("Name").fill("Mine")
    click(page, "Save")
    expect(page.get_by_label("Name")).to_have_value("Mine")
    expect(page.get_by_label("Name")).to_have_accessible_description(re.compile("Theirs"))
    assert only(site).name == "Theirs"
    click(page, "Save")
    assert (only(site).name, only(site).paused) == ("Mine", True)


def test_text_survives_the_end_of_the_sign_in(site, page):
    page.goto("/admin/settings")
    page.get_by_label("Who runs it").fill("Garden Desk")
    page.context.clear_cookies()
    click(page, "Save")
    expect(page.get_by_role("alert")).to_have_text("Your sign-in has ended.")
    for token in "wrong", TOKEN:
        expect(page.get_by_label("Who runs it")).to_have_value("Garden Desk")
        page.get_by_label("Admin token").fill(token)
        click(page, "Sign in and send it again")
    assert site.profile().operator == "Garden Desk"


def test_text_survives_an_expired_form(site, page):
    page.goto("/admin/settings")
    page.get_by_label("Who runs it").fill("Garden Desk")
    other = page.context.new_page()
    other.goto("/admin")
    click(other, "Sign out")
    sign_in(other)
    click(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("expired")
    click(page, "Save")
    assert site.profile().operator == "Garden Desk"


@pytest.mark.parametrize(("lock", "button"), [("IMMEDIATE", "Save"), ("EXCLUSIVE", "Send it again")])
def test_text_survives_a_locked_database(site, page, data_dir, monkeypatch, lock, button):
    page.goto("/admin/settings")
    page.get_by_label("Who runs it").fill("Garden Desk")
    monkeypatch.setattr(engines, "WAIT_SECONDS", 0.05)
    site.database.close()
    with closing(sqlite3.connect(data_dir / "feedhub.sqlite3")) as other:
        other.execute(f"BEGIN {lock}")
        click(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("locked")
    click(page, button)
    assert site.profile().operator == "Garden Desk"


def test_text_survives_the_removal_of_its_source(site, page, source):
    page.goto("/admin/sources/1")
    page.get_by_label("Who gave it").fill("Garden Desk")
    page.get_by_label("Evidence").fill("A letter")
    manage.remove(site, source.id)
    click(page, "Record permission")
    expect(page.get_by_role("alert")).to_contain_text("removed")
    expect(page.get_by_label("Evidence")).to_have_value("A letter")


def test_another_sites_form_is_not_offered_again(page, origin, server):
    form = f'<form method="post" action="{origin}/admin/settings"><input name="operator" value="X"><button>Go</button>'
    page.goto(server.serve("/", form, headers={"Content-Type": "text/html"}))
    click(page, "Go")
    expect(page.locator("form")).to_have_count(0)


def test_an_error_stands_beside_its_field_and_the_page_can_be_reloaded(page, source):
    page.goto("/admin/sources/1")
    page.get_by_label("Who gave it").fill(" ")
    page.get_by_label("Evidence").fill("A letter")
    click(page, "Record permission")
    expect(page.get_by_label("Who gave it")).to_be_focused()
    expect(page.get_by_label("Who gave it")).to_have_accessible_description("Fill this in.")
    assert page.reload().status == 400
    expect(page.get_by_label("Evidence")).to_have_value("A letter")
    assert page.goto(page.url).url.endswith("/admin/sources/1")


def test_the_masthead_is_the_owners_and_links_the_tools(site, visitor, server):
    logo = server.serve("/logo.png", PICTURE, headers={"Content-Type": "image/svg+xml"})
    channel.change(site, ChannelChanges(title="Garden Notes", image=logo))
    visitor.goto("/convert")
    for tool in "Preview", "Find feeds", "API":
        visitor.get_by_role("navigation", name="Tools").get_by_role("link", name=tool).click()
        expect(visitor.locator(".brand")).to_have_text("Garden Notes")
    visitor.goto("/")
    expect(visitor.locator(".brand img")).to_have_js_property("naturalWidth", 640)


def test_hints_are_for_the_owner(visitor):
    visitor.goto("/")
    expect(visitor.get_by_text("feedhub sources add")).to_have_count(0)
    sign_in(visitor).goto("/")
    expect(visitor.get_by_text("feedhub sources add")).to_be_visible()


def test_cards_follow_their_language_and_show_the_brand_for_a_failed_image(site, visitor, server):
    feed = with_image(server.origin + "/missing.jpg", "Apple Vision Pro בישראל", channel="<language>he</language>")
    manage.set_permission(site, add(site, server.serve("/", feed)).id, PERMISSION)
    visitor.goto("/")
    expect(visitor.locator(".card h3")).to_have_css("direction", "rtl")
    expect(visitor.locator(".art img")).to_have_count(0)
    expect(visitor.locator(".art")).to_have_text("Garden Notes")


def test_long_words_fit_a_phone(site, page, server):
    word = "W" * 190
    channel.change(site, ChannelChanges(title=word, description=word))
    add(site, server.serve(f"/{word}", rss(item(word), title=word)), listed=True)
    page.set_viewport_size(PHONE)
    for path in "/sources", "/admin", "/admin/sources/1", "/":
        page.goto(path)
        assert not overflows(page), path
    assert page.locator(".card h3").evaluate("headline => headline.scrollWidth <= headline.clientWidth")


def test_a_long_list_is_paged_and_filtered_and_keeps_the_readers_place(site, page, server):
    lists.import_list(site, opml(*(f"{server.origin}/{number}" for number in range(1, 121))))
    overwrite(site, manage.get(site, 7), error="It failed.", failing_since=manage.get(site, 7).next_check)
    page.reload()
    page.get_by_role("link", name="Next").click()
    for button in "#pause-80", "#refresh-81", "#up-80":
        page.locator(button).scroll_into_view_if_needed()
        scrolled = page.evaluate("scrollY")
        with page.expect_navigation():
            page.locator(button).click()
        expect(page.locator(button)).to_be_focused()
        expect(page.get_by_role("status")).to_be_in_viewport()
        assert page.evaluate("scrollY") == pytest.approx(scrolled, abs=100)
    expect(page.locator(".source-list li")).to_have_count(50)
    page.get_by_role("link", name="2 failing").click()
    expect(page.locator(".source-list .address")).to_have_text([f"{server.origin}/7", f"{server.origin}/81"])
    server.serve("/7", rss())
    with page.expect_navigation():
        page.locator("#refresh-7").click()
    expect(page.locator("#source-81")).to_be_focused()
