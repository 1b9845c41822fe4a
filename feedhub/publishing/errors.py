"""What goes wrong in publishing."""

from feedhub.errors import FeedhubError
from feedhub.site.inputs import InvalidInput


class UnknownPost(FeedhubError):
    """There is no such post. Strangers get this for a draft too, so that they learn nothing of it."""

    code = "unknown-post"
    status = 404

    def __init__(self, post_id: int) -> None:
        super().__init__(f"There is no post {post_id}.")


class NoPosts(FeedhubError):
    """A category that no public post has had, or a page past the last."""

    code = "no-posts"
    status = 404


class OldAddressNeeded(InvalidInput):
    """A feed that is being imported has relative links, and nothing says what they are relative to."""

    code = "base-needed"

    def __init__(self, link: str) -> None:
        super().__init__(
            f"This feed has relative links, such as {link[:100]}, which would lead nowhere from here. "
            "Give the feed's old address, such as https://example.com/index.xml.",
            field="base",
        )


class NoRoom(FeedhubError):
    code = "disk-full"
    status = 503


class RegistrationRefused(FeedhubError):
    """An rssCloud registration is refused. The protocol reports that in an answer of its own."""

    code = "registration-refused"
    status = 400
