"""`feedhub convert`"""

from typing import Any, BinaryIO

import click

from feedhub import conversion
from feedhub.cli.inputs import file_source, is_url
from feedhub.formats import FORMATS
from feedhub.merging.merge import combine
from feedhub.merging.selection import Selection
from feedhub.merging.source import Source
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
@click.option(
    "--in",
    "fields",
    metavar="FIELDS",
    multiple=True,
    help="Where to look for them: title, category, author, text or link.  [default: title,category,text]",
)
@click.option("--limit", type=click.IntRange(1), help="Keep only so many of the newest entries.")
@click.option("--title", help="The title of the result.")
@click.option("--plain", is_flag=True, help="Write no feedhub markup. What only that could hold is dropped.")
@click.option("--self", "self_url", metavar="URL", help="The address at which the result will be published.")
@click.option("-o", "--output", default="-", type=click.File("wb", atomic=True), help="Instead of standard output.")
def command(
    files: tuple[str, ...],
    to: str,
    output: BinaryIO,
    base: str | None,
    encoding: str | None,
    plain: bool,
    self_url: str | None,
    **chosen: Any,
) -> None:
    """Convert a feed to another format, or merge several into one. A FILE can be a URL, or - for standard input.

    An OPML list stands for its feeds, which are fetched. With --to opml, the lists themselves are merged.

    The document goes to standard output, and notes on what changed go to standard error.
    """
    selection, notes = Selection.of(**chosen), Notes()
    content = combine(_read(files, to, base, encoding), selection, notes)
    result = conversion.write_as_is(content, to, notes, plain=plain, self_url=self_url, consume=True)
    output.write(result.body)
    for note in result.notes:
        click.echo(printable(str(note)), err=True)


def _read(names: tuple[str, ...], to: str, base: str | None, encoding: str | None) -> list[Source]:
    """Read the FILE arguments. The fetcher is slow to import, so that is done only for URLs and lists."""
    files = {name: file_source(name, base, encoding) for name in names if not is_url(name)}
    if all(map(files.get, names)) and (to == "opml" or not any(source.kind == "list" for source in files.values())):
        return list(files.values())
    from feedhub.cli.fetching import expand_lists, read_sources

    fetched = iter(read_sources([name for name in names if is_url(name)], base, encoding))
    sources = [files.get(name) or next(fetched) for name in names]
    return sources if to == "opml" else expand_lists(sources)
