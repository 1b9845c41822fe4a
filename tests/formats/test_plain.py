"""Output that one would publish: `plain` and `self_url`."""

import pytest
import rdflib

import feedhub
from feedhub.errors import UsageError
from feedhub.model import Link, Person
from tests.support.documents import SAMPLE_FEEDS, XML_FORMATS, atom, first_entry, rss, sample

FORMATS = (*XML_FORMATS, "json")
OWN = "https://example.org/own.xml"
SITE = '<link href="https://example.com/"/>'


def is_plain(body):
    return not any(markup in body for markup in (b"urn:feedhub:ns:", b"<feedhub:", b'"_feedhub"'))


def left_out(result):
    return " ".join(note.message for note in result.notes if note.code == "not-plain")


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("name", SAMPLE_FEEDS)
def test_plain_output_is_valid_and_keeps_the_ids(name, to):
    body = feedhub.convert(sample(name), to, plain=True).body
    assert is_plain(body)
    assert feedhub.validate(body).valid
    assert [entry.id for entry in feedhub.parse(body).entries] == [
        entry.id for entry in feedhub.parse(sample(name)).entries
    ]


def test_plain_opml():
    document = b'<opml version="2.0"><body><outline xmlUrl="https://example.com/feed" created="soon"/></body></opml>'
    result = feedhub.convert(document, "opml", plain=True)
    assert is_plain(result.body)
    assert feedhub.validate(result.body).valid
    assert "created" in left_out(result)


@pytest.mark.parametrize(
    ("item", "channel", "to", "named"),
    [
        ("<mood>sunny</mood>", "", "rss2", "<mood>"),
        ("stray words", "", "atom", "text between elements"),
        ('<enclosure url="https://example.com/a" length="big"/>', "", "rss2", "the attribute length"),
        ("", "<ttl>60</ttl>", "atom", "<ttl>"),
        ("", "<image><url>https://example.com/a.png</url><width>88</width></image>", "atom", "image's title"),
        ('<media:thumbnail url="https://example.com/a.png"/>', "", "rss1", "<media:thumbnail>"),
        ('<category domain="https://example.com/tags">a</category>', "", "rss1", "category's scheme"),
    ],
)
def test_what_only_our_namespace_holds_is_left_out_with_a_note(item, channel, to, named):
    document = rss(f"<title>a</title>{item}", channel)
    for source in (document, feedhub.convert(document, "atom").body):
        result = feedhub.convert(source, to, plain=True)
        assert is_plain(result.body)
        assert named in left_out(result)
        assert feedhub.validate(result.body).valid


def test_a_derived_value_is_no_loss():
    assert left_out(feedhub.convert(rss("<description>Words</description>"), "atom", plain=True)) == ""


@pytest.mark.parametrize("to", ["rss1", "rss2"])
def test_plain_rss_says_no_value_twice(to):
    document = atom(
        '<title type="html">&lt;b>a&lt;/b></title><author><name>Desk</name><uri>https://example.com/desk</uri></author>'
        '<link rel="enclosure" href="https://example.com/a.mp3" type="audio/mpeg" length="9" title="Episode"/>',
        SITE,
    )
    result = feedhub.convert(document, to, plain=True)
    entry = first_entry(result.body)
    assert (entry.authors, entry.extensions) == ([Person("Desk")], [])
    assert [link for link in entry.links if link.rel == "enclosure"] == [
        Link("https://example.com/a.mp3", "enclosure", "audio/mpeg", 9)
    ]
    assert all(name in left_out(result) for name in ("title", "author", "enclosure"))


def test_an_element_with_no_namespace_stays_so_in_plain_atom():
    document = rss('<title>a</title><x:a xmlns:x="urn:example:x"><bare>text</bare></x:a>')
    assert (
        first_entry(feedhub.convert(document, "atom", plain=True).body).extensions == first_entry(document).extensions
    )


def test_plain_rss1_is_rdf():
    body = feedhub.convert(sample("podcast.rss"), "rss1", plain=True, self_url=OWN).body
    assert len(rdflib.Graph().parse(data=body, format="xml")) > 0


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("to", FORMATS)
def test_self_url_replaces_the_self_link(to, plain):
    document = rss(channel='<atom:link rel="self" href="https://example.com/old.xml"/>')
    result = feedhub.convert(document, to, plain=plain, self_url=OWN)
    assert [link.href for link in feedhub.parse(result.body).links if link.rel == "self"] == [OWN]
    assert "self-replaced" in {note.code for note in result.notes}


def test_self_url_is_no_base_and_leaves_the_model_as_it_was():
    feed = feedhub.parse(rss("<link>/a</link>"))
    back = feedhub.parse(feedhub.write(feed, "atom", self_url=OWN).body)
    assert (back.links[-1], back.entries[0].url) == (Link(OWN, "self", "application/atom+xml"), "https://example.com/a")
    assert feed.link("self") is None


def test_self_url_must_be_absolute_and_for_a_feed():
    with pytest.raises(UsageError, match="not an absolute URL"):
        feedhub.convert(rss(), self_url="/feed.xml")
    with pytest.raises(UsageError, match="OPML has no place"):
        feedhub.convert(b"<opml><body/></opml>", "opml", self_url=OWN)
