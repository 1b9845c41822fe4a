"""`feedhub convert`"""

from typing import Any, BinaryIO

import click

from feedhub import conversion
from feedhub.cli.inputs import is_url, read_file
from feedhub.formats import FORMATS
from feedhub.notes import Notes
from feedhub.syntax.printing import printable


@click.command("convert")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "--to", required=True, type=click.Choice(list(FORMATS), case_sensitive=False), help="The format to write."
)
@click.option("--base", metavar="URL", help="The address that relative links resolve against.")
@click.option("--encoding", metavar="NAME", help="The file's encoding, where its own label is wrong.")
@click.option("--include", metavar="WORDS", multiple=True, help="Keep only entries with one of these words or phrases.")
@click.option("--exclude", metavar="WORDS", multiple=True, help="Drop entries with one of these words or phrases.")
@click.option("--limit", type=click.IntRange(1), help="Keep only so many of the newest entries.")
@click.option("--title", help="The title of the result.")
@click.option("-o", "--output", default="-", type=click.File("wb", atomic=True), help="Instead of standard output.")
def command(
    files: tuple[str, ...], to: str, output: BinaryIO, base: str | None, encoding: str | None, **selection: Any
) -> None:
    """Convert a feed to another format, or merge several into one. A FILE can be a URL, or - for standard input.

    The document goes to standard output, and notes on what changed go to standard error.
    """
    if len(files) == 1 and not is_url(files[0]) and not any(selection.values()):
        result = conversion.convert(read_file(files[0]), to, base=base, encoding=encoding)
    else:
        from feedhub.cli.fetching import read_sources
        from feedhub.merging.merge import combine
        from feedhub.merging.selection import Selection

        chosen, notes = Selection.of(**selection), Notes()
        result = conversion.write(combine(read_sources(files, base, encoding), chosen, notes), to, notes)
    output.write(result.body)
    for note in result.notes:
        click.echo(printable(str(note)), err=True)
