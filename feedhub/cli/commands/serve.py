"""`feedhub serve`"""

import click


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="The port to listen on.")
def command(host: str, port: int) -> None:
    """Run the web server."""
    from waitress import serve

    from feedhub.web.app import create_app

    app = create_app()
    click.echo(f"feedhub is at http://{host}:{port}/")
    serve(app, host=host, port=port, max_request_body_size=2 * app.config["MAX_CONTENT_LENGTH"])
