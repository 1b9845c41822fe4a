"""The forms of a podcast, the channel and an import, and the list of categories."""

import pytest

from tests.support.browser import PHONE, click, overflows
from tests.support.posts import call, import_feed, old_show, read, rss

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.system


def field(page, label):
    return page.get_by_label(label, exact=True)


def error_beside(page, label):
    return page.locator(f"#{field(page, label).get_attribute('id')}-error")


def upload(page, text):
    file = {"name": "feed.xml", "mimeType": "text/xml", "buffer": text.encode()}
    page.get_by_label("An RSS, Atom or JSON Feed file").set_input_files(file)
    click(page, "Import")


def test_a_posts_errors_stand_beside_their_fields_and_sizes_are_read(page, client):
    page.goto("/admin/posts/new")
    expect(field(page, "Duration")).to_be_hidden()
    for summary in ("Enclosure:", "Podcast episode"):
        page.get_by_text(summary).click()
    for label, text in {"Body": "Typed with care", "Size": "12 MB"}.items():
        field(page, label).fill(text)
    click(page, "Publish")
    expect(error_beside(page, "File's address")).to_contain_text("Give the file's address too")
    for label, text in {"File's address": "https://example.com/1.mp3", "Size": "big", "Date": "soon"}.items():
        field(page, label).fill(text)
    page.get_by_text("Podcast episode").click()
    field(page, "Duration").fill("a while")
    click(page, "Publish")
    expect(error_beside(page, "Size")).to_have_text("Give a size, such as 12 MB or 12,345,678.")
    expect(error_beside(page, "Duration")).to_be_visible()
    expect(error_beside(page, "Date")).to_contain_text("is not a date")
    expect(field(page, "Body")).to_have_value("Typed with care")
    for label, text in {"Size": "12 MB", "Date": "", "Duration": "42:10"}.items():
        field(page, label).fill(text)
    click(page, "Publish")
    expect(field(page, "Size")).to_have_value("12000000")
    field(page, "Size").fill("12,345,678")
    field(page, "File's address").fill("https://example.com/1.m4a")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    (post,) = call(client, "GET", "/posts")
    assert (post["state"], post["episode"]["duration"]) == ("published", 2530)
    assert post["enclosure"] == {"url": "https://example.com/1.m4a", "length": 12_345_678, "type": "audio/x-m4a"}


def test_the_channels_errors_are_in_the_pages_words(page):
    page.goto("/admin/channel")
    wrong = {"Managing editor": "Garden Desk", "Language": "English", "Time to live": "an hour", "Image": "logo.png"}
    for label, text in wrong.items():
        field(page, label).fill(text)
    click(page, "Save")
    for label, text in wrong.items():
        expect(field(page, label)).to_have_value(text)
        assert not set(error_beside(page, label).inner_text()) & set("<>`_")
    expect(error_beside(page, "Managing editor")).to_contain_text("desk@example.com (Garden Desk)")


def test_an_older_channel_form_shows_both_texts(page, client):
    page.goto("/admin/channel")
    call(client, "PATCH", "/channel", json={"title": "Theirs", "podcast": {"author": "Garden Radio"}})
    field(page, "Title").fill("Mine")
    click(page, "Save")
    expect(field(page, "Title")).to_have_value("Mine")
    expect(page.locator("#title-newer")).to_contain_text("Theirs")
    assert str(read(client).title) == "Theirs"
    click(page, "Save")
    assert (str(read(client).title), read(client).itunes.author) == ("Mine", "Garden Radio")


def test_the_admin_says_what_a_show_lacks_until_it_has_all(page):
    page.set_viewport_size(PHONE)
    page.goto("/admin/channel")
    expect(field(page, "Artwork")).to_be_hidden()
    page.get_by_text("Podcast", exact=True).click()
    field(page, "Apple's categories").fill("Home & Garden")
    click(page, "Save")
    expect(page.locator(".lacks li")).to_contain_text(["language", "artwork", "explicit", "no episode"])
    field(page, "Language").fill("en")
    field(page, "Artwork").fill(f"{page.url}/cover.jpg")
    field(page, "Explicit").select_option("No")
    click(page, "Save")
    assert not overflows(page)
    page.goto("/admin/posts/new")
    field(page, "Title").fill("Digging")
    field(page, "File's address").fill(f"{page.url}/1.mp3")
    field(page, "Size").fill("12 MB")
    click(page, "Publish")
    assert not overflows(page)
    page.goto("/admin/channel")
    expect(page.get_by_text("has all that Apple Podcasts requires")).to_be_visible()


def test_an_import_asks_for_the_old_address_and_shows_its_notes(page, client):
    page.goto("/admin/posts")
    relative = rss("<item><title>A</title><link>/posts/a/</link></item>")
    upload(page, relative)
    expect(error_beside(page, "The feed's old address")).to_contain_text("relative links")
    field(page, "The feed's old address").fill("https://old.example.net/index.xml")
    upload(page, relative)
    assert read(client).entries[0].url == "https://old.example.net/posts/a/"
    upload(page, old_show(3).replace("10:00", "a while")[:-99])
    for text in ("Added 2 posts", "cut off", "held out of the feeds"):
        expect(page.locator(".imported")).to_contain_text(text)


def test_ten_thousand_categories_are_paged(visitor, client):
    def item(post):
        names = "".join(f"<category>c{post:02}{number:02}</category>" for number in range(100))
        return f"<item><title>{post}</title>{names}</item>"

    import_feed(client, rss("".join(map(item, range(100)))))
    visitor.goto("/subscribe")
    expect(visitor.get_by_role("rowheader")).to_have_count(100)
    visitor.get_by_role("link", name="Less used").click()
    expect(visitor.get_by_text("Page 2 of 100")).to_be_visible()
    expect(visitor.get_by_role("rowheader").first).to_have_text("c0100 (1)")
    visitor.goto("/subscribe?page=100")
    expect(visitor.get_by_role("rowheader").last).to_have_text("c9999 (1)")
    expect(visitor.get_by_role("link", name="Less used")).to_have_count(0)
