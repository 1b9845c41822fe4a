from datetime import UTC, datetime

import pytest

from feedhub.conversion import parse
from feedhub.sources.cards import make_card
from feedhub.sources.inputs import DEFAULT_ADAPTER
from tests.support.sources import IMAGE, WITH_IMAGE, item, rss

NOW = datetime(2024, 7, 10, 12, tzinfo=UTC)


def card(*items, adapter=DEFAULT_ADAPTER, **channel):
    return make_card(parse(rss(*items, **channel)), "https://feeds.example.com/garden", adapter, NOW)


def published(title, date, inner=""):
    return item(title, inner, f"{date} 10:00:00 GMT")


def updated(date):
    return f"<atom:updated>{date}T10:00:00Z</atom:updated>"


def body(html):
    return f"<content:encoded><![CDATA[{html}]]></content:encoded>"


@pytest.mark.parametrize(
    ("items", "basis"),
    [
        ([published("No", "01 Jul 2024"), published("Yes", "02 Jul 2024")], "published"),
        ([published("Yes", "02 Jul 2024"), published("No", "02 Jul 2024")], "published"),
        ([published("No", "01 Jul 2024", updated("2024-07-09")), published("Yes", "02 Jul 2024")], "published"),
        ([published("No", "01 Jul 2024"), item("Yes", "<dc:date>2024-07-02</dc:date>", None)], "published"),
        ([item("No", date="02 Jul 2024 12:00 +0900"), item("Yes", date="02 Jul 2024 04:00 GMT")], "published"),
        ([published("No", "12 Jul 2024"), published("Yes", "11 Jul 2024")], "published"),
        ([item("No", updated("2024-07-01"), None), item("Yes", updated("2024-07-02"), None)], "updated"),
        ([published("No", "01 Jul 2099"), item("Yes", updated("2024-07-02"), None)], "updated"),
        ([published("No", "01 Jul 2020"), item("Yes", updated("2024-07-02"), None)], "updated"),
        ([item("No", updated("2020-07-02"), None), published("Yes", "01 Jul 2024")], "published"),
        ([item("Yes", date=None), published("No", "01 Jul 2099"), published("No", "01 Jan 1970")], "position"),
    ],
)
def test_which_article(items, basis):
    found = card(*items)
    assert (found.title, found.date_basis, found.date is None) == ("Yes", basis, basis == "position")


@pytest.mark.parametrize(
    "inner",
    [
        f'<media:content url="{IMAGE}"/><media:thumbnail url="https://example.com/no.jpg"/>',
        f'<media:group><media:content url="/no.mp4"/><media:content url="{IMAGE}" medium="image"/></media:group>',
        f'<media:group><media:content url="/s" width="140"/><media:content url="{IMAGE}" width="900"/></media:group>',
        f'<media:content/><media:thumbnail url="{IMAGE}"/>',
        f'<media:content url="/clip" medium="video"><media:thumbnail url="{IMAGE}"/></media:content>',
        f'<media:content url="/desk.jpg"><media:category>author</media:category></media:content>{WITH_IMAGE}',
        f'<enclosure url="{IMAGE}"/>',
        f'<enclosure url="/a" type="audio/mpeg"/><itunes:image href="{IMAGE}"/>',
        '<description>&lt;IMG SRC="/roses.jpg"&gt;</description>',
        body(f'<img src="data:image/gif;base64,AA" data-src="{IMAGE}">'),
        body(f'<img srcset="{IMAGE} 2x">'),
    ],
)
def test_the_default_adapter_finds_the_image(inner):
    assert card(item(inner=inner)).image == IMAGE


@pytest.mark.parametrize(
    "html",
    [
        '<img src="/t.gif" width="1" height="1">',
        '<img src="/t.gif" style="width: 1px">',
        '<img src="/t.gif" style="display:none">',
        '<img src="https://0.gravatar.com/avatar/5d41?s=96">',
        '<img src="/desk.jpg" class="avatar avatar-96 photo">',
        '<img src="/favicon-196.png">',
        '<img src="/1f600.png" class="wp-smiley">',
        '<img src="/1f600.png" alt="😀">',
        '<img src="https://stats.example.com/b.gif?post=1">',
        '<img src="https://feeds.feedburner.com/~ff/garden?d=1">',
        '<a href="https://example.com/sharer.php?u=1"><img src="/f.png"></a>',
        '<a href="https://twitter.com/home?status=Roses"><img src="/f.png"></a>',
        '<img src="/twitter_icon_large.png">',
        '<img src="/f.png" alt="Share on Mastodon">',
        '<img src="javascript:alert(1)"><img><img src="undefined">',
        '<video src="/clip.mp4"></video>',
    ],
)
def test_what_is_passed_over(html):
    assert card(item(inner=body(html))).image is None
    assert card(item(inner=body(f'{html}<img src="{IMAGE}">'))).image == IMAGE


@pytest.mark.parametrize("name", ["avatar-sequel.jpg", "pixel-9.png", "new-emoji.png", "market-share.png", "1x1/a.jpg"])
def test_articles_about_avatars_and_pixels_keep_their_images(name):
    assert card(item(inner=body(f'<img src="/{name}" width="100%">'))).image == f"https://example.com/{name}"


def test_no_image_is_borrowed():
    logo = f'<itunes:image href="{IMAGE}"/>'
    assert card(item(), published("Old", "01 Jul 2024", WITH_IMAGE), channel=logo).image is None


def test_the_adapter_gives_the_order_and_the_places():
    both = item(inner=WITH_IMAGE + body('<img src="/body.jpg">'))
    assert card(both, adapter=("content", "enclosure")).image == "https://example.com/body.jpg"
    assert card(both, adapter=("media:content",)).image is None


def test_links_are_http_or_https():
    assert card(item(link="javascript:alert(1)")).link is None
    assert card(item(link="", inner="<guid>https://example.com/2</guid>")).link == "https://example.com/2"
    assert card(item(link="/1"), link="").link == "https://feeds.example.com/1"


def test_a_title_is_one_short_line_and_never_the_body():
    assert card(item("The\n &lt;dialog&gt;\x9b tag")).title.replace("›", "") == "The <dialog> tag"
    assert len(card(item("word " * 999)).title) <= 300
    assert card(item("", "<description>Private words</description>")).title == "Untitled"
