"""What the site's feeds say about themselves, and how their notifications are going."""

from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from feedhub.publishing import channel
from feedhub.publishing.channel_fields import ChannelChanges, ChannelReport
from feedhub.publishing.deliveries import push_report
from feedhub.site.inputs import InvalidInput, checked
from feedhub.web.context import current_site
from feedhub.web.views.admin.forms import altered, as_typed, done

blueprint = Blueprint("channel", __name__)


@blueprint.get("/channel")
def page(error: str | None = None) -> str:
    site = current_site()
    report = channel.load(site).report()
    values = {"report": report, "shown": _shown(report), "push": push_report(site), "profile": site.profile()}
    return render_template("admin/channel.html", error=error, **values)


@blueprint.post("/channel")
def save() -> ResponseReturnValue:
    site = current_site()
    dropped: dict[str, Any] = {"extensions": []} if "drop_extensions" in request.form else {}
    try:
        channel.change(site, checked(ChannelChanges, altered(_shown(channel.load(site).report())) | dropped))
    except InvalidInput as error:
        return page(str(error)), error.status
    return done("The channel is saved.", ".page")


def _shown(report: ChannelReport) -> dict[str, str]:
    return as_typed(report.model_dump(exclude={"extensions", "warnings"}))
