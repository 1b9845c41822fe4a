"""The post form acts once and loses no text."""

import re
import sqlite3
from contextlib import closing

import pytest

from feedhub.store import engines
from tests.support.browser import click, click_twice
from tests.support.posts import call, edit, publish
from tests.support.sources import TOKEN

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.system

BODY = "    indented <b>code</b>\n\nשלום & </textarea> goodbye"


def stored(client):
    return [(post["title"], post["body"], post["state"]) for post in call(client, "GET", "/posts")]


def write(page, path="/admin/posts/new"):
    page.goto(path)
    page.get_by_label("Title").fill("Roses")
    page.get_by_label("Body").fill(BODY)


def test_enter_saves_a_draft(page, client):
    write(page)
    with page.expect_navigation():
        page.get_by_label("Title").press("Enter")
    assert stored(client) == [("Roses", BODY, "draft")]


def test_two_clicks_publish_once(page, client):
    write(page)
    click_twice(page, "Publish")
    expect(page.get_by_role("status")).to_have_text("The post is published.")
    assert stored(client) == [("Roses", BODY, "published")]


def test_going_back_and_publishing_the_same_again_gets_the_first_answer(page, client):
    write(page)
    click(page, "Publish")
    page.go_back()
    expect(page.get_by_label("Body")).to_have_value(BODY)
    click(page, "Publish")
    assert (stored(client), page.url.endswith("/posts/1")) == ([("Roses", BODY, "published")], True)


@pytest.mark.parametrize(("scripts", "title"), [(True, "Roses, corrected"), (False, "Roses")])
def test_going_back_does_not_publish_again_unasked(browser, origin, page, client, scripts, title):
    page = browser.new_page(base_url=origin, storage_state=page.context.storage_state(), java_script_enabled=scripts)
    write(page)
    click(page, "Publish")
    page.go_back()
    page.get_by_label("Title").fill(title)
    page.get_by_label("Body").fill(BODY)
    click(page, "Publish")
    assert stored(client) == [("Roses", BODY, "published")]
    expect(page.get_by_role("link", name="Open the first one")).to_have_attribute("href", "/admin/posts/1")
    expect(page.get_by_label("Title")).to_have_value(title)
    click(page, "Publish")
    assert len(stored(client)) == 2


def test_an_older_tab_shows_both_texts_and_republishes_nothing(page, client):
    publish(client, title="Roses", body="The first text")
    write(page, "/admin/posts/1")
    call(client, "PATCH", "/posts/1", json={"body": "The newer text", "draft": True})
    click(page, "Save")
    assert stored(client) == [("Roses", "The newer text", "draft")]
    expect(page.get_by_label("Body")).to_have_value(BODY)
    expect(page.get_by_label("Body")).to_have_accessible_description(re.compile("The newer text"))
    expect(page.get_by_text("withdrawn meanwhile")).to_be_visible()
    click(page, "Save draft")
    assert stored(client) == [("Roses", BODY, "draft")]


def test_the_text_of_a_deleted_post_can_become_a_new_one(page, client):
    publish(client)
    write(page, "/admin/posts/1")
    call(client, "DELETE", "/posts/1", 204)
    click(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("deleted")
    click(page, "Publish")
    assert stored(client) == [("Roses", BODY, "published")]


def test_a_draft_stays_a_draft_through_a_locked_database_and_an_ended_sign_in(
    site, page, client, data_dir, monkeypatch
):
    write(page)
    monkeypatch.setattr(engines, "WAIT_SECONDS", 0.05)
    site.database.close()
    with closing(sqlite3.connect(data_dir / "feedhub.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        click(page, "Save draft")
    expect(page.get_by_label("Body")).to_have_value(BODY)
    page.context.clear_cookies()
    click(page, "Send it again")
    page.get_by_label("Admin token").fill(TOKEN)
    click_twice(page, "Sign in and send it again")
    assert stored(client) == [("Roses", BODY, "draft")]


def test_going_back_to_a_form_does_not_hide_a_conflict(page, client):
    post = publish(client, body="Old")
    page.goto("/admin/posts/1")
    page.get_by_label("Body", exact=True).fill("Mine")
    page.goto("/admin/posts")
    edit(client, post, body="Theirs")
    page.go_back()
    page.get_by_label("Body", exact=True).fill("Mine")
    click(page, "Save")
    assert (call(client, "GET", "/posts/1")["body"], "Theirs" in page.locator("main").inner_text()) == ("Theirs", True)


def test_a_deleted_post_can_be_written_again(page, client):
    for number in (1, 2):
        page.goto("/admin/posts/new")
        page.get_by_label("Title", exact=True).fill("Twin")
        click(page, "Publish")
        assert call(client, "GET", f"/posts/{number}")["title"] == "Twin"
        page.goto(f"/admin/posts/{number}")
        with page.expect_navigation():
            page.locator("form[action$=remove]").evaluate("form => form.submit()")
