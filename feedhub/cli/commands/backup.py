"""`feedhub backup`"""

from pathlib import Path

import click

from feedhub.site import Site, backups


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False))
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
def command(file: str, overwrite: bool) -> None:
    """Write the whole site to FILE, which only you can read. The site can keep running."""
    click.echo(f"Backed up the site, with {backups.back_up(Site(), Path(file), overwrite=overwrite)}.")
