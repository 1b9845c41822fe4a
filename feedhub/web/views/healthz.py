"""Health, for a monitor."""

from pydantic import BaseModel, Field

from feedhub.sources.reports import count_overdue
from feedhub.web.context import current_site
from feedhub.web.operations import operation


class Health(BaseModel):
    status: str = Field(description="`ok`, or `degraded` while sources are overdue.")
    database: str = Field(description="`ok`: it takes writes. Otherwise the answer is a 503.")
    overdue_sources: int = Field(description="More than none means that no worker is running.")


@operation("GET", "/healthz")
def health() -> Health:
    """Answers 503, with the cause, while the database is locked, full or gone."""
    site = current_site()
    site.database.check_writable()
    overdue = count_overdue(site)
    return Health(status="degraded" if overdue else "ok", database="ok", overdue_sources=overdue)
