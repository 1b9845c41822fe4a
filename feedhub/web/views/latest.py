"""The sources' present headlines, as a feed in each format."""

from flask import Blueprint, Response

from feedhub import conversion
from feedhub.publishing.addresses import FORMATS_BY_SUFFIX
from feedhub.sources.public import latest_feed
from feedhub.web.context import current_site, public_address
from feedhub.web.operations import operation
from feedhub.web.response_cache import until_site_changes

blueprint = Blueprint("latest", __name__)


@operation(
    blueprint,
    "GET",
    f"/latest.<any({','.join(FORMATS_BY_SUFFIX)}):suffix>",
    media_type=[row.media_type for row in FORMATS_BY_SUFFIX.values()],
    headers=["ETag"],
    name="get_latest",
)
@until_site_changes
def feed(suffix: str) -> Response:
    """The latest headline and link from each source."""
    target, address = FORMATS_BY_SUFFIX[suffix], public_address()
    latest = latest_feed(current_site(), f"{address}/", f"{address}/latest.{suffix}", target.media_type)
    return Response(conversion.write_as_is(latest, target.name, plain=True).body, mimetype=target.media_type)
