"""`feedhub serve`"""

from contextlib import ExitStack
from typing import Any

import click

from feedhub import pool, worker
from feedhub.demo import demo_site
from feedhub.site import Site, access
from feedhub.store.errors import StoreUnavailable
from feedhub.web.app import create_app
from feedhub.web.server import MAX_CONNECTIONS, listen, serve_until_signal


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="The port to listen on.")
@click.option(
    "--demo", is_flag=True, help="Show a few posts and eight invented sites, offline and in a throwaway folder."
)
def command(host: str, port: int, demo: bool) -> None:
    """Run the web server, with a worker in the background."""
    worker.prepare_process()
    with ExitStack() as stack:
        site = stack.enter_context(demo_site()) if demo else Site()
        server = _listen(site, host, port)
        stack.callback(pool.stop)
        pool.start()
        port = server.effective_listen[0][1] if hasattr(server, "effective_listen") else server.effective_port
        host = {"0.0.0.0": "127.0.0.1", "*": "127.0.0.1", "::": "::1"}.get(host, host)
        _announce(site, f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}")
        stack.enter_context(worker.in_background(site))
        serve_until_signal(server)


def _listen(site: Site, host: str, port: int) -> Any:
    app = create_app(site, log_requests=True, threads=MAX_CONNECTIONS)
    try:
        return listen(app, host, port)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "the host is unknown"
        raise click.ClickException(f"Cannot listen on {host}:{port}: {cause}. Change --host or --port.") from None


def _announce(site: Site, address: str) -> None:
    try:
        site.store_settings(listening_address=address)
        if token := access.create_first_token(site):
            click.echo(f"Admin token: {token}\nKeep it now, as it is shown only once. Sign in at {address}/admin")
    except StoreUnavailable as error:
        click.echo(f"{error} Until it is back, only /convert and /validate work.", err=True)
    click.echo(f"feedhub is at {address}/")
