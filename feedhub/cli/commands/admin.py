"""`feedhub admin`"""

import click

from feedhub.site import Site, access
from feedhub.site.inputs import checked
from feedhub.site.profile import ProfileChanges


@click.group("admin")
def command() -> None:
    """Manage the admin token and the site's settings."""


@command.command()
def token() -> None:
    """Make a new admin token and print it. This ends every sign-in."""
    click.echo(access.rotate_token(Site()))


@command.command()
@click.option("--public-address", metavar="URL", help="Where the public finds the site.")
@click.option("--operator", help="Who runs the site, as /sources tells publishers.")
@click.option("--contact", help="An email address or a page at which publishers can reach you.")
def settings(**options: str | None) -> None:
    """Show the site's settings, after changing those given. An empty value clears one."""
    site = Site()
    given = {name: value for name, value in options.items() if value is not None}
    profile = site.change_profile(checked(ProfileChanges, given)) if given else site.profile()
    for name in ProfileChanges.model_fields:
        click.echo(f"{name.replace('_', ' ')}: {getattr(profile, name) or '(not set)'}")
