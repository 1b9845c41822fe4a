"""What goes wrong with the database."""

from feedhub.errors import FeedhubError


class StoreUnavailable(FeedhubError):
    """It is locked, full, damaged or out of reach. The same call can be tried again."""

    code = "database-unavailable"
    status = 503
