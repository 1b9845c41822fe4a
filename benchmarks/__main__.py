"""The one command that runs the benchmarks."""

from collections.abc import Callable, Iterator
from pathlib import Path

import click

from benchmarks import (
    blogroll,
    command_line,
    floods,
    growth,
    inputs,
    library,
    over_http,
    publishing,
    refreshing,
    validating,
)
from benchmarks.measuring import Row

_ON_REAL_FEEDS: dict[str, Callable[[list[bytes]], Iterator[Row]]] = {
    "real": library.real,
    "real-validation": validating.real,
    "real-http": over_http.posting_real,
}
_ON_OWN_INPUTS: dict[str, Callable[[], Iterator[Row]]] = {
    "generated": library.generated,
    "growth": growth.time_growth,
    "memory": growth.memory,
    "commands": command_line.commands,
    "http": over_http.posting_generated,
    "serving": over_http.serving,
    "floods": floods.floods,
    "blogroll": blogroll.merging_a_list,
    "fixing": validating.fixing,
    "podcast": publishing.podcast,
    "out-and-back": publishing.out_and_back,
    "refresh": refreshing.refreshing,
}


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice([*_ON_REAL_FEEDS, *_ON_OWN_INPUTS]))
@click.option("--feeds", type=click.Path(exists=True, file_okay=False, path_type=Path), help="A folder of real feeds.")
def main(groups: tuple[str, ...], feeds: Path | None) -> None:
    """Time the groups named, or all of them, and print a Markdown table. Exits with 1 if a row misses its target."""
    if feeds is None and set(groups) & set(_ON_REAL_FEEDS):
        raise click.UsageError("These groups need --feeds.")
    click.echo("| Work | Peer | Ratio | Target | feedhub alone |\n|---|---|---|---|---|")
    short = False
    for group in groups or [*(_ON_REAL_FEEDS if feeds else ()), *_ON_OWN_INPUTS]:
        real = _ON_REAL_FEEDS.get(group)
        for row in real(inputs.read_folder(feeds)) if real and feeds else _ON_OWN_INPUTS[group]():
            click.echo(row)
            short = short or row.is_short
    raise SystemExit(int(short))


main()
