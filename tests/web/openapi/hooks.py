"""Loaded by schemathesis."""

import schemathesis

FORMS = ("GET /convert", "GET /validate", "GET /preview", "GET /discover")


@schemathesis.hook
def filter_case(context, case):
    """Leave out an invented If-Match, which rightly gets a 412, and a tool without `url`, which is its form."""
    is_form = case.operation.label in FORMS and (case.query or {}).get("url") in (None, [], {})
    return not is_form and "If-Match" not in (case.headers or {})
