"""`feedhub restore`"""

import click


@click.command("restore")
@click.argument("file", type=click.Path(dir_okay=False))
@click.option("--replace", is_flag=True, help="Discard the site that is here.")
def command(file: str, replace: bool) -> None:
    """Make this site the one in FILE. A backup of either kind of database will do."""
    from pathlib import Path

    from feedhub.site import Site, backups

    click.echo(f"Restored the site, with {backups.restore(Site(), Path(file), replace=replace)}.")
