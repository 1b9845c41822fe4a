"""The subcommands of `feedhub posts`."""

from typing import Any, BinaryIO, get_args

import click
from pydantic import TypeAdapter

from feedhub import conversion
from feedhub.cli.fetching import read_sources
from feedhub.cli.inputs import read_input
from feedhub.errors import FeedhubError
from feedhub.publishing import manage, markdown_files, transfer
from feedhub.publishing.inputs import NewPost, PostChanges
from feedhub.publishing.post import Post
from feedhub.publishing.reports import PostReport, report
from feedhub.site import Site
from feedhub.site.inputs import checked
from feedhub.syntax.printing import printable

group = click.Group()

_post_id = click.argument("post_id", metavar="ID", type=int)
_encoding = click.option("--encoding", help="The file's encoding, where that is not detected.")
_draft = click.option("--draft/--publish", default=None, help="Whether to keep it from the public.")
_date = click.option("--date", help="When it is published, such as '2024-05-06 09:00 +02:00'.")


def _fields(file: str | None, encoding: str | None, options: dict[str, Any]) -> dict[str, Any]:
    """The file's, and the options given over them."""
    fields = {}
    if file:
        post, ignored = markdown_files.read(read_input(file), encoding)
        fields = post.model_dump(exclude_unset=True)
        if ignored:
            click.echo(f"Ignored in the front matter: {printable(', '.join(ignored))}.", err=True)
    return fields | {name: value for name, value in options.items() if value is not None}


def _line(post: Post) -> str:
    return f"{post.id:>5}  {report(post).state:<9}  {post.date.astimezone():%Y-%m-%d %H:%M}  {post.title}"


def _say(what: str, post: Post) -> None:
    click.echo(f"{what} post {post.id} ({report(post).state}): {post.title}")


@group.command("list")
@click.option("--page", default=1, type=click.IntRange(1), help="Each has 50 posts.")
@click.option("--json", "as_json", is_flag=True, help="Print all that is known of each, as JSON.")
def list_posts(page: int, as_json: bool) -> None:
    """Show each post's ID, state, date and title, newest first."""
    found = manage.page(Site(), page)
    if as_json:
        click.echo(TypeAdapter(list[PostReport]).dump_json([report(post) for post in found.posts], indent=2))
    else:
        click.echo("\n".join(map(_line, found.posts)) or "There are no posts yet. Add one: feedhub posts add FILE")
    if found.has_older:
        click.echo(f"Older posts are on --page {page + 1}.", err=True)


@group.command()
@click.argument("file")
@_draft
@_date
@_encoding
def add(file: str, encoding: str | None, **options: Any) -> None:
    """Publish a Markdown file. Its front matter gives the title and the other fields."""
    _say("Added", manage.create(Site(), checked(NewPost, _fields(file, encoding, options))))


@group.command()
@_post_id
def show(post_id: int) -> None:
    """Print a post as a file that `edit` takes back."""
    click.echo(markdown_files.write(report(manage.get(Site(), post_id))).encode(), nl=False)


@group.command()
@_post_id
@click.argument("file", required=False)
@_draft
@_date
@_encoding
def edit(post_id: int, file: str | None, encoding: str | None, **options: Any) -> None:
    """Change a post to what a Markdown file or the options say. What they leave out stays."""
    fields = _fields(file, encoding, options)
    if not fields:
        raise click.UsageError("Give a file or an option to say what changes.")
    _say("Saved", manage.edit(Site(), post_id, checked(PostChanges, fields)))


@group.command()
@_post_id
def remove(post_id: int) -> None:
    """Delete a post."""
    click.echo(f"Deleted post {post_id}: {manage.remove(Site(), post_id).title}")


@group.command("import")
@click.argument("file")
@click.option("--base", metavar="URL", help="The address that the feed's relative URLs resolve against.")
@_encoding
def import_feed(file: str, base: str | None, encoding: str | None) -> None:
    """Take over a feed's entries, with their ids and extensions. FILE can be a URL. Importing twice adds nothing."""
    (source,) = read_sources([file], base, encoding)
    if isinstance(source.data, FeedhubError):
        raise source.data
    feed = conversion.parse(source.data, base=source.url, encoding=source.encoding, charset=source.charset)
    click.echo(printable(transfer.import_feed(Site(), feed).summary()))


@group.command()
@click.option("--to", default="atom", show_default=True, type=click.Choice(get_args(transfer.ExportFormat), False))
@click.option("-o", "--output", default="-", type=click.File("wb", atomic=True), help="Instead of standard output.")
def export(to: transfer.ExportFormat, output: BinaryIO) -> None:
    """Write every post as one feed, the drafts too."""
    output.write(transfer.export(Site(), to).body)
