"""Loaded by schemathesis."""

import schemathesis

FORMS = ("GET /convert", "GET /validate", "GET /preview")


@schemathesis.hook
def filter_case(context, case):
    """Without its `url`, each of these is another resource: a form for browsers, which rightly answers 200."""
    return case.operation.label not in FORMS or (case.query or {}).get("url") not in (None, [], {})
