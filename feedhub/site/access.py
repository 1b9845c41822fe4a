"""The admin token. It is 256 random bits, which no one can search through, so a fast hash keeps it safe."""

import hashlib
import hmac
import secrets

from feedhub.errors import UsageError
from feedhub.site import Site
from feedhub.store import settings as stored

_HASH = "admin_token_hash"


def has_token(site: Site) -> bool:
    return bool(_expected_hash(site, site.stored_settings()))


def accepts(site: Site, token: str) -> bool:
    return hmac.compare_digest(_hash(token.strip()), _expected_hash(site, site.stored_settings()))


def create_first_token(site: Site) -> str | None:
    """The new token, to be shown once; None if the site has one already."""
    with site.database.writing() as connection:
        if _expected_hash(site, stored.read(connection)):
            return None
        token = _new_token()
        stored.write(connection, **{_HASH: _hash(token)})
    return token


def rotate_token(site: Site) -> str:
    """Replace the token, which ends every sign-in."""
    if site.settings.admin_token:
        raise UsageError("FEEDHUB_ADMIN_TOKEN sets the token. Change it there and restart, or unset it.")
    token = _new_token()
    site.store_settings(**{_HASH: _hash(token)})
    return token


def signing_key(site: Site) -> str:
    """For cookies. Every process derives the same one, and it changes with the token."""
    values = site.stored_settings()
    return hmac.new(values["secret"].encode(), _expected_hash(site, values).encode(), "sha256").hexdigest()


def _expected_hash(site: Site, values: dict[str, str]) -> str:
    return _hash(site.settings.admin_token) if site.settings.admin_token else values.get(_HASH, "")


def _new_token() -> str:
    return secrets.token_hex(32)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
