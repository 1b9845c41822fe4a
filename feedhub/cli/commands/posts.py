"""The subcommands of `feedhub posts`."""

from typing import Any, BinaryIO, get_args

import click
from pydantic import TypeAdapter

from feedhub.cli.fetching import read_input, read_sources
from feedhub.cli.field_options import encoding_option, field_options, given, overlaid, remove_option, say, say_elements
from feedhub.cli.inputs import is_url, read_file
from feedhub.errors import UsageError
from feedhub.merging.source import Source
from feedhub.publishing import exporting, importing, manage, markdown_files
from feedhub.publishing.errors import OldAddressNeeded
from feedhub.publishing.flat_fields import flatten, post_changes
from feedhub.publishing.importing import ImportOptions
from feedhub.publishing.inputs import NewPost, PostChanges
from feedhub.publishing.post import Post
from feedhub.publishing.reports import PostReport, report
from feedhub.site import Site
from feedhub.site.inputs import checked


@click.group("posts")
def command() -> None:
    """Write, edit, import and export the site's own posts."""


_post_id = click.argument("post_id", metavar="ID", type=int)
_draft = click.option("--draft/--publish", default=None, help="Whether to keep it from the public.")
_fields = field_options(NewPost, "draft")


def _file_fields(file: str, encoding: str | None) -> dict[str, Any]:
    fields, ignored = markdown_files.read(read_input(file), encoding)
    if ignored:
        say(f"Ignored in the front matter: {', '.join(ignored)}.", err=True)
    return fields


def _with_options(fields: dict[str, Any], options: dict[str, Any], stored: PostReport | None) -> dict[str, Any]:
    """Lay the options over the file's fields. A stored file's size and type hold only while its address stays."""
    enclosure = fields.get("enclosure") or {}
    present = flatten(NewPost, stored if options["enclosure_url"] is None and not enclosure else None)
    present |= {f"enclosure_{name}": value for name, value in enclosure.items()}
    return overlaid(fields, post_changes(given(options), present))


def _say_done(what: str, post: Post) -> None:
    say(f"{what} post {post.id} ({report(post).state}): {post.title}")


@command.command("list")
@click.option("--page", default=1, type=click.IntRange(1), help="Each has 50 posts.")
@click.option("--json", "as_json", is_flag=True, help="Print all that is known of each, as JSON.")
def list_posts(page: int, as_json: bool) -> None:
    """Show each post's ID, state, date and title, newest first."""
    found = manage.page(Site(), page)
    if as_json:
        click.echo(TypeAdapter(list[PostReport]).dump_json([report(post) for post in found.posts], indent=2))
    elif not found.posts:
        say("There are no posts yet. Add one: feedhub posts add FILE")
    for post in () if as_json else found.posts:
        say(f"{post.id:>5}  {report(post).state:<9}  {post.date.astimezone():%Y-%m-%d %H:%M}  {post.title}")
    if found.has_older:
        click.echo(f"Older posts are on --page {page + 1}.", err=True)


@command.command()
@click.argument("file")
@_draft
@_fields
@encoding_option
def add(file: str, encoding: str | None, **options: Any) -> None:
    """Publish a Markdown file. Its front matter and the options give the title and the other fields."""
    fields = _with_options(_file_fields(file, encoding), options, None)
    _say_done("Added", manage.create(Site(), checked(NewPost, fields)))


@command.command()
@_post_id
def show(post_id: int) -> None:
    """Print a post as a file that `edit` takes back."""
    click.echo(markdown_files.write(report(manage.get(Site(), post_id))).encode(), nl=False)


@command.command()
@_post_id
@click.argument("file", required=False)
@_draft
@_fields
@remove_option
@encoding_option
def edit(post_id: int, file: str | None, encoding: str | None, removed: tuple[str, ...], **options: Any) -> None:
    """Change a post to what a Markdown file or the options say. What they leave out stays, and '' clears."""
    if not (file or removed or given(options)):
        raise click.UsageError("Give a file or an option to say what changes.")
    site, fields = Site(), {}
    stored = report(manage.get(site, post_id))
    if file:
        shown = markdown_files.read(markdown_files.write(stored).encode()).fields
        fields = markdown_files.differences(_file_fields(file, encoding), shown)
    fields = _with_options(fields, options, stored) | {"remove_extensions": removed}
    _say_done("Saved", manage.edit(site, post_id, checked(PostChanges, fields)))


@command.command()
@_post_id
def extensions(post_id: int) -> None:
    """List a post's extension elements."""
    say_elements(report(manage.get(Site(), post_id)).extension_elements)


@command.command()
@_post_id
def remove(post_id: int) -> None:
    """Delete a post."""
    say(f"Deleted post {post_id}: {manage.remove(Site(), post_id).title}")


@command.command("import")
@click.argument("file")
@click.option("--base", metavar="URL", help="The feed's old address, which its relative links need.")
@encoding_option
def import_feed(file: str, base: str | None, encoding: str | None) -> None:
    """Take over a feed's entries, with their ids and extensions. FILE can be a URL. Importing twice adds nothing."""
    if is_url(file):
        [source] = read_sources([file], None, None)
    else:
        source = Source(file, read_file(file, importing.max_import_bytes()))
    if source.error:
        raise source.error
    options = checked(ImportOptions, {"base": base or source.url, "encoding": encoding}, {"base": "--base"})
    try:
        result = importing.import_feed(Site(), source.body, options, source.charset)
    except OldAddressNeeded as error:
        raise UsageError(f"--{error}") from None
    for note in result.notes:
        say(str(note), err=True)
    say(result.summary())


@command.command()
@click.option("--to", default="atom", show_default=True, type=click.Choice(get_args(exporting.ExportFormat), False))
@click.option("-o", "--output", default="-", type=click.File("wb", atomic=True), help="Instead of standard output.")
def export(to: exporting.ExportFormat, output: BinaryIO) -> None:
    """Write every post as one feed, the drafts too."""
    output.writelines(exporting.export(Site(), to))
