"""What can go wrong with a feed by URL, beyond its fetch and its reading."""

from feedhub.errors import DocumentError, FeedhubError
from feedhub.syntax.discovery import Advertised


class SeveralFeeds(DocumentError):
    """A page offers several feeds. `url` is its address, as it was given."""

    code = "several-feeds"

    def __init__(self, feeds: list[Advertised], url: str) -> None:
        super().__init__(f"This is a page that offers several feeds. Choose one: {' '.join(f.url for f in feeds)}")
        self.feeds, self.url = feeds, url


class Loop(FeedhubError):
    code = "loop"
    status = 508

    def __init__(self) -> None:
        super().__init__("This address leads back to feedhub's own fetcher. Give the original feed's address.")
