"""The subcommands of `feedhub sources`."""

from collections.abc import Callable
from typing import Any, BinaryIO

import click

from feedhub.cli.fetching import read_input
from feedhub.cli.source_table import print_json, print_table
from feedhub.model.pictures import PLACES
from feedhub.site import Site
from feedhub.site.inputs import ModelT, checked
from feedhub.sources import lists, manage
from feedhub.sources.inputs import NewPermission, NewSource, SourceChanges
from feedhub.sources.refresh import refresh_one
from feedhub.sources.reports import report
from feedhub.store.records import Source


@click.group("sources")
def command() -> None:
    """Manage the sites whose latest articles the home page shows."""


_source_id = click.argument("source_id", metavar="ID", type=int)


def _source_options(function: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.option("--listed/--unlisted", default=None, help="Whether the feed's URL may be shown in public."),
        click.option(
            "--every", "interval_minutes", metavar="INTERVAL", help="How often to fetch it, such as 6h or 1d."
        ),
        click.option("--user-agent", metavar="TEXT", help="What to send in place of feedhub's own User-Agent."),
        click.option("--adapter", metavar="PLACES", help=f"Where to look for the image, from: {', '.join(PLACES)}."),
        click.option("--colour", "--color", metavar="#RRGGBB", help="The brand colour."),
        click.option("--name", help="What to call it, instead of the feed's title."),
    ):
        function = option(function)
    return function


def _given(model: type[ModelT], options: dict[str, Any]) -> ModelT:
    labels = {str(option.name): option.opts[0] for option in click.get_current_context().command.params}
    return checked(model, {name: value for name, value in options.items() if value is not None}, labels)


def _say(what: str, source: Source) -> None:
    click.echo(f"{what} source {source.id}, {source.label}.")


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print all that is known of each, as JSON.")
@click.option("--failing", is_flag=True, help="Show only those that are failing or gone.")
def list_sources(as_json: bool, failing: bool) -> None:
    """Show each source's ID, health and card."""
    found = [report(source) for source in manage.all_sources(Site(), "failing" if failing else "all")]
    if as_json:
        print_json(found)
    elif found:
        print_table(found)
    elif failing:
        click.echo("No source is failing.")
    else:
        click.echo("There are no sources yet. Add one with `feedhub sources add URL`.")


@command.command()
@click.argument("url")
@_source_options
def add(**options: Any) -> None:
    """Add a source by its feed's URL or its site's, and read it."""
    source = manage.add(Site(), _given(NewSource, options))
    _say("Added", source)
    click.echo(f"Latest: {source.card.title}" if source.card else f"It will be tried again. {source.error}")


@command.command("import")
@click.argument("file")
@click.option("--listed", is_flag=True, help="Allow the feeds' URLs to be shown in public.")
@click.option("--permissions", is_flag=True, help="Restore the permissions for images in your own export.")
def import_list(file: str, listed: bool, permissions: bool) -> None:
    """Add the feeds of an OPML file, without fetching them."""
    result = lists.import_list(Site(), read_input(file), listed=listed, permissions=permissions)
    for word, rows in ("added", result.added), ("duplicate", result.duplicates), ("rejected", result.rejected):
        for row in rows:
            click.echo(f"{word:<10} {row.name or row.url}" + (f": {row.reason}" if row.reason else ""))
    for note in result.notes:
        click.echo(note, err=True)
    click.echo(result.summary)


@command.command()
@click.option("-o", "--output", type=click.File("wb"), default="-", help="The file to write.")
def export(output: BinaryIO) -> None:
    """Write every source as OPML, the unlisted ones too."""
    data = lists.export_list(Site())
    output.write(data)


@command.command()
@_source_id
@click.option("--url", help="The feed's new address.")
@_source_options
def edit(source_id: int, **options: Any) -> None:
    """Change a source."""
    if all(value is None for value in options.values()):
        raise click.UsageError("Give an option to say what changes.")
    site = Site()
    before, source = manage.get(site, source_id), manage.edit(site, source_id, _given(SourceChanges, options))
    _say("Changed", source)
    if before.permission and not source.permission:
        click.echo("This is another site, so its images need a new permission.")


@command.command()
@_source_id
@click.argument("position", type=click.IntRange(1))
def move(source_id: int, position: int) -> None:
    """Put a source at POSITION among the cards, counting from 1."""
    _say("Moved", manage.move(Site(), source_id, position))


@command.command()
@_source_id
def pause(source_id: int) -> None:
    """Stop fetching a source. Its card stays."""
    _say("Paused", manage.edit(Site(), source_id, SourceChanges(paused=True)))


@command.command()
@_source_id
def resume(source_id: int) -> None:
    """Fetch a paused source again."""
    _say("Resumed", manage.edit(Site(), source_id, SourceChanges(paused=False)))


@command.command()
@_source_id
def remove(source_id: int) -> None:
    """Remove a source, its card and its permission."""
    _say("Removed", manage.remove(Site(), source_id))


@command.command()
@_source_id
def refresh(source_id: int) -> None:
    """Fetch one source now, even if it is paused or gone."""
    source = refresh_one(Site(), source_id)
    if source.error:
        raise click.ClickException(f"{source.label}: {source.error}")
    _say("Refreshed", source)


@command.command()
@_source_id
@click.option("--by", "granted_by", required=True, help="Who gave the permission.")
@click.option("--on", "granted_on", metavar="YYYY-MM-DD", help="When. By default, today.")
@click.option("--evidence", required=True, help="A link to the licence, or where the email is kept.")
def permit(source_id: int, **options: Any) -> None:
    """Record the publisher's permission to show its images."""
    _say("Showing the images of", manage.set_permission(Site(), source_id, _given(NewPermission, options)))


@command.command()
@_source_id
def withdraw(source_id: int) -> None:
    """Withdraw the permission to show a source's images."""
    _say("No longer showing the images of", manage.set_permission(Site(), source_id, None))
