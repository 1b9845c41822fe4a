"""Chromium, signed in to the admin of a site that this process serves."""

import shutil

import pytest

from tests.support.articles import serving
from tests.support.sources import TOKEN

PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def origin(app):
    with serving(app) as origin:
        yield origin


@pytest.fixture
def visitor(browser, origin):
    with browser.new_context(base_url=origin) as context:
        yield context.new_page()


@pytest.fixture
def page(visitor):
    return sign_in(visitor)


def sign_in(page, token=TOKEN):
    page.goto("/admin/sign-in")
    page.get_by_label("Admin token").fill(token)
    click(page, "Sign in")
    return page


def click(page, name):
    """Press a button, and wait for the page that answers."""
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def click_twice(page, name):
    """Press a button again after the server has acted, but before the browser has seen the answer."""
    button = page.get_by_role("button", name=name, exact=True)
    action, fields = button.evaluate("button => [button.form.action, [...new FormData(button.form, button)]]")
    form = {name: value.replace("\n", "\r\n") for name, value in fields}
    cookies = page.context.cookies()
    assert page.request.post(action, form=form, max_redirects=0).status < 400
    page.context.add_cookies(cookies)
    click(page, name)


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
