import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests.support.sources import rss

CHECKOUT = Path(__file__).parents[2]


@pytest.mark.system
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_feedhub_works_outside_the_checkout(origin, tmp_path):
    def run(*command, data=None):
        return subprocess.run(command, input=data, cwd=tmp_path, stdout=subprocess.PIPE, check=True).stdout

    pip, package = [sys.executable, "-m", "pip", "--quiet"], f"git+{CHECKOUT.as_uri()}"
    if origin == "wheel":
        run(*pip, "wheel", "--no-deps", CHECKOUT)
        [package] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", "fresh")
    run(*pip, "--python", "fresh/bin/python", "install", "--no-compile", package)
    feedhub = tmp_path / "fresh/bin/feedhub"
    atom = run(feedhub, "convert", "-", "--to", "atom", data=rss())
    assert b'"valid": true' in run(feedhub, "validate", "--json", "-", data=atom)
    command = [feedhub, "serve", "--demo", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as demo, requests.Session() as web:
        try:
            address = next(line for line in demo.stdout if line.startswith("feedhub is at")).split()[-1]
            web.trust_env = False
            assert web.get(address).text.count("<article") == 3 + 8
            assert web.get(f"{address}static/site.css").status_code == 200
        finally:
            demo.terminate()
