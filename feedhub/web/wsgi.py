"""The application for a WSGI server, set up as `feedhub serve` sets it up: `gunicorn feedhub.web.wsgi:app`."""

import logging
from contextlib import closing, suppress

from feedhub.pool import threads
from feedhub.site import Site, access, logs
from feedhub.store.errors import StoreUnavailable
from feedhub.web.app import create_app

logs.to_standard_error()
threads.reserve_less_memory()
_site = Site()
app = create_app(_site, log_requests=True)

# The token itself must stay out of a server's log. The database is closed again, since the server may fork.
with closing(_site.database), suppress(StoreUnavailable):
    if not access.has_token(_site):
        logging.getLogger(__name__).warning(
            "This site has no admin token yet. Run `feedhub admin token` with the same settings, and sign in at "
            "/admin. Run `feedhub worker` too, which refreshes the sources."
        )
