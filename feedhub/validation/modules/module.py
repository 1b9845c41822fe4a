"""One namespace's vocabulary."""

from feedhub.validation.schema import Table, within


class Module:
    """Its elements by where they may stand: on a feed, on an entry, on both, or inside any element."""

    def __init__(
        self,
        uri: str,
        *,
        feed: Table | None = None,
        entry: Table | None = None,
        both: Table | None = None,
        anywhere: Table | None = None,
    ) -> None:
        self.uri = uri
        self.feed = within(f"{{{uri}}}", (both or {}) | (feed or {}))
        self.entry = within(f"{{{uri}}}", (both or {}) | (entry or {}))
        self.anywhere = within(f"{{{uri}}}", anywhere or {})
