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
    fresh_until: float = 0  # of a cached copy, as `time.time` counts

    @property
    def body(self) -> bytes:
        return self.data if isinstance(self.data, bytes) else b""

    @property
    def error(self) -> FeedhubError | None:
        return self.data if isinstance(self.data, FeedhubError) else None

    @property
    def kind(self) -> str:
        return kind_of(self.body)

    @property
    def version(self) -> int:
        """A hash that changes with whatever a result is made from. Python hashes each body only once."""
        return hash(self._replace(data=self.body, stale=str(self.error or self.stale), fresh_until=0))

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
