"""Google Play's podcast tags. The service has closed, but many podcasts still have them."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

GOOGLEPLAY = Namespace("googleplay", informal=True)


class _Explicit(v.Flag):
    """Google's third word, clean, is right as it stands."""

    def __init__(self) -> None:
        words = v.Keyword("yes", "no", any_case=True, synonyms={"true": "yes", "false": "no", "clean": "no"})
        super().__init__(words)
        self.expected = "yes, no or clean"
        self.is_right = lambda text: text.lower() in ("yes", "no", "clean")


class Episode(Fields):
    author = GOOGLEPLAY.one("author", v.TEXT)
    description = GOOGLEPLAY.one("description", v.TEXT)
    image = GOOGLEPLAY.one("image", v.URL, attribute="href", empty=True)
    explicit = GOOGLEPLAY.one("explicit", _Explicit())
    block = GOOGLEPLAY.one("block", v.YES_OR_NO)


class Show(Episode):
    email = GOOGLEPLAY.one("email", v.CONTACT)
    owner = GOOGLEPLAY.one("owner", v.CONTACT)
    categories = GOOGLEPLAY.many("category", v.TEXT, attribute="text")
    new_feed_url = GOOGLEPLAY.one("new-feed-url", v.URL)
