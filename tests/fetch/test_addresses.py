"""Pure calls: nothing here opens a connection."""

import pytest

from feedhub.errors import UsageError
from feedhub.fetch.addresses import ANYWHERE, AddressPolicy
from feedhub.fetch.errors import BadUrl
from feedhub.fetch.urls import carry_credentials, from_typed

NOT_PUBLIC = (
    *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "192.0.0.8"),
    *("224.0.0.1", "255.255.255.255", "::1", "::", "fe80::1", "fc00::1", "fec0::1", "ff0e::1", "::127.0.0.1"),
    *("::ffff:10.0.0.1", "64:ff9b::10.0.0.1", "64:ff9b:1::1", "2002:7f00:1::", "2001::1"),
)


@pytest.mark.parametrize("address", NOT_PUBLIC)
def test_only_public_addresses_by_default(address):
    assert not AddressPolicy().permits(address)
    assert ANYWHERE.permits(address)


@pytest.mark.parametrize("address", ["93.184.215.14", "2606:2800::1", "::ffff:93.184.215.14", "64:ff9b::93.184.215.14"])
def test_public_addresses_pass(address):
    assert AddressPolicy().permits(address)


def test_the_list_allows_just_its_networks():
    policy = AddressPolicy.parse(" 10.0.0.5/24, ::1,", "SETTING")
    assert [policy.permits(one) for one in ("10.0.0.9", "::ffff:10.0.0.9", "::1", "10.0.1.1")] == [True] * 3 + [False]


def test_a_bad_list_names_its_setting():
    with pytest.raises(UsageError, match=r"SETTING.*'lan'"):
        AddressPolicy.parse("lan", "SETTING")


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" Example.COM ", "https://example.com/"),
        ("example.com:8443/a b", "https://example.com:8443/a%20b"),
        ("<HTTP://example.com:80/Feed?a=1#top>", "http://example.com/Feed?a=1"),
        ("feed://example.com/rss", "https://example.com/rss"),
        ("feed:http://example.com/rss", "http://example.com/rss"),
        ("https://bücher.example/é", "https://xn--bcher-kva.example/%C3%A9"),
    ],
)
def test_addresses_as_people_type_them(typed, url):
    assert from_typed(typed) == url


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "file:///feed.xml",
        "ftp://example.com/",
        "javascript:x",
        "http://",
        "two words",
        "http://a:b/",
        "a..b",
        "a/" * 1001,
    ],
)
def test_unusable_addresses(typed):
    with pytest.raises(BadUrl):
        from_typed(typed)


def test_a_password_follows_a_redirect_only_on_its_own_server():
    assert carry_credentials("http://u:p@a.example/", "https://a.example/x") == "https://u:p@a.example/x"
    assert carry_credentials("https://u:p@a.example/", "http://a.example/x") == "http://a.example/x"
    assert carry_credentials("https://u:p@a.example/", "https://b.example/x") == "https://b.example/x"
