import json
import os
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner
from lxml import etree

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
        ("bad.xml --ignore no-such-rule", 2),
        ("bad.xml --fix", 1),
        ("bad.xml --diff --json", 2),
        ("- bad.xml --fix", 2),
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


FAULTY, FIXED = channel("<language>en_GB</language>"), channel("<language>en-GB</language>")


def write(name, text, encoding="utf-8"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding)
    return path


def test_fix_replaces_the_file_behind_a_link_and_keeps_its_mode():
    path = write("site/feed.xml", FAULTY)
    path.chmod(0o640)
    Path("link.xml").symlink_to(path)
    result = run("--fix", "link.xml")
    assert (result.exit_code, result.stderr) == (0, "link.xml: Fixed 1 fault. Now valid RSS 2.0: 1 warning\n")
    assert (path.read_text("utf-8"), path.stat().st_mode & 0o777) == (FIXED, 0o640)
    assert list(path.parent.iterdir()) == [path]
    inode = path.stat().st_ino
    assert (run("--fix", "link.xml").exit_code, path.stat().st_ino) == (0, inode)


def test_a_failed_write_leaves_the_file_as_it_was(monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    path = write("site/feed.xml", FAULTY)
    monkeypatch.setattr("os.fsync", fail)
    result = run("--fix", "site")
    assert (result.exit_code, path.read_text("utf-8"), list(path.parent.iterdir())) == (1, FAULTY, [path])
    assert "No space left" in result.stderr


def test_diff_prints_a_patch_and_changes_nothing():
    path = write("feed.xml", FAULTY)
    result = run("--diff", "feed.xml")
    assert result.stdout.startswith("--- a/feed.xml\n+++ b/feed.xml\n@@ -1,3 +1,3 @@\n")
    assert "\n-<language>en_GB</language>\n+<language>en-GB</language>\n" in result.stdout
    assert (result.exit_code, path.read_text("utf-8")) == (1, FAULTY)
    assert run("--diff", "warned.xml").stdout == ""


def test_fix_filters_standard_input():
    assert run("--fix", "-", input=FAULTY.encode()).stdout_bytes == FIXED.encode()


def test_a_folder_is_searched_by_content():
    feeds = [
        write("public/a/index.html", FIXED),
        write("public/feed", json_items("")),
        write("public/wide.xml", FIXED, "utf-16"),
    ]
    feeds.append(write("public/warned.xml", f'Warning: no cache\n<?xml version="1.0"?>{FIXED}'))
    others = {
        "sitemap.xml": "<urlset/>",
        "package.json": '{"version": "1.0", "items": []}',
        "post.html": f"<html><pre>{FIXED}</pre></html>",
        "template.xml": f"---\n---\n{FIXED}",
        ".cache/feed.xml": FIXED,
        "node_modules/feed.xml": FIXED,
    }
    for name, text in others.items():
        write(f"public/{name}", text)
    assert {Path(report["file"]) for report in json.loads(run("public", "--json").stdout)} == set(feeds)
    assert run("--only-feeds", "public/sitemap.xml", "public/package.json").exit_code == 0


def test_a_folder_with_no_feed_fails():
    write("public/sitemap.xml", "<urlset/>")
    result = run("public")
    assert (result.exit_code, "holds no feed" in result.stderr) == (1, True)


def test_many_files_are_fixed_in_other_processes_and_reported_in_order():
    paths = [write(f"public/{number:03}.xml", FAULTY) for number in range(200)]
    result = run("--fix", "public")
    assert [line.partition(":")[0] for line in result.stderr.splitlines()] == list(map(str, paths))
    assert {path.read_text("utf-8") for path in paths} == {FIXED}


def test_codes_are_ignored_by_option_and_by_the_nearest_pyproject():
    assert run("bad.xml", "--strict", "--ignore", "bad-number,missing-self-link").exit_code == 0
    write("pyproject.toml", '[tool.feedhub]\nignore = ["bad-number"]')
    write("site/pyproject.toml", '[project]\nname = "feedhub-site"')
    write("site/bad.xml", channel("<ttl>soon</ttl>"))
    assert run("site", "--strict", "--ignore", "missing-self-link").exit_code == 0
    for wrong in ('ignore = ["bad-numbr"]', "ignored = []", "ignore = ["):
        write("pyproject.toml", f"[tool.feedhub]\n{wrong}")
        result = run("site")
        assert (result.exit_code, "pyproject.toml" in result.stderr) == (2, True)


def test_all_lists_every_occurrence():
    result = run("-", "--all", input=channel("<mood/>" * 10).encode())
    assert (result.stdout.count("unknown-element"), "more like" in result.stdout) == (10, False)


def test_github_annotations_escape_what_would_end_them():
    write("a,b.xml", channel("<ttl>5%\n::stop</ttl>"))
    lines = run("a,b.xml", "--output-format", "github").stdout.splitlines()
    assert len(lines) == 2
    assert lines[1].startswith('::error file=a%2Cb.xml,line=2,col=1,title=bad-number::<ttl> is "5%25\\n::stop"')


def test_sarif_gives_each_result_its_rule_and_place():
    write("a b.xml", FAULTY)
    (log,) = json.loads(run("a b.xml", "absent.xml", "--output-format", "sarif").stdout)["runs"]
    result = log["results"][1]
    assert log["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "bad-language"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%20b.xml"},
        "region": {"startLine": 2, "startColumn": 1},
    }
    assert log["invocations"][0]["executionSuccessful"] is False


@pytest.mark.parametrize(("options", "totals"), [((), ["3", "1", "1"]), (("--strict",), ["4", "3", "1"])])
def test_junit_fails_what_the_exit_status_fails(options, totals):
    report = etree.fromstring(run("bad.xml", "warned.xml", "absent.xml", "--output-format", "junit", *options).stdout)
    assert [report.get(name) for name in ("tests", "failures", "errors")] == totals


def test_a_terminal_shows_the_source_line_with_the_place_marked():
    pty = pytest.importorskip("pty")
    write("wide.xml", channel("<!--庭--><ttl>soon</ttl>"))
    screen, terminal = pty.openpty()
    subprocess.run(
        [sys.executable, "-c", "from feedhub.cli import main; main()", "validate", "wide.xml"], stdout=terminal
    )
    os.close(terminal)
    shown = os.read(screen, 65536).decode()
    os.close(screen)
    assert "\x1b[31m<ttl>soon</ttl>" in shown
    assert f"  2 | <!--庭--><ttl>soon</ttl>\r\n    | {' ' * 9}{'^' * 15}\r\n" in click.unstyle(shown)
