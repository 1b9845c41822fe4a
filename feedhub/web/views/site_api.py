"""The site as JSON: its health, its settings and its token."""

from pydantic import BaseModel, Field

from feedhub.site import access
from feedhub.site.profile import Profile, ProfileChanges
from feedhub.sources.reports import count_overdue
from feedhub.web.context import current_site
from feedhub.web.operations import operation


class Health(BaseModel):
    status: str = Field(description="`ok`, or `degraded` while sources are overdue.")
    database: str = Field(description="`ok`: it takes writes. Otherwise the answer is a 503.")
    overdue_sources: int = Field(description="More than none means that no worker is running.")


class Token(BaseModel):
    token: str


@operation("GET", "/healthz")
def health() -> Health:
    """Answers 503, with the cause, while the database is locked, full or gone."""
    site = current_site()
    site.database.check_writable()
    overdue = count_overdue(site)
    return Health(status="degraded" if overdue else "ok", database="ok", overdue_sources=overdue)


@operation("GET", "/api/site")
def get_profile() -> Profile:
    """The site's public address, and who runs it."""
    return current_site().profile()


@operation("PATCH", "/api/site", example={"public_address": "https://example.com", "operator": "Garden Desk"})
def change_profile(body: ProfileChanges) -> Profile:
    """Set the site's public address, or who runs it."""
    return current_site().change_profile(body)


@operation("POST", "/api/token", problems=[400])
def rotate_token() -> Token:
    """Replace the admin token, which ends every sign-in. The new one is shown only here."""
    return Token(token=access.rotate_token(current_site()))
