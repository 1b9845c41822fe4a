"""A Flask view that only returns a file's bytes, on feedhub's server: `python -m benchmarks.bare_view FILE PORT`."""

import logging
import sys
from pathlib import Path

from flask import Flask, Response

from feedhub.web.server import listen


def main(file: str, port: str) -> None:
    app, body = Flask(__name__), Path(file).read_bytes()
    app.add_url_rule("/200", "whole", lambda: Response(body, mimetype="application/xml"))
    app.add_url_rule("/304", "unchanged", lambda: Response(status=304))
    logging.disable()
    listen(app, "127.0.0.1", int(port)).run()


if __name__ == "__main__":
    main(*sys.argv[1:])
