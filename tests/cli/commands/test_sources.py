import json

import pytest
from click.testing import CliRunner

from feedhub.cli import main
from tests.support.sources import IMAGE, WITH_IMAGE, item, opml, rss


@pytest.fixture
def run(site):
    def run(line, status=0, **options):
        result = CliRunner().invoke(main, line, catch_exceptions=False, **options)
        assert result.exit_code == status, result.output
        return result.output

    return run


def test_the_life_of_a_source(run, server):
    url = server.serve("/", rss(item("[bold]Roses", WITH_IMAGE)), headers={"ETag": "1"})
    assert "Added source 1, Garden Notes" in run(f"sources add {url} --every 6h --user-agent Garden/1.0")
    assert server.requests[0].headers["User-Agent"] == "Garden/1.0"
    run("sources permit 1 --by Desk --evidence letter")
    (listed,) = json.loads(run("sources list --json"))
    assert (listed["url"], listed["name"], listed["error"], listed["interval_minutes"]) == (
        url,
        "Garden Notes",
        None,
        360,
    )
    assert listed["card"] == {
        "title": "[bold]Roses",
        "link": "https://example.com/1",
        "image": IMAGE,
        "image_shown": True,
        "date": "2024-07-09T10:00:00Z",
        "date_basis": "published",
    }
    assert "[bold]Roses" in run("sources list")
    assert "No source is failing" in run("sources list --failing")
    assert "No source needed" in run("refresh")
    assert "1 unchanged" in run("refresh --force")
    for line in "withdraw 1", "pause 1", "resume 1", "edit 1 --name Mine --listed", "move 1 5", "refresh 1":
        run(f"sources {line}")
    assert 'text="Mine"' in run("sources export")
    server.serve("/", status=500)
    assert "Mine: The server answered 500" in run("refresh --force", 1)
    assert url in run("sources list --failing")
    run("sources remove 1")
    assert "no sources yet" in run("sources list")


def test_import_reports_its_rows(run):
    output = run("sources import -", input=opml("https://example.com/", "https://example.com", "ftp://example.com/"))
    assert output.endswith("1 added, 1 duplicate, 1 rejected.\n")


def test_import_says_that_a_list_is_cut_off(run):
    output = run("sources import -", input=opml("https://example.com/1", "https://example.com/2")[:-25])
    assert ("cut-off" in output, "The file is cut off" in output) == (True, True)


def test_failures_exit_with_1_and_misuse_with_2(run, server):
    assert "404" in run(f"sources add {server.origin}", 1)
    assert "no source 9" in run("sources pause 9", 1)
    assert "unit" in run(f"sources add {server.origin} --every 6", 2)


def test_site_settings(run, monkeypatch):
    assert "public address: https://example.com\n" in run("admin settings --public-address example.com")
    monkeypatch.setenv("FEEDHUB_BASE_URL", "https://example.org/")
    assert "public address: https://example.org\n" in run("admin settings")
    assert "FEEDHUB_BASE_URL" in run("admin settings --public-address example.net", 2)
