import pytest

from feedhub.syntax import urls, values

BASE = "https://example.com/a/b/c?q"


@pytest.mark.parametrize(
    ("url", "resolved"),
    [
        ("d", "https://example.com/a/b/d"),
        ("./d/", "https://example.com/a/b/d/"),
        ("../../../d?e/../f", "https://example.com/d?e/../f"),
        ("..", "https://example.com/a/"),
        ("/web//.d", "https://example.com/web//.d"),
        ("//cdn.example/d", "https://cdn.example/d"),
        ("?r", "https://example.com/a/b/c?r"),
        ("#s", "https://example.com/a/b/c?q#s"),
        ("", BASE),
        ("tag:example.com,2024:1", "tag:example.com,2024:1"),
    ],
)
def test_resolving(url, resolved):
    assert urls.resolve(url, BASE) == resolved


@pytest.mark.parametrize(("base", "resolved"), [("https://example.com", "https://example.com/d"), ("urn:a:b", "d")])
def test_resolving_against_a_base_without_a_path(base, resolved):
    assert urls.resolve("d", base) == resolved


@pytest.mark.parametrize(
    ("host", "ascii_host"),
    [
        ("straße.example", "xn--strae-oqa.example"),
        ("βόλος.example", "xn--nxasmm1c.example"),
        ("BÜCHER.example:8080", "xn--bcher-kva.example:8080"),
        ("例え。テスト", "xn--r8jz45g.xn--zckzah"),
        ("i❤.example", "xn--i-7iq.example"),
        ("a／b.example", "a%EF%BC%8Fb.example"),
    ],
)
def test_a_host_stays_the_same_host(host, ascii_host):
    assert urls.to_uri(f"https://{host}/ß") == f"https://{ascii_host}/%C3%9F"


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("example.com/a b", "https://example.com/a%20b"),
        ("www.example.org", "http://www.example.org"),
        ("index.html", "https://example.com/a/b/index.html"),
        ("http//example.org/", "http://example.org/"),
        ("https:/example.org/", "https://example.org/"),
        ("http://https://example.org/", "https://example.org/"),
        ('"https://example.org/?a=1&amp;b=2"', "https://example.org/?a=1&b=2"),
        ("/null", "https://example.com/null"),
        *((text, None) for text in ("N/A", "n/a", " None ", "null", "undefined", "-", "#", "http://", "{{ url }}")),
    ],
)
def test_repairing(text, url):
    assert urls.repair(text, BASE) == url


@pytest.mark.parametrize(
    ("text", "repaired"),
    [("audio / mpeg;", "audio/mpeg"), ("video/mp4; codecs=a b", 'video/mp4; codecs="a b"'), ("mp3", None)],
)
def test_repairing_a_media_type(text, repaired):
    assert values.repair_media_type(text) == repaired


@pytest.mark.parametrize(("text", "tag"), [("en_US.UTF-8", "en-US"), ("ｅｎ.", "en"), ("English", None)])
def test_repairing_a_language(text, tag):
    assert values.repair_language(text) == tag
