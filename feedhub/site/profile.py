"""Where the site is and who runs it."""

from pydantic import BaseModel, Field, field_validator

from feedhub.errors import UsageError
from feedhub.fetch.errors import BadUrl
from feedhub.fetch.urls import from_typed
from feedhub.site.inputs import Input, InvalidInput, OptionalLine
from feedhub.syntax.urls import without_credentials


class Profile(BaseModel):
    public_address: str | None = Field(description="With no final slash.")
    address_is_fixed: bool = Field(description="Whether FEEDHUB_BASE_URL sets the public address.")
    listening_address: str = Field(description="Where `feedhub serve` last listened.")
    operator: str | None
    contact: str | None

    @property
    def address(self) -> str:
        """The public address, or until there is one, where the site listens."""
        return self.public_address or self.listening_address

    @property
    def sources_page(self) -> str:
        """The page that the User-Agent links to."""
        return f"{self.address}/sources"


class ProfileChanges(Input):
    """A field that is left out stays as it is; null clears it."""

    public_address: OptionalLine = None
    operator: OptionalLine = Field(default=None, description="Who runs the site, as /sources tells publishers.")
    contact: OptionalLine = Field(
        default=None, description="An email address or a page at which publishers can reach you."
    )

    @field_validator("public_address")
    @classmethod
    def _tidy_address(cls, typed: str | None) -> str | None:
        return typed and _site_address(typed)

    def check_against(self, fixed_address: str | None) -> None:
        if fixed_address and "public_address" in self.model_fields_set and self.public_address != fixed_address:
            raise InvalidInput("FEEDHUB_BASE_URL sets it. Change it there, or unset it.", "public_address")


def address_setting(value: str) -> str | None:
    try:
        return _site_address(value) if value else None
    except ValueError as error:
        raise UsageError(f"FEEDHUB_BASE_URL: {error}") from None


def _site_address(typed: str) -> str:
    try:
        url = from_typed(typed)
    except BadUrl:
        raise ValueError("Give an http or https address, such as https://example.com.") from None
    if "?" in url or url != without_credentials(url):
        raise ValueError("Give the address of the home page, with no query and no password.")
    return url.rstrip("/")
