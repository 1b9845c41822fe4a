"""The rule tables of the extension namespaces, which every format shares. They are built from the declarations."""

from feedhub.extensions import ROWS
from feedhub.extensions.podcast import PODCAST
from feedhub.syntax.namespaces import ATOM, URIS
from feedhub.validation.atom_constructs import ENTRY_METADATA, FEED_METADATA
from feedhub.validation.modules.podcast import LIVE_ITEM_CORE
from feedhub.validation.modules.tables import table_for
from feedhub.validation.schema import Node, Table

ANYWHERE: Table = {}
FEED_EXTENSIONS: Table = {}
ENTRY_EXTENSIONS: Table = {}
for _row in ROWS:
    _on_feed, _on_entry = table_for(_row.on_feed), table_for(_row.on_entry)
    if _row.namespace.anywhere or _row.namespace.informal:
        _on_feed = _on_entry = _on_feed | _on_entry
        ANYWHERE |= _on_feed
    FEED_EXTENSIONS |= _on_feed
    ENTRY_EXTENSIONS |= _on_entry
FEED_ONLY = FEED_EXTENSIONS.keys() - ENTRY_EXTENSIONS.keys()
ENTRY_ONLY = ENTRY_EXTENSIONS.keys() - FEED_EXTENSIONS.keys()

# Outside Atom, its own elements are one more module, and no spec says which of them may stand where.
_ATOM = FEED_METADATA | ENTRY_METADATA | {ATOM + "source": Node(children=FEED_EXTENSIONS | FEED_METADATA)}
FEED = FEED_EXTENSIONS | _ATOM
ENTRY = ENTRY_EXTENSIONS | _ATOM
_LIVE_ITEM = FEED[PODCAST.tag("liveItem")]
_LIVE_ITEM.children = ENTRY | (_LIVE_ITEM.children or {}) | LIVE_ITEM_CORE

# Those whose whole vocabulary is known, so that any other name in them is an error.
CLOSED_NAMESPACES = {row.namespace.uri for row in ROWS if not row.namespace.informal}
CLOSED_NAMESPACES |= {URIS[name] for name in ("atom", "atom03", "rss1", "rss090")}
