"""`feedhub worker`"""

import threading

import click

from feedhub import worker
from feedhub.site import Site


@click.command("worker")
def command() -> None:
    """Refresh sources and send notifications until stopped. Several can run at once."""
    site = Site()
    worker.prepare_process()
    click.echo("Refreshing sources and sending notifications as they come due. Stop with Ctrl-C.")
    worker.run(site, threading.Event())
