"""`feedhub sources`"""

import click


class _Deferred(click.Group):
    """The subcommands load the database and the fetcher, which `feedhub --help` should not wait for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        from feedhub.cli.source_commands import group

        return group.list_commands(ctx)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        from feedhub.cli.source_commands import group

        return group.get_command(ctx, cmd_name)


command = _Deferred("sources", help="Manage the sites whose latest articles the home page shows.")
