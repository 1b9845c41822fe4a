import shutil

import pytest

from tests.support.processes import serving
from tests.support.sources import TOKEN, item, rss

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400"/>'


@pytest.mark.system
def test_sign_in_add_a_source_and_permit_its_image(site, server):
    from playwright.sync_api import expect, sync_playwright

    picture = server.serve("/roses.svg", PICTURE, headers={"Content-Type": "image/svg+xml"})
    server.serve("/feed", rss(item(inner=f'<media:thumbnail url="{picture}"/>')))
    home = server.serve("/", '<html><link rel="alternate" type="application/rss+xml" href="/feed">')
    with serving() as (_, address, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(java_script_enabled=False)
        page.goto(address)
        page.get_by_role("link", name="Add sources").click()
        page.get_by_label("Admin token").fill(TOKEN)
        page.keyboard.press("Enter")
        page.get_by_label("Address of a feed").fill(home)
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Edit Garden Notes").click()
        page.get_by_label("Brand colour").fill("#102030")
        page.get_by_role("button", name="Save").click()

        page.goto(address)
        expect(page.locator(".art")).to_have_text("Garden Notes")
        expect(page.locator(".art rect")).to_have_css("fill", "rgb(16, 32, 48)")
        assert "/roses.svg" not in [request.path for request in server.requests]

        page.goto(f"{address}/admin/sources/1")
        page.get_by_label("Who gave it").fill("Garden Desk")
        page.get_by_label("Evidence").fill("A letter")
        page.get_by_role("button", name="Record permission").click()
        page.goto(address)
        expect(page.locator(".art img")).to_have_js_property("naturalWidth", 640)
