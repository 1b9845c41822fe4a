"""`feedhub restore`"""

from pathlib import Path

import click

from feedhub.site import Site, backups


@click.command("restore")
@click.argument("file", type=click.Path(dir_okay=False))
@click.option("--replace", is_flag=True, help="Discard the site that is here.")
def command(file: str, replace: bool) -> None:
    """Make this site the one in FILE. A backup of either kind of database will do."""
    click.echo(f"Restored the site, with {backups.restore(Site(), Path(file), replace=replace)}.")
