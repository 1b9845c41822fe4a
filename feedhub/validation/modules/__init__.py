"""The extension modules, as tables that every format shares. A new module is one `Module` and its row here."""

from feedhub.syntax.namespaces import ATOM, URIS
from feedhub.validation.atom_constructs import ENTRY_METADATA, FEED_METADATA
from feedhub.validation.modules import dublin_core, geo, history, itunes, media, podcast, small
from feedhub.validation.schema import Node, Table

_MODULES = (*dublin_core.MODULES, *geo.MODULES, *small.MODULES, history.FH, itunes.ITUNES, media.MEDIA, podcast.PODCAST)

ANYWHERE: Table = {tag: node for module in _MODULES for tag, node in module.anywhere.items()}
FEED_EXTENSIONS = ANYWHERE | {tag: node for module in _MODULES for tag, node in module.feed.items()}
ENTRY_EXTENSIONS = ANYWHERE | {tag: node for module in _MODULES for tag, node in module.entry.items()}
FEED_ONLY = FEED_EXTENSIONS.keys() - ENTRY_EXTENSIONS.keys()
ENTRY_ONLY = ENTRY_EXTENSIONS.keys() - FEED_EXTENSIONS.keys()

# Outside Atom, its own elements are one more module, and no spec says which of them may stand where.
_ATOM = FEED_METADATA | ENTRY_METADATA | {ATOM + "source": Node(children=FEED_EXTENSIONS | FEED_METADATA)}
FEED = FEED_EXTENSIONS | _ATOM
ENTRY = ENTRY_EXTENSIONS | _ATOM
podcast.LIVE_ITEM_CHILDREN.update(ENTRY)

# Those whose whole vocabulary is known, so that any other name in them is an error.
CLOSED_NAMESPACES = {module.uri for module in _MODULES} | {URIS[name] for name in ("atom", "atom03", "rss1", "rss090")}
