"""Where rssCloud's subscribers register."""

from flask import Response, request
from lxml import etree

from feedhub.formats.writing import serialise
from feedhub.publishing import cloud
from feedhub.publishing.addresses import CLOUD_PATH
from feedhub.publishing.errors import RegistrationRefused
from feedhub.web.context import current_site
from feedhub.web.jobs import slow_request
from feedhub.web.operations import operation
from feedhub.web.rate_limits import limit

_MAX_FORM_BYTES = 16 * 1024


@operation("POST", CLOUD_PATH, listed=False)
def please_notify() -> Response:
    """Register a subscriber. The protocol answers a refusal with a 200 too."""
    limit("rssCloud registrations", "20 per 10 minutes")
    request.max_content_length = _MAX_FORM_BYTES
    try:
        with slow_request():
            cloud.register(current_site(), request.form, request.remote_addr or "")
    except RegistrationRefused as refusal:
        return _result("false", str(refusal))
    return _result("true", "You are registered for 25 hours. Register again before they are over.")


def _result(success: str, message: str) -> Response:
    return Response(serialise(etree.Element("notifyResult", success=success, msg=message)), mimetype="text/xml")
