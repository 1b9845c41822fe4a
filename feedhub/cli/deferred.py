"""A group whose subcommands load the database and the fetcher, which `feedhub --help` should not wait for."""

from importlib import import_module

import click


class Deferred(click.Group):
    """Its subcommands are those of `group` in `module`."""

    def __init__(self, name: str, module: str, help: str) -> None:
        super().__init__(name, help=help)
        self._module = module

    def list_commands(self, ctx: click.Context) -> list[str]:
        return self._group().list_commands(ctx)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self._group().get_command(ctx, cmd_name)

    def _group(self) -> click.Group:
        group: click.Group = import_module(self._module).group
        return group
