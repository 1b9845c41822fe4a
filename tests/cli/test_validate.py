import json

import pytest
from click.testing import CliRunner

from feedhub.cli import main
from tests.support.fragments import channel, json_items


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    documents = {"clean.json": json_items(""), "warned.xml": channel(), "bad.xml": channel("  <ttl>soon</ttl>")}
    for name, text in documents.items():
        (tmp_path / name).write_text(text, "utf-8")


def run(*arguments, **options):
    return CliRunner().invoke(main, ["validate", *arguments], **options)


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("clean.json --strict", 0),
        ("warned.xml", 0),
        ("warned.xml --strict", 1),
        ("bad.xml clean.json", 1),
        ("absent.xml", 1),
        ("", 2),
        ("bad.xml --encoding klingon", 2),
    ],
)
def test_exit_status(arguments, status):
    assert run(*arguments.split()).exit_code == status


def test_each_finding_is_one_line_that_an_editor_can_follow():
    result = run("clean.json", "bad.xml")
    assert result.stdout.splitlines()[-1].startswith('bad.xml:2:3: error bad-number <ttl> is "soon", which is not')
    assert result.stderr == "clean.json: Valid JSON Feed 1.1\nbad.xml: Not valid RSS 2.0: 1 error, 1 warning\n"


def test_standard_input_and_repeats():
    result = run("-", input=channel("<mood/>" * 10).encode())
    assert result.stdout.count("<stdin>:2:") == 3
    assert result.stdout.endswith("(7 more like this)\n")


def test_json_is_a_report_for_one_file_and_a_list_for_several():
    assert json.loads(run("bad.xml", "--json").stdout)["findings"][-1]["line"] == 2
    reports = json.loads(run("absent.xml", "clean.json", "--json").stdout)
    assert [(report["file"], report["valid"]) for report in reports] == [("absent.xml", False), ("clean.json", True)]
    assert "Cannot read absent.xml" in reports[0]["error"]


def test_a_document_cannot_drive_the_terminal():
    result = run("-", input=json_items('{"id": "1", "content_text": "", "\\u001b]0;x\\ud800": 1}'), color=True)
    assert '"\\x1b]0;x\\ud800"' in result.stdout
    assert "\x1b]" not in result.stdout
