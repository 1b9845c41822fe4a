"""One input of a merge."""

from typing import NamedTuple

from feedhub import conversion
from feedhub.errors import FeedhubError
from feedhub.model import Feed, SubscriptionList
from feedhub.notes import Notes
from feedhub.syntax.discovery import kind_of
from feedhub.syntax.urls import without_credentials


class Listing(NamedTuple):
    """The subscription list that names a source."""

    name: str  # the merge's id comes from it: a URL, or a file's title, which stays when the file is moved
    title: str | None


class Source(NamedTuple):
    """`name` is the file or URL as given, and `data` the document, or why there is none."""

    name: str
    data: bytes | Feed | FeedhubError
    url: str | None = None  # that relative links resolve against
    charset: str | None = None
    encoding: str | None = None
    stale: str = ""  # why it is an old copy
    listed_in: Listing | None = None

    @property
    def is_list(self) -> bool:
        return isinstance(self.data, bytes) and kind_of(self.data) == "list"

    def read(self, notes: Notes) -> Feed | SubscriptionList:
        if isinstance(self.data, FeedhubError):
            raise self.data.with_traceback(None)
        if isinstance(self.data, Feed):
            return self.data
        content = conversion.read(self.data, notes, base=self.url, encoding=self.encoding, charset=self.charset)
        if self.url and isinstance(content, Feed):  # a feed may repeat the address that it was asked for
            content.id = content.id and without_credentials(content.id)
            for link in content.links:
                link.href = without_credentials(link.href)
        return content
