"""What the site's feeds say about themselves, what a podcast still lacks, and how notifications are going."""

import re
from typing import Any

from flask import render_template, request
from werkzeug import Response

from feedhub.publishing import apple, channel, podcasts
from feedhub.publishing.channel_fields import ChannelChanges, ChannelReport
from feedhub.publishing.deliveries import push_report
from feedhub.publishing.flat_fields import flatten, nest
from feedhub.publishing.reports import PostReport
from feedhub.site.inputs import InvalidInput, checked
from feedhub.web.context import current_site
from feedhub.web.site_details import public_address
from feedhub.web.views.admin.forms import admin, altered, as_typed, done, form

_ELEMENT_NAME = re.compile(r"\A<\w+>")


@admin.get("/channel")
def channel_page() -> str:
    site = current_site()
    report = channel.load(site).report()
    podcast = {"lacks": apple.lacks(site, public_address()), "apple_categories": podcasts.APPLE_CATEGORIES}
    push = {"push": push_report(site), "profile": site.profile()}
    return render_template("admin/channel.html", report=report, shown=_shown(report), **podcast, **push)


@form("/channel", channel_page)
def save_channel() -> Response:
    site = current_site()
    report = channel.load(site).report()
    channel.change(site, _checked(nest(ChannelChanges, altered(_shown(report))) | ticked_elements(report)))
    return done("The channel is saved.", ".channel_page")


def ticked_elements(report: ChannelReport | PostReport) -> dict[str, list[str]]:
    """Return the change that removes the extension elements whose boxes are ticked."""
    return {"remove_extensions": [one.id for one in report.extension_elements if f"remove:{one.id}" in request.form]}


def as_choice(value: bool | None) -> str:
    """Return the option that a list of yes, no and nothing has for this value."""
    return "" if value is None else "yes" if value else "no"


def _shown(report: ChannelReport) -> dict[str, Any]:
    fields = flatten(ChannelChanges, report)
    return as_typed(fields | {name: as_choice(fields[name]) for name in ("podcast_explicit", "podcast_locked")})


def _checked(values: dict[str, Any]) -> ChannelChanges:
    """Check the changes. Beside its field, a message from the validator need not name the RSS element."""
    try:
        return checked(ChannelChanges, values)
    except InvalidInput as refusal:
        refusal.fields = {name: _ELEMENT_NAME.sub("This", message) for name, message in refusal.fields.items()}
        raise
