"""`/discover`, `/preview`, and the page that builds a subscription's address."""

from urllib.parse import urlencode

from flask import Blueprint, Response, jsonify, make_response, render_template, request

from feedhub.conversion import as_feed
from feedhub.errors import FeedhubError
from feedhub.formats import FORMATS
from feedhub.model import Feed, SubscriptionList
from feedhub.notes import Notes
from feedhub.remote import locating
from feedhub.remote.errors import SeveralFeeds
from feedhub.web.documents import option
from feedhub.web.previews import UNLISTED, preview_of, render_preview
from feedhub.web.problems import problem, wants_page
from feedhub.web.queries import answer_query, subscription_url
from feedhub.web.relay import current_relay, refuse_loops

blueprint = Blueprint("by_url", __name__)
blueprint.before_request(refuse_loops)


@blueprint.get("/discover")
def discover() -> Response:
    relay, url = current_relay(), option("url")
    if url is None and wants_page():
        return make_response(render_template("discover/page.html"))
    feeds = locating.discover(relay.upstream, url or "", relay.quota)
    if wants_page():
        return make_response(render_template("discover/page.html", feeds=feeds), UNLISTED)
    return jsonify(feeds=[feed._asdict() for feed in feeds])


@blueprint.get("/preview")
def preview() -> Response:
    if "url" not in request.args:
        return make_response(render_template("preview/form.html"))
    return answer_query(lambda content, notes: render_preview(as_feed(content), _address_to_subscribe()))


@blueprint.get("/convert/link")
def link() -> Response:
    try:
        return answer_query(_link_page)
    except SeveralFeeds:
        raise
    except FeedhubError as error:
        return make_response(render_template("convert/link.html", formats=FORMATS, error=error), error.status)


@blueprint.app_errorhandler(SeveralFeeds)
def offer_choice(error: SeveralFeeds) -> Response:
    if not wants_page():
        return problem(error.status, error.code, str(error), feeds=[feed._asdict() for feed in error.feeds])
    others = [(name, value) for name, value in request.args.items(multi=True) if name != "url"]
    choices = [(feed, "?" + urlencode([("url", feed.url), *others])) for feed in error.feeds]
    return make_response(render_template("discover/choice.html", choices=choices), error.status, UNLISTED)


def _link_page(content: Feed | SubscriptionList, notes: Notes) -> Response:
    shown = {"preview": preview_of(as_feed(content)), "feed_url": subscription_url(), "notes": list(notes)}
    return make_response(render_template("convert/link.html", formats=FORMATS, **shown), UNLISTED)


def _address_to_subscribe() -> str:
    """The source's own, unless the request changes the feed."""
    urls = request.args.getlist("url")
    return locating.checked_urls(urls)[0] if len(urls) == 1 and len(request.args) == 1 else subscription_url()
