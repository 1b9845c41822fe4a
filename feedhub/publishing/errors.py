"""What goes wrong in publishing."""

from feedhub.errors import FeedhubError


class UnknownPost(FeedhubError):
    """Strangers get the same for a draft, so that they learn nothing of it."""

    code = "unknown-post"
    status = 404

    def __init__(self, post_id: int) -> None:
        super().__init__(f"There is no post {post_id}.")


class NoPosts(FeedhubError):
    """A category that no public post has, or a page past the last."""

    code = "no-posts"
    status = 404


class RegistrationRefused(FeedhubError):
    """rssCloud reports this in an answer of its own."""

    code = "registration-refused"
    status = 400
