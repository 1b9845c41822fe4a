"""`--follow`: fetching each feed of an OPML list, and judging what comes back."""

from functools import partial

from feedhub.cli.fetching import list_client
from feedhub.cli.linter.progress import progress
from feedhub.errors import DocumentError, FeedhubError, LimitExceeded
from feedhub.fetch.errors import BadStatus, RefusedAddress
from feedhub.fetch.limits import for_each_url
from feedhub.fetch.urls import from_typed
from feedhub.remote.inspection import Visit, visit
from feedhub.syntax.urls import escape
from feedhub.validation import validate
from feedhub.validation.run import Fault, Followed
from feedhub.validation.validator import listed_addresses

# These say nothing of whether the feed is there.
_UNTELLING_STATUSES = (401, 403, 429, 503)


def follow(data: bytes, encoding: str | None, charset: str | None) -> dict[str, Followed]:
    """Return what each listed address leads to, by its escaped form. A document that is no list has none."""
    addresses = listed_addresses(data, encoding, charset)
    visits = progress(for_each_url(partial(visit, list_client().get), addresses), len(addresses), "Fetching")
    followed = {address: _judge(address, visited) for address, visited in visits}
    # The fixed list is checked again, and then has the new addresses.
    moved = {one.moved_to: one._replace(moved_to=None) for one in followed.values() if one.moved_to}
    return {escape(address): one for address, one in (moved | followed).items()}


def _judge(address: str, visited: Visit | FeedhubError) -> Followed:
    if isinstance(visited, FeedhubError):
        return _failed(address, visited)
    fetched = visited.fetched
    try:
        report = validate(fetched.body, charset=fetched.charset)
    except DocumentError as error:
        return _failed(address, error)
    errors = report.having("error")
    if errors and errors[0].code == "not-a-feed":
        return Followed(address, Fault("dead-subscription", errors[0].message))
    if report.format == "opml":
        return Followed(address, Fault("dead-subscription", "The address is a subscription list."))
    if visited.asked != from_typed(address):
        advice = f"The page names {visited.asked} as its feed. List that, if it is the same one."
        return Followed(fetched.url, Fault("dead-subscription", "The address is a web page.", advice))
    fault = Fault("invalid-subscription", f"{report.verdict}. The first is {errors[0].code}.") if errors else None
    return Followed(fetched.url, fault, fetched.url if fetched.moved else None)


def _failed(address: str, error: FeedhubError) -> Followed:
    is_untelling = isinstance(error, BadStatus) and error.answered in _UNTELLING_STATUSES
    code = "unchecked" if is_untelling or isinstance(error, RefusedAddress | LimitExceeded) else "dead"
    return Followed(address, Fault(f"{code}-subscription", str(error)))
