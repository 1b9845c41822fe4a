"""`feedhub refresh`"""

import click

from feedhub.pool.threads import reserve_less_memory
from feedhub.publishing.deliveries import deliver_due
from feedhub.site import Site
from feedhub.sources.refresh import refresh
from feedhub.sources.reports import summary


@click.command("refresh")
@click.option("--force", is_flag=True, help="Fetch those that are not due as well, still conditionally.")
def command(force: bool) -> None:
    """Fetch the sources that are due, and send waiting notifications. Exits with 1 if any source fails."""
    reserve_less_memory()
    site, statuses = Site(), []
    deliver_due(site)
    for source, status in refresh(site, force=force):
        statuses.append(status)
        click.echo(f"{status:<10} {source.label}" + (f": {source.error}" if source.error else ""))
    click.echo(summary(statuses))
    if "failed" in statuses:
        raise SystemExit(1)
