"""The admin token and the sign-ins. Both are 256 random bits, which no one can guess, so a fast hash keeps them."""

import hashlib
import hmac
import secrets
from datetime import UTC, datetime, timedelta

from feedhub.errors import UsageError
from feedhub.site import Site
from feedhub.store import sign_ins

SIGN_IN_LASTS = timedelta(days=14)

_HASH = "admin_token_hash"
_REPLACED_AT = "admin_token_replaced_at"
_REPEATABLE_FOR = timedelta(minutes=5)


def has_token(site: Site) -> bool:
    return bool(_expected_hash(site, site.stored_settings()))


def accepts(site: Site, token: str) -> bool:
    return hmac.compare_digest(_hash(token.strip()), _expected_hash(site, site.stored_settings()))


def create_first_token(site: Site) -> str | None:
    """Make a token and return it, to be shown once. Return None if the site has one already."""
    with site.database.one_transaction(at_once=True):
        return None if has_token(site) else rotate_token(site)


def rotate_token(site: Site, seed: str | None = None) -> str:
    """Replace the token, which ends every sign-in. The same secret `seed` gives the same token again."""
    if site.settings.admin_token:
        raise UsageError("FEEDHUB_ADMIN_TOKEN sets the token. Change it there and restart, or unset it.")
    token = _keyed_hash(site, f"token {seed}") if seed else secrets.token_hex(32)
    if not accepts(site, token):
        site.store_settings(**{_HASH: _hash(token), _REPLACED_AT: datetime.now(UTC).isoformat()})
    return token


def was_just_rotated(site: Site, seed: str) -> bool:
    """Tell whether the token was made from this seed in the last few minutes."""
    if not accepts(site, _keyed_hash(site, f"token {seed}")):
        return False
    return datetime.now(UTC) - datetime.fromisoformat(site.stored_settings()[_REPLACED_AT]) < _REPEATABLE_FOR


def start_sign_in(site: Site) -> str:
    """Open a sign-in, and return its id for the cookie."""
    sign_in_id, now = secrets.token_hex(32), datetime.now(UTC)
    key = _sign_in_key(site, sign_in_id)
    with site.database.writing() as connection:
        sign_ins.insert(connection, key, now, now + SIGN_IN_LASTS)
    return sign_in_id


def is_signed_in(site: Site, sign_in_id: str) -> bool:
    key = _sign_in_key(site, sign_in_id)
    with site.database.reading() as connection:
        return sign_ins.is_open(connection, key, datetime.now(UTC))


def end_sign_in(site: Site, sign_in_id: str) -> None:
    key = _sign_in_key(site, sign_in_id)
    with site.database.writing() as connection:
        sign_ins.delete(connection, key)


def signing_key(site: Site) -> str:
    """Return the key that signs cookies. Every process derives the same one."""
    return _keyed_hash(site, "cookies")


def _sign_in_key(site: Site, sign_in_id: str) -> str:
    """Return the key under which a sign-in is stored. It depends on the token, so a new token ends the sign-in."""
    return _hash(sign_in_id + _expected_hash(site, site.stored_settings()))


def _expected_hash(site: Site, values: dict[str, str]) -> str:
    return _hash(site.settings.admin_token) if site.settings.admin_token else values.get(_HASH, "")


def _keyed_hash(site: Site, text: str) -> str:
    return hmac.new(site.stored_settings()["secret"].encode(), text.encode(errors="replace"), "sha256").hexdigest()


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
