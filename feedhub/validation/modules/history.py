"""Feed paging and archiving (RFC 5005)."""

from feedhub.syntax.namespaces import ATOM, URIS
from feedhub.validation.atom_constructs import relation
from feedhub.validation.modules.module import Module
from feedhub.validation.run import Run
from feedhub.validation.schema import Children, Node

FH = Module(URIS["fh"], feed={"complete": Node(children={}), "archive": Node(children={})})

_COMPLETE, _ARCHIVE = (f"{{{URIS['fh']}}}{name}" for name in ("complete", "archive"))
_ELSEWHERE = {"first", "last", "previous", "next", "prev-archive", "next-archive"}


def check_links(run: Run, children: Children) -> None:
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
