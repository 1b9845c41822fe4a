"""What `feedhub posts` and `feedhub channel` share: an option for each field, and printing on any terminal."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click
from pydantic import BaseModel

from feedhub.publishing.extension_elements import ElementReport
from feedhub.publishing.flat_fields import flat_fields
from feedhub.syntax.printing import printable

_Command = TypeVar("_Command", bound=Callable[..., None])

encoding_option = click.option("--encoding", help="The file's encoding, where that is not detected.")
remove_option = click.option(
    "--remove-extension", "removed", metavar="NAME", multiple=True, help="Remove an element that `extensions` lists."
)


def field_options(model: type[BaseModel], *left_out: str) -> Callable[[_Command], _Command]:
    """Give a command an option for each of the model's fields, such as `--episode-duration`."""

    def decorate(command: _Command) -> _Command:
        for name, field in reversed(flat_fields(model).items()):
            if name not in left_out:
                help_text = (field.info.description or "").replace("`", "")
                command = click.option(f"--{name.replace('_', '-')}", help=help_text)(command)
        return command

    return decorate


def given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def overlaid(fields: dict[str, Any], others: dict[str, Any]) -> dict[str, Any]:
    """Return `fields` with `others` over them, inside a nested group too."""
    both = [name for name in others if isinstance(fields.get(name), dict) and isinstance(others[name], dict)]
    return fields | others | {name: fields[name] | others[name] for name in both}


def say(line: str, *, err: bool = False) -> None:
    """Print a line. What the output's encoding lacks becomes a question mark."""
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    click.echo(printable(line).encode(encoding, "replace").decode(encoding), err=err)


def say_elements(elements: list[ElementReport]) -> None:
    for element in elements:
        say(f"{element.id}  {element.value}")
        if element.fault:
            say(f"    {element.fault}")
    if not elements:
        say("There are no extension elements.")
