"""HTML that is safe to put in our own pages."""

import nh3

_SCHEMES = {"http", "https", "mailto"}


def sanitise(html: str, *, images: bool) -> str:
    """Without scripts, styles, forms or frames. With `images` off, nothing in the result loads anything."""
    return nh3.clean(
        html,
        tags=nh3.ALLOWED_TAGS if images else nh3.ALLOWED_TAGS - {"img"},
        attributes={**nh3.ALLOWED_ATTRIBUTES, "*": {"dir", "lang", "title"}},
        url_schemes=_SCHEMES,
    )
