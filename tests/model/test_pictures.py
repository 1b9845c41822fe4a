from datetime import UTC, datetime
from pathlib import Path

import pytest

import feedhub
from feedhub.model.pictures import PLACES
from feedhub.sources.cards import make_card

PHOTO = "https://example.com/roses.jpg"


def image_in(html):
    return feedhub.Entry(url="https://example.com/posts/1", content=feedhub.Text(html, "html")).image_url


DECORATIONS = {
    "avatar": "avatars2.example.org/u/1 example.org/userpic/1 example.org/profile_images/1.jpg 1.gravatar.com/a "
    "example.org/default-avatar.png",
    "favicon": "cdn.favicon.example.org/64?url=a www.example.org/s2/favicons?domain=a t1.example.org/faviconV2?url=a "
    "icons.example.org/ip3/a.png api.faviconkit.example/a example.org/apple-touch-icon-180.png",
    "icon": "example.org/skins/filetype/jpg.gif example.org/content/images/icon/a.svg",
    "emoji": "example.org/core/emoji/1.png example.org/twemoji/1.png example.org/smilies/1.gif",
    "formula": "s0.example.org/latex.php?latex=x latex.example.org/png.latex?x example.org/cgi-bin/mimetex.cgi?x",
    "advertisement": "a.example.org/display-ad/1 ads.example.org/1.jpg ad.doubleclick.net/1 "
    "ir-na.amazon-adsystem.com/e/ir www.pheedo.com/img.phdo",
    "counter": "vg01.met.vgwort.de/na/1 medium.com/_/stat?a=1 blogger.googleusercontent.com/tracker/1 "
    "c.statcounter.com/1 www.google-analytics.com/collect example.org/a-rss-pixel.png example.org/matomo.php?a=1",
    "feed host": "feeds.feedburner.com/a feeds.example.org/~r/a/~4/b feeds.example.org/~ff/a da.feedsportal.com/r/1 "
    "feedproxy.google.com/a feeds.wordpress.com/1.0/comments/1 assets.feedblitz.com/i/like.png",
    "button": "static.addtoany.com/1.png s7.addthis.com/1.png w.sharethis.com/1.png api.flattr.com/1.png "
    "img.shields.io/badge/1 example.org/social-icons/1.png example.org/share-this.png",
    "player": "www.youtube.com/v/1 player.vimeo.com/video/1",
    "missing value": "example.org/story/undefined example.org/null",
}


@pytest.mark.parametrize("address", " ".join(DECORATIONS.values()).split())
def test_a_decoration_is_known_by_its_address(address):
    assert image_in(f'<img src="https://{address}"><img src="{PHOTO}">') == PHOTO


@pytest.mark.parametrize(
    "address",
    [
        *("example.org/a/ad/1.jpg", "example.org/stats/chart.png", "example.org/solar/flares/1.jpg"),
        *("example.org/how-to-make-a-favicon.png", "icon.example/1.jpg", "www.avatar.example/1.jpg"),
        *("example.org/og?url=https://example.com/posts/1", "miro.medium.com/max/1.png"),
    ],
)
def test_an_illustration_may_have_such_a_word_in_its_address(address):
    assert image_in(f'<img src="https://{address}">') == f"https://{address}"


@pytest.mark.parametrize("target", ["entry/s/example.com/posts/1", "add?u=https%3A%2F%2Fexample.com%2Fposts%2F1"])
def test_a_button_that_takes_the_article_to_another_site_is_passed_over(target):
    link = f'<a href="https://bookmarks.example.org/{target}">'
    assert image_in(f'{link}<img src="https://bookmarks.example.org/b.gif"></a>') is None
    assert image_in(f'{link}<img src="{PHOTO}" width="600"></a>') == PHOTO


def test_a_picture_may_link_to_its_article():
    assert image_in(f'<a href="https://www.example.com/posts/1?from=feed"><img src="{PHOTO}"></a>') == PHOTO


@pytest.mark.parametrize("lead", ["", '<!-- <img src="/old.jpg"> -->', "<font>é" * 300], ids=len)
@pytest.mark.parametrize("alt", ["a > b", "a < b"])
def test_a_body_is_read_as_html(lead, alt):
    assert image_in(f'{lead}<img alt="{alt}" src="/roses.jpg"><p>More</p>') == PHOTO
    assert image_in(f'{lead}<img src="/roses.jpg" alt="{alt}" width="1"><p>More</p>') is None


@pytest.mark.parametrize(
    ("name", "link", "basis", "image"),
    [
        ("only-updated", "2", "updated", None),
        ("old-post-edited", "2", "published", None),
        ("no-dates", "1", "position", None),
        ("future-date", "3", "published", None),
        ("image-only-in-older-post", "2", "published", None),
        ("video-and-avatar-first", "1", "published", "https://example.com/pics/roses.jpg"),
    ],
)
def test_the_card_of_a_site(name, link, basis, image):
    feed = feedhub.parse((Path(__file__).parent / f"sites/{name}.xml").read_bytes())
    card = make_card(feed, "https://example.com/feed", tuple(PLACES), datetime(2027, 1, 1, tzinfo=UTC))
    assert (card.link, card.date_basis, card.image) == (f"https://example.com/{link}", basis, image)
    assert next(entry for entry in feed.entries if entry.url == card.link).image_url == image
