import json
import shlex
from pathlib import Path

from click.testing import CliRunner

from feedhub.bundled import SAMPLES
from feedhub.cli import main
from tests.support.posts import import_feed, old_show, read


def channel(*arguments, status=0, **options):
    result = CliRunner().invoke(main, ["channel", *arguments], **options)
    assert result.exit_code == status, result.output
    return result


def test_options_set_a_show_and_say_what_it_lacks():
    result = channel("edit", "--podcast-categories", "Home & Garden", "--podcast-explicit", "no", "--feed-length", "9")
    assert ("no artwork" in result.stderr, "explicit" in result.stderr) == (True, False)
    shown = json.loads(channel("show", "--json").stdout)
    assert (shown["podcast"]["categories"], shown["feed_length"]) == (["Leisure > Home & Garden"], 9)
    assert "Apple has no category" in channel("edit", "--podcast-categories", "Digging", status=2).stderr


def test_what_show_prints_can_be_edited(client):
    import_feed(client, old_show(1).replace("Home &amp; Garden", "Digging"))
    shown, before = channel("show").stdout, client.get("/feed.xml").data
    channel("edit", "-", input=shown)
    assert client.get("/feed.xml").data == before
    channel("edit", "-", input=shown.replace("cover.jpg", "new.jpg", 1).replace("locked: null", "locked: yes"))
    assert (read(client).itunes.image, read(client).podcast.locked) == ("https://old.example.net/new.jpg", True)
    channel("edit", "--remove-extension", "itunes:summary")
    listed = channel("extensions").stdout
    assert ("itunes:summary" in listed, "held out" in listed) == (False, True)


def test_the_manuals_podcast_lacks_nothing():
    manual = (Path(__file__).parents[3] / "docs/publishing.md").read_text("utf-8")
    commands = manual.partition("## Podcasts")[2].split("```")[1].replace("\\\n", "").splitlines()[1:]
    for command in commands:
        arguments = [word.replace("samples", str(SAMPLES)) for word in shlex.split(command)[1:]]
        assert CliRunner().invoke(main, arguments).exit_code == 0
    assert ("Potting Shed" in channel("show").stdout, channel("show").stderr) == (True, "")
