"""The command line. Each module of `feedhub.cli.commands` has a `command`, which is imported only when it is run."""

from importlib import import_module
from typing import Any

import click

from feedhub.errors import FeedhubError, UsageError

# The summaries stand here so that --help need not load the database and the web server.
_COMMANDS = {
    "convert": "Convert, merge and filter feeds.",
    "validate": "Check feeds and OPML lists, and fix them.",
    "serve": "Run the web server, with a worker in the background.",
    "worker": "Refresh sources and send notifications until stopped.",
    "refresh": "Do the worker's job once.",
    "posts": "Write, edit, import and export the site's posts.",
    "channel": "Show and set the details of the site's feeds.",
    "sources": "Manage the sites that the home page shows.",
    "admin": "Manage the admin token and the site's settings.",
    "backup": "Write the whole site to a file.",
    "restore": "Bring a site back from a backup.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"feedhub.cli.commands.{cmd_name}").command if cmd_name in _COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UsageError as error:
            raise click.UsageError(str(error)) from error
        except FeedhubError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="feedhub")
def main() -> None:
    """Publish, convert and validate web feeds."""
