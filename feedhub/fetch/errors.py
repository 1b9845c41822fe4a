"""Why a fetch failed. A URL can be a secret and an answer is the publisher's, so no message quotes either."""

from http.client import responses

from feedhub.errors import FeedhubError, LimitExceeded, UsageError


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


class TooLarge(FetchError, LimitExceeded):
    code = "limit-exceeded"
    status = 413


class BadStatus(FetchError):
    """`paused_host` is set if the wait holds for all of that host's addresses."""

    code = "upstream-status"

    def __init__(self, answered: int, retry_after: int | None = None, paused_host: str | None = None) -> None:
        super().__init__(f"The server answered {answered} {responses.get(answered, '')}".rstrip() + ".")
        self.answered, self.retry_after, self.paused_host = answered, retry_after, paused_host


class HostPaused(BadStatus):
    """No request was made, because the host asked for a pause."""

    def __init__(self, host: str, seconds: int) -> None:
        super().__init__(429, seconds, host)
        self.args = ("The server has asked for a pause in requests.",)
