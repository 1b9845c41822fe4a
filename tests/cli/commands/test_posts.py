import json

from click.testing import CliRunner

import feedhub
from feedhub.bundled import SAMPLES
from feedhub.cli import main
from tests.support.posts import old_show, rss


def posts(*arguments, status=0, **options):
    result = CliRunner().invoke(main, ["posts", *map(str, arguments)], **options)
    assert result.exit_code == status, result.output
    return result


def test_a_post_from_a_file_to_its_deletion():
    assert "(draft): First frost" in posts("add", SAMPLES / "posts/first-frost.md", "--draft").stdout
    assert "(published)" in posts("edit", 1, "--publish").stdout
    before = json.loads(posts("list", "--json").stdout)
    shown = posts("show", 1).stdout
    posts("edit", 1, "-", input=shown)
    assert json.loads(posts("list", "--json").stdout) == before
    posts("edit", 1, "-", input=shown.replace("First frost", "Last frost"))
    assert "Last frost" in posts("list").stdout
    posts("remove", 1)
    assert "no post 1" in posts("show", 1, status=1).stderr


def test_a_refusal_is_misuse():
    assert "ambiguous" in posts("add", "-", "--date", "03/04/2024", input="# Beans", status=2).stderr


def test_import_from_a_url_and_export(server):
    url = server.serve("/old/feed", "<rss><channel><item><title>A</title><link>a</link></item></channel></rss>")
    assert posts("import", url).stdout == "Added 1 post.\n"
    assert "Added 0 posts" in posts("import", url).stdout
    assert feedhub.parse(posts("export", "--to", "rss2").stdout_bytes).entries[0].link() == f"{server.origin}/old/a"


def test_an_episode_from_front_matter_and_options():
    matter = "enclosure: https://example.com/1.mp3\nEpisode:\n  Duration: 1:02:03\n  explicit: no\n  number: 1"
    posts("add", "-", "--episode-season", "2", "--enclosure-length", "12 MB", input=f"---\n{matter}\n---\n# A\nText")
    posts("edit", 1, "-", input=posts("show", 1).stdout.replace("1.mp3", "1.m4a"))
    posts("edit", 1, "-", "--episode-number", "", input="+++\n[episode]\nduration = 00:01:30\n+++\n")
    (post,) = json.loads(posts("list", "--json").stdout)
    assert (post["body"], list(post["enclosure"].values())[1:]) == ("Text", [12_000_000, "audio/x-m4a"])
    assert {name: value for name, value in post["episode"].items() if value is not None} == {
        "duration": 90,
        "season": 2,
        "explicit": False,
    }
    posts("edit", 1, "--enclosure-url", "")
    assert "address too" in posts("edit", 1, "--enclosure-length", "9", status=2).stderr


def test_an_import_says_what_happened():
    result = posts("import", "-", input=old_show(3)[:-99])
    assert ("Added 2 posts. The file is cut off" in result.stdout, "cut-off" in result.stderr) == (True, True)
    assert "--base" in posts("import", "-", input=rss("<item><link>/a/</link></item>"), status=2).stderr


def test_listing_and_removing_extension_elements():
    posts("import", "-", input=old_show(1))
    assert "Job 1" in posts("extensions", 1).stdout
    posts("edit", 1, "--remove-extension", "itunes:title")
    assert "itunes:title" not in posts("extensions", 1).stdout


def test_output_that_is_not_utf8():
    posts("add", "-", input="# Grüße 🌱")
    for arguments in (["list"], ["edit", "1", "--draft"], ["remove", "1"]):
        result = CliRunner(charset="latin-1").invoke(main, ["posts", *arguments])
        assert result.stdout_bytes.endswith("Grüße ?\n".encode("latin-1"))
