"""Which page of posts a request asks for."""

from flask import request

from feedhub.syntax.values import whole_number


def page_number() -> int:
    """Nonsense gives 0, a page that does not exist."""
    return whole_number(request.args.get("page", "1")) or 0
