"""Why a fetch failed. A URL can be a secret and an answer is the publisher's, so no message quotes either."""

from datetime import timedelta
from http.client import responses

from feedhub.errors import FeedhubError, UsageError


class FetchError(FeedhubError):
    code = "fetch-failed"
    status = 502


class BadUrl(FetchError, UsageError):
    code = "bad-url"
    status = 400


class RefusedAddress(FetchError):
    code = "address-refused"
    status = 403


class FetchTimeout(FetchError):
    code = "fetch-timeout"
    status = 504


class BadStatus(FetchError):
    code = "upstream-status"

    def __init__(self, answered: int, retry_after: timedelta | None = None) -> None:
        super().__init__(f"The server answered {answered} {responses.get(answered, '')}".rstrip() + ".")
        self.answered = answered
        self.asked_wait = self.retry_after = retry_after
