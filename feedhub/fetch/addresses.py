"""Which network addresses may be connected to."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from feedhub.errors import UsageError
from feedhub.settings import Settings

_NAT64 = IPv6Network("64:ff9b::/96")
_GLOBAL_UNICAST = IPv6Network("2000::/3")
# What `is_global` passes in some Python versions: protocol assignments, 6to4 relays, Teredo, 6to4, documentation.
_SPECIAL = tuple(map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20")))


@dataclass(frozen=True, slots=True)
class AddressPolicy:
    """Permits public addresses and the `allowed` networks. A refusal names `setting` as the way to allow more."""

    allowed: tuple[IPv4Network | IPv6Network, ...] = ()
    setting: str = "FEEDHUB_FETCH_ALLOW"

    @classmethod
    def parse(cls, networks: str, setting: str) -> "AddressPolicy":
        try:
            return cls(tuple(ip_network(one, strict=False) for one in networks.replace(",", " ").split()), setting)
        except ValueError as error:
            raise UsageError(f"{setting}: {error}. List networks such as 192.168.1.0/24,127.0.0.1.") from None

    def permits(self, text: str) -> bool:
        return is_public(_unmapped(text)) or self.lists(text)

    def lists(self, text: str) -> bool:
        address = _unmapped(text)
        return any(address in network for network in self.allowed)


def owner_policy(settings: Settings) -> AddressPolicy:
    """Return the policy for what the owner asks to have fetched."""
    return AddressPolicy.parse(settings.fetch_allow, "FEEDHUB_FETCH_ALLOW")


def public_policy(settings: Settings) -> AddressPolicy:
    """Return the policy for what a stranger asks to have fetched."""
    return AddressPolicy.parse(settings.public_fetch_allow, "FEEDHUB_PUBLIC_FETCH_ALLOW")


def _unmapped(text: str) -> IPv4Address | IPv6Address:
    address = ip_address(text)
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


# For a URL typed on the command line, which is the user's own.
ANYWHERE = AddressPolicy((IPv4Network("0.0.0.0/0"), IPv6Network("::/0")))


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if address in _NAT64:
        return is_public(IPv4Address(address.packed[-4:]))
    if address.version == 6 and address not in _GLOBAL_UNICAST:
        return False
    return address.is_global and not address.is_multicast and not any(address in special for special in _SPECIAL)
