"""The subcommands of `feedhub channel`."""

from typing import Any

import click

from feedhub.cli.fetching import read_input
from feedhub.cli.field_options import encoding_option, field_options, given, overlaid, remove_option, say, say_elements
from feedhub.publishing import apple, channel
from feedhub.publishing.channel_fields import ChannelChanges, ChannelReport
from feedhub.publishing.flat_fields import flatten, nest
from feedhub.publishing.markdown_files import differences, read_fields, text_of, write_fields
from feedhub.site import Site
from feedhub.site.inputs import checked


@click.group("channel")
def command() -> None:
    """Show and set what the site's feeds say about themselves."""


def _as_yaml(report: ChannelReport) -> str:
    return write_fields(nest(ChannelChanges, flatten(ChannelChanges, report)))


def _say_warnings(site: Site, report: ChannelReport) -> None:
    for warning in report.warnings:
        say(f"Warning: {warning}", err=True)
    for lack in apple.lacks(site, site.profile().address) or ():
        numbers = ", ".join(str(post.id) for post in lack.posts[:10]) + ", …" * (len(lack.posts) > 10)
        say(f"For Apple Podcasts: {lack.message}{numbers and f' See post {numbers}.'}", err=True)


@command.command()
@click.option("--json", "as_json", is_flag=True, help="Print all that is known of it, as JSON.")
def show(as_json: bool) -> None:
    """Print the channel as YAML that `edit` takes back, and say what a podcast still lacks."""
    site = Site()
    report = channel.load(site).report()
    click.echo((f"{report.model_dump_json(indent=2)}\n" if as_json else _as_yaml(report)).encode(), nl=False)
    _say_warnings(site, report)


@command.command()
@click.argument("file", required=False)
@field_options(ChannelChanges)
@remove_option
@encoding_option
def edit(file: str | None, encoding: str | None, removed: tuple[str, ...], **options: Any) -> None:
    """Change the channel to what a YAML file or the options say. What they leave out stays, and '' clears."""
    if not (file or removed or given(options)):
        raise click.UsageError("Give a file or an option to say what changes.")
    site, fields = Site(), {}
    if file:
        shown = read_fields(_as_yaml(channel.load(site).report()), "channel")
        fields = differences(read_fields(text_of(read_input(file), encoding), "file"), shown)
    fields = overlaid(fields, nest(ChannelChanges, given(options))) | {"remove_extensions": removed}
    report = channel.change(site, checked(ChannelChanges, fields)).report()
    say("Saved the channel.")
    _say_warnings(site, report)


@command.command()
def extensions() -> None:
    """List the channel's extension elements."""
    say_elements(channel.load(Site()).report().extension_elements)
