"""A feed by URL, as a request's query describes it."""

from collections.abc import Callable
from urllib.parse import quote, urlencode

from flask import Response, request

from feedhub.errors import UsageError
from feedhub.merging.selection import Selection
from feedhub.model import Feed, SubscriptionList
from feedhub.notes import Notes
from feedhub.remote import locating
from feedhub.remote.subscriptions import Query
from feedhub.web.bodies import spooled
from feedhub.web.documents import option
from feedhub.web.prepared import Prepared
from feedhub.web.relay import current_relay, own_address
from feedhub.web.replay import address_of, reply_is_from

_MAX_QUERY_BYTES = 16_000
_PARAMETERS = ("url", "to", "include", "exclude", "limit", "title", "base", "encoding")


def answer_query(render: Callable[[Feed | SubscriptionList, Notes], Response]) -> Response:
    """What `render` makes of the feed that the request asks for. It runs again only when a source has changed."""
    relay, key = current_relay(), address_of(request.environ)
    if len(request.query_string) > _MAX_QUERY_BYTES:
        raise UsageError(f"The query is longer than the limit of {_MAX_QUERY_BYTES:,} bytes. Give fewer addresses.")
    prepared = relay.subscriptions.fresh(key) or relay.subscriptions.refresh(
        key, _query(), relay.quota, lambda content, notes: Prepared.of(render(content, notes))
    )
    reply_is_from(prepared)
    return spooled(prepared.send())


def _query() -> Query:
    values = request.args.getlist
    selection = Selection.of(values("include"), values("exclude"), option("limit"), option("title"))
    return Query(locating.checked_urls(values("url")), selection, option("base"), option("encoding"))


def subscription_url() -> str:
    """The address at which a reader can poll the feed that the request describes."""
    pairs = [(name, value.strip()) for name in _PARAMETERS for value in request.args.getlist(name) if value.strip()]
    pairs += [] if option("to") else [("to", "atom")]
    return f"{own_address()}/convert?{urlencode(pairs, safe=':/', quote_via=quote)}"
