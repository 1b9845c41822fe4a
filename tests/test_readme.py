"""The README's examples, run as written but for the server's port."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import feedhub
from tests.support.articles import serving

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.S)


COMMANDS = [line for block in blocks("sh") for line in block.splitlines()]


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(ROOT / "samples", tmp_path / "samples")
    return tmp_path


def run(command, folder):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}", "no_proxy": "*"}
    return subprocess.run(command, shell=True, cwd=folder, env=environment, capture_output=True, check=True).stdout


def test_the_make_targets_exist():
    targets = {line.split()[1] for line in COMMANDS if line.startswith("make ")}
    assert {"run", "test"} <= targets <= set(re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.M))


@pytest.mark.parametrize("command", [line for line in COMMANDS if line.startswith("feedhub ")])
def test_commands(command, checkout):
    output = run(command, checkout)
    if " convert " in command:
        assert feedhub.validate(output).valid


@pytest.mark.system
@pytest.mark.parametrize("command", [line for line in COMMANDS if line.startswith("curl ")])
def test_requests(command, checkout, app):
    with serving(app) as origin:
        output = run(command.replace("http://127.0.0.1:8000", origin), checkout)
    assert feedhub.validate(output).valid if "/convert" in command else b'"valid":true' in output


def test_python_prints_what_its_comments_say(checkout, monkeypatch, capsys):
    monkeypatch.chdir(checkout)
    [program] = blocks("python")
    exec(program, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", program)


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda path: path.name
)
def test_links_within_the_manual_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
