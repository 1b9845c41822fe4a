"""Printing the sources."""

from datetime import datetime

import click
from pydantic import TypeAdapter
from rich.console import Console
from rich.table import Table
from rich.text import Text

from feedhub.sources.reports import SourceReport
from feedhub.syntax.urls import without_credentials

_STYLES = {"ok": "green", "failing": "red", "gone": "red"}


def print_json(sources: list[SourceReport]) -> None:
    click.echo(TypeAdapter(list[SourceReport]).dump_json(sources, indent=2))


def print_table(sources: list[SourceReport]) -> None:
    table = Table(
        "ID", "Source and latest article", "State", "Image", "Last success\nNext check", box=None, pad_edge=False
    )
    for source in sources:
        # As Text, so that a headline's brackets are not taken for Rich's markup.
        about = Text.assemble((source.name, "bold"), f"\n{source.card.title}" if source.card else "")
        if source.error:
            about.append(f"\n{without_credentials(source.url)}")
            about.append(f"\n{source.error} Since {_local(source.failing_since)}.", "red")
        state = Text(source.state, _STYLES.get(source.state, ""))
        table.add_row(
            str(source.id), about, state, _image(source), f"{_local(source.last_success)}\n{_local(source.next_check)}"
        )
    table.columns[1].overflow = "fold"
    table.columns[-1].no_wrap = True
    Console().print(table)


def _image(source: SourceReport) -> str:
    if not source.card:
        return "-"
    return "missing" if source.image_missing else "shown" if source.permission else "not\npermitted"


def _local(moment: datetime | None) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}" if moment else "-"
