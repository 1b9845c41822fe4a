import json

from click.testing import CliRunner

import feedhub
from feedhub.bundled import SAMPLES
from feedhub.cli import main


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
