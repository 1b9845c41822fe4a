"""`feedhub convert`"""

import sys

import click

from feedhub.cli.inputs import read_input
from feedhub.conversion import convert
from feedhub.formats import FORMATS


@click.command("convert")
@click.argument("file")
@click.option(
    "--to", required=True, type=click.Choice(list(FORMATS), case_sensitive=False), help="The format to write."
)
@click.option("--base", metavar="URL", help="The address that relative links resolve against.")
@click.option("--encoding", metavar="NAME", help="The file's encoding, where its own label is wrong.")
def command(file: str, to: str, base: str | None, encoding: str | None) -> None:
    """Convert FILE (- for standard input) to another format.

    The document goes to standard output, and notes on what changed go to standard error.
    """
    result = convert(read_input(file), to, base=base, encoding=encoding)
    sys.stdout.buffer.write(result.body)
    for note in result.notes:
        click.echo(f"{file}: {note}", err=True)
