"""One installation: its settings, its database and its way out to the network. Jobs take a Site."""

from datetime import UTC, datetime
from pathlib import Path

from feedhub.fetch.addresses import owner_policy
from feedhub.fetch.client import Client
from feedhub.settings import Settings, from_environment
from feedhub.site.profile import Profile, ProfileChanges, address_setting
from feedhub.store import feed_clock
from feedhub.store import settings as stored
from feedhub.store.database import Database

_DEFAULT_LISTENING_ADDRESS = "http://127.0.0.1:8000"


class Site:
    """Making one checks the settings, and touches neither the disk nor the network."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or from_environment()
        self.database = Database(self.settings.database_url or Path(self.settings.data_dir, "feedhub.sqlite3"))
        self._fixed_address = address_setting(self.settings.base_url)
        self._client = Client(owner_policy(self.settings))

    def stored_settings(self) -> dict[str, str]:
        with self.database.reading() as connection:
            return stored.read(connection)

    def store_settings(self, **values: str | None) -> None:
        with self.database.writing() as connection:
            stored.write(connection, **values)

    def profile(self) -> Profile:
        return self.profile_from(self.stored_settings())

    def profile_from(self, values: dict[str, str]) -> Profile:
        """For a caller that has read the stored settings inside a transaction of its own."""
        return Profile(
            public_address=self._fixed_address or values.get("public_address"),
            address_is_fixed=bool(self._fixed_address),
            listening_address=values.get("listening_address", _DEFAULT_LISTENING_ADDRESS),
            operator=values.get("operator"),
            contact=values.get("contact"),
        )

    def change_profile(self, changes: ProfileChanges) -> Profile:
        changes.check_against(self._fixed_address)
        with self.database.writing() as connection:
            before = stored.read(connection).get("public_address")
            stored.write(connection, **changes.model_dump(exclude_unset=True))
            if stored.read(connection).get("public_address") != before:
                feed_clock.advance(connection, datetime.now(UTC))
        return self.profile()

    def client(self) -> Client:
        """For what the owner asked to have fetched. Its User-Agent links to the site's present address."""
        self._client.about = self.profile().sources_page
        return self._client
