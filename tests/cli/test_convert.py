import subprocess
import sys

import pytest
from click.testing import CliRunner

import feedhub
from feedhub.bundled import SAMPLES
from feedhub.cli import main
from tests.support.documents import sample


@pytest.mark.parametrize("file", [str(SAMPLES / "garten.rss"), "-"])
def test_the_document_goes_to_standard_output_and_notes_to_standard_error(file):
    result = CliRunner().invoke(main, ["convert", file, "--to", "atom"], input=sample("garten.rss"))
    assert (result.exit_code, result.stdout_bytes) == (0, feedhub.convert(sample("garten.rss"), "atom").body)
    assert "id-encoded" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["-", "--to", "atom"], 1, "HTML page"),
        (["missing.xml", "--to", "atom"], 1, "Cannot read missing.xml"),
        (["-", "--to", "pdf"], 2, "rss2"),
        (["-", "--to", "atom", "--encoding", "morse"], 2, "morse"),
    ],
)
def test_failures(arguments, status, words):
    result = CliRunner().invoke(main, ["convert", *arguments], input=b"<html><p>Hello")
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


def test_converting_loads_neither_flask_nor_sqlalchemy():
    program = "import sys, feedhub; feedhub.convert(sys.stdin.buffer.read()); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], input=sample("garten.rss"), capture_output=True, check=True
    )
    assert b"feedgen" in loaded.stdout.split()
    assert not {b"flask", b"sqlalchemy", b"dateparser", b"requests"} & set(loaded.stdout.split())


def test_a_file_can_be_repaired_in_place_and_survives_a_failure(tmp_path):
    path = tmp_path / "feed.xml"
    path.write_bytes(b"\n" + sample("garten.rss"))
    assert CliRunner().invoke(main, ["convert", str(path), "--to", "opml", "-o", str(path)]).exit_code == 1
    assert CliRunner().invoke(main, ["convert", str(path), "--to", "rss2", "-o", str(path)]).exit_code == 0
    assert path.read_bytes() == feedhub.convert(sample("garten.rss"), "rss2").body
