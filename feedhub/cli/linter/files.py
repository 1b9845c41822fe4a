"""Finding the feeds in a folder by their content, and replacing a file safely."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress

from feedhub.cli.inputs import read_file
from feedhub.errors import DocumentError

_HEAD_BYTES = 16384
_FEED_SUFFIXES = (".rss", ".atom", ".opml")
_RDF = rb"""RDF\s.*?(?:purl\.org/rss/1\.0/|rdf/simple/0\.9/)["']"""
_ROOT = rb"<(?:[\w.-]++:)?(?:(?i:rss|feed|opml)[\s>/]|entry\s[^>]*/Atom|" + _RDF + rb")"
_XML_FEED = re.compile(rb"(?:\s|<\?[^>]*+>|<!--.*?-->|<!DOCTYPE[^\[>]*+(?:\[.*?\]\s*+)?>)*+" + _ROOT, re.S)
_JSON_FEED = re.compile(rb'"version"\s*+:\s*+"https?:(?:\\?/){2}jsonfeed\.org')
# The source of a site has templates of its feeds, with front matter or a template's tags.
# Only what stands before the first entry counts, since an article may quote one.
_TEMPLATE = re.compile(rb"\A(?:---|\+\+\+)|\{[{%#]|<\?(?:php\s|=)|<%")
_FIRST_ENTRY = re.compile(rb'<(?:item|entry|outline)[\s>]|"items"')


def feeds_in(folder: str) -> Iterator[str]:
    """Yield the feeds and lists below a folder, in order. Hidden folders and installed packages are passed over."""
    for parent, folders, names in os.walk(folder):
        is_environment = "pyvenv.cfg" in names
        folders[:] = sorted(
            name for name in folders if name[0] != "." and name != "node_modules" and not is_environment
        )
        paths = (
            os.path.join(parent, name).removeprefix(os.curdir + os.sep) for name in sorted(names) if name[0] != "."
        )
        yield from filter(is_feed, paths)


def is_feed(path: str) -> bool:
    """Tell whether a file is meant to be a feed or a list, however faulty it is."""
    if not os.path.isfile(path):
        return False
    name = os.path.basename(path).lower()
    try:
        with open(path, "rb") as file:
            head = file.read(_HEAD_BYTES).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")  # UTF-16 too
    except OSError:
        return name.endswith((*_FEED_SUFFIXES, ".xml"))  # so that it is reported
    if _TEMPLATE.search(_FIRST_ENTRY.split(head, 1)[0]):
        return False
    if name.endswith(_FEED_SUFFIXES) or (not head and name in ("feed.xml", "rss.xml", "atom.xml", "feed.json")):
        return True
    if head.startswith(b"{"):
        return _JSON_FEED.search(head) is not None or _JSON_FEED.search(read_file(path)) is not None
    # Where the name says XML, a build's warning may stand before the declaration.
    return _XML_FEED.match(head, max(head.find(b"<?xml"), 0) if name.endswith((".xml", ".rdf")) else 0) is not None


def replace_file(name: str, old: bytes, new: bytes) -> None:
    """Replace a file in one step, keeping its mode and owner. A symbolic link stays, and its target is replaced."""
    from tempfile import mkstemp

    path, temporary = os.path.realpath(name), ""
    try:
        if not os.path.isfile(path):
            raise DocumentError(f"Cannot write {name}: it is not a regular file. Give - to fix standard input.")
        handle, temporary = mkstemp(prefix=".feedhub-", dir=os.path.dirname(path))
        with open(handle, "wb") as file:
            file.write(new)
            file.flush()
            os.fsync(handle)
        status = os.stat(path)
        with suppress(PermissionError, AttributeError):  # only root may give a file away, and Windows has no owners
            os.chown(temporary, status.st_uid, status.st_gid)
        os.chmod(temporary, status.st_mode)
        if read_file(path) not in (old, new):
            raise DocumentError(f"Cannot write {name}: it has changed since it was read. Run the command again.")
        os.replace(temporary, path)
    except OSError as error:
        raise DocumentError(f"Cannot write {name}: {error.strerror}. It is unchanged.") from error
    finally:
        with suppress(FileNotFoundError):
            os.unlink(temporary)
