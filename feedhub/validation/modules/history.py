"""Feed paging and archiving (RFC 5005)."""

from feedhub.extensions.fh import FH
from feedhub.syntax.namespaces import ATOM
from feedhub.validation.atom_constructs import relation
from feedhub.validation.run import Run
from feedhub.validation.schema import Children

_COMPLETE, _ARCHIVE = FH.tag("complete"), FH.tag("archive")
_ELSEWHERE = {"first", "last", "previous", "next", "prev-archive", "next-archive"}


def check_links(run: Run, children: Children) -> None:
    """Report paging links that contradict each other, or what the feed says that it is."""
    links = {relation(link): link for link in children.get(ATOM + "link", ())}
    hrefs = {name: link.get("href", "") for name, link in links.items()}
    own = hrefs.get("self")
    if _COMPLETE in children:
        for name, link in links.items():
            if name in _ELSEWHERE or (name == "current" and own not in (None, hrefs[name])):
                run.report("paging-in-complete-feed", link, name)
    elif _ARCHIVE in children and "current" not in links:
        run.report("archive-without-current", children[_ARCHIVE][0])
    for end, onward in (("first", "previous"), ("last", "next")):
        if own and hrefs.get(end) == own and onward in links:
            run.report("link-past-end", links[onward], hrefs[onward])
