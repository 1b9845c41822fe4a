"""The examples of docs/python.md, and what type checkers see of the package."""

import os
import re
import shutil
from pathlib import Path

import pytest

import feedhub
from feedhub import model
from feedhub.extensions import ROWS

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/python.md").read_text(encoding="utf-8")


def programs(page):
    return re.findall(r"```python\n(.*?)```", page, re.S)


@pytest.fixture(autouse=True)
def checkout(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "samples", tmp_path / "samples")
    monkeypatch.chdir(tmp_path)


def run(containing):
    [program] = [program for program in programs(MANUAL) if containing in program]
    names = {"__name__": "example"}
    exec(program, names)
    return names


@pytest.mark.parametrize("program", [program for program in programs(MANUAL) if "print(" in program])
def test_an_example_prints_what_its_comments_say(program, capsys):
    exec(program, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", program)


def test_the_edited_feed_keeps_all_else():
    run("trees.rss")
    feed = feedhub.parse(Path("trees.rss").read_bytes())
    [entry] = feed.entries
    assert (str(feed.title), feed.podcast.locked) == ("The Potting Shed: trees", False)
    assert (entry.itunes.season, entry.itunes.episode, len(entry.podcast.transcripts)) == (1, 2, 1)


def test_the_flask_app_advertises_a_valid_feed_with_an_etag():
    client = run("Flask(")["app"].test_client()
    address = re.search(r'rel="alternate".* href="(.*?)"', client.get("/").text)[1]
    first = client.get(address)
    assert feedhub.validate(first.data).valid
    assert feedhub.parse(first.data).link("self") == "http://localhost/feed.atom"
    assert client.get(address, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304


def test_the_manual_names_every_namespace():
    assert [row.name for row in ROWS if row.name[0] != "_" and f"`{row.name}`" not in MANUAL] == []


def test_every_model_class_is_exported():
    classes = {name for name in model.__all__ if name[0].isupper()} - {"Element", "Node"}
    assert classes <= set(feedhub.__all__) <= set(dir(feedhub))
    assert all(getattr(feedhub, name) for name in feedhub.__all__)


RIGHT = """
import feedhub
entry = feedhub.Entry(title="a", url="https://example.com/", authors=["b"], categories=[feedhub.Category("c"), "d"])
entry.title = "e"
entry.categories.append("f")
value: str | None = entry.title.value if entry.title else entry.authors[0].name
number: int | None = entry.itunes.episode
widths: list[int | None] = [thumbnail.width for thumbnail in entry.media.thumbnails]
"""
WRONG = [
    "feedhub.prase",
    "feedhub.Entry(titel='a')",
    "feedhub.Entry().titel = 'a'",
    "feedhub.Entry().text = 'a'",
    "feedhub.Feed().attachments",
    "feedhub.Feed().itunes.duration",
    "feedhub.Entry().itunes.durtion = 5",
    "feedhub.Entry().itunes.episode = [5]",
    "feedhub.Entry().itunes = None",
]


@pytest.mark.parametrize("line", WRONG)
def test_what_mypy_refuses_fails_when_run(line):
    with pytest.raises((AttributeError, TypeError, feedhub.FeedhubError)):
        exec(line, {"feedhub": feedhub})


@pytest.mark.system
def test_strict_mypy_agrees_with_the_runtime(monkeypatch):
    from mypy import api

    exec(RIGHT, {})
    exported = "import feedhub\n" + "".join(f"feedhub.{name}\n" for name in feedhub.__all__)
    pages = [(ROOT / name).read_text(encoding="utf-8") for name in ("README.md", "docs/api.md", "docs/python.md")]
    sources = [RIGHT, exported, *(program for page in pages for program in programs(page))]
    for number, source in enumerate(sources):
        Path(f"right_{number}.py").write_text(source, encoding="utf-8")
    Path("wrong.py").write_text("\n".join(["import feedhub", *WRONG]))
    monkeypatch.setenv("MYPYPATH", os.fspath(ROOT))
    report = api.run(["--strict", "--follow-imports=silent", *map(str, Path().glob("*.py"))])[0]
    refused = set(re.findall(r"^(\w+\.py:\d+): error", report, re.M))
    assert refused == {f"wrong.py:{line}" for line in range(2, len(WRONG) + 2)}, report
