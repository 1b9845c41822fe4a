"""Posts and the channel as JSON."""

from flask import Response
from pydantic import Field

from feedhub.formats import FORMATS
from feedhub.publishing import channel, exporting, importing, manage
from feedhub.publishing.channel_fields import ChannelChanges, ChannelReport
from feedhub.publishing.deliveries import PushReport, push_report
from feedhub.publishing.importing import ImportOptions, PostImportReport
from feedhub.publishing.inputs import NewPost, PostChanges
from feedhub.publishing.reports import PostReport, report
from feedhub.site.inputs import Input
from feedhub.web.context import current_site
from feedhub.web.operations import operation


class PageOptions(Input):
    page: int = Field(default=1, ge=1, description="Each has 50 posts. One past the last is a 404.")


@operation("GET", "/api/posts", problems=[404])
def list_posts(query: PageOptions) -> list[PostReport]:
    """The posts, newest first, with the drafts and the scheduled ones."""
    return [report(post) for post in manage.page(current_site(), query.page).posts]


@operation("POST", "/api/posts", 201, example={"title": "Hello", "body": "My *first* post.", "categories": ["news"]})
def create_post(body: NewPost) -> PostReport:
    """Publish a post, schedule it, or keep it as a draft."""
    return report(manage.create(current_site(), body))


@operation("POST", "/api/posts/import")
def import_posts(body: bytes, query: ImportOptions) -> PostImportReport:
    """Take over a feed's entries, with their ids and extensions."""
    return importing.import_feed(current_site(), body, query)


@operation("GET", "/api/posts/export", media_types=[FORMATS["atom"].media_type])
def export_posts() -> Response:
    """Every post as Atom, the drafts too."""
    return Response(exporting.export(current_site()), mimetype=FORMATS["atom"].media_type)


@operation("GET", "/api/posts/<int:post_id>")
def get_post(post_id: int) -> PostReport:
    """One post."""
    return report(manage.get(current_site(), post_id))


@operation("PATCH", "/api/posts/<int:post_id>", example={"draft": True})
def edit_post(post_id: int, body: PostChanges) -> PostReport:
    """Edit, publish or withdraw a post."""
    return report(manage.edit(current_site(), post_id, body))


@operation("DELETE", "/api/posts/<int:post_id>", 204)
def remove_post(post_id: int) -> None:
    """Delete a post."""
    manage.remove(current_site(), post_id)


@operation("GET", "/api/channel")
def get_channel() -> ChannelReport:
    """What the site's feeds say about themselves."""
    return channel.load(current_site()).report()


@operation("PATCH", "/api/channel", example={"title": "Garden Notes", "language": "en"})
def change_channel(body: ChannelChanges) -> ChannelReport:
    """Set the channel's details, podcast fields or WebSub hub. A value that would make a feed invalid is refused."""
    return channel.change(current_site(), body).report()


@operation("GET", "/api/push")
def get_push() -> PushReport:
    """How many have registered for notifications, and how sending them goes."""
    return push_report(current_site())
