"""The database's one error."""

from feedhub.errors import FeedhubError


class StoreUnavailable(FeedhubError):
    """The database is locked, full, damaged or out of reach. The same call can be tried again."""

    code = "database-unavailable"
    status = 503
