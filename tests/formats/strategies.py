"""Generated feeds, in the form that the readers give."""

from datetime import datetime, timedelta, timezone

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from lxml import etree

from feedhub.formats.values import Values
from feedhub.model import Category, Cloud, Entry, Extensions, Feed, Generator, Image, Link, Person, Text, TextInput
from feedhub.notes import Notes
from feedhub.syntax.dates import DAYS
from feedhub.syntax.markup import escape
from feedhub.syntax.namespaces import URIS

# Shrinking a whole feed takes minutes.
WHOLE_FEEDS = settings(phases=[Phase.generate], suppress_health_check=list(HealthCheck))
PIECES = [
    "a",
    "Zeit",
    " ",
    "\r\n",
    "<",
    ">",
    "&",
    "&amp;",
    "]]>",
    '"',
    "</b>",
    "%41",
    "שלום",
    "庭",
    "🌱",
    "@",
    "(",
    ")",
]
words = st.lists(st.sampled_from([*PIECES, "desk@example.com"]), min_size=1, max_size=4).map("".join).map(str.strip)
words = words.filter(bool)
uris = st.sampled_from([f"https://example.com/{path}" for path in ("", "a", "b?x=1&y=2", "c.mp3", "d#e", "%C3%A4")])
iris = uris | st.just("https://example.com/ä")
identifiers = uris | words | st.sampled_from(["tag:example.com,2024:1", "urn:feedhub:id:x", "urn:uuid:1"])


def maybe(strategy):
    return st.none() | strategy


def few(strategy, **options):
    return st.lists(strategy, max_size=3, **options)


languages = maybe(st.sampled_from(["de", "he-IL"]))
texts = st.builds(Text, words, st.sampled_from(["text", "html"]), maybe(st.just("ja"))) | words.map(
    lambda value: Text(f"<p>{escape(value)}<br/></p><p><b></b></p>".replace("\r", "&#13;"), "xhtml")
)
contents = texts | st.sampled_from(
    [
        Text("", "audio/mpeg", src="https://example.com/c.mp3"),
        Text("aGk=", "image/png"),
        Text('<a xmlns="urn:example:a"><b></b></a>', "application/xml"),
        Text("<a><b></b></a>", "application/xml"),
    ]
)
offsets = st.sampled_from([0, 120, -300, 330]).map(lambda minutes: timezone(timedelta(minutes=minutes)))
moments = st.datetimes(datetime(1990, 1, 1), datetime(2040, 1, 1), timezones=offsets)  # noqa: DTZ001
dates = maybe(moments | moments.map(lambda moment: moment.replace(microsecond=0)))
EXTENSIONS = [
    f'<duration xmlns="{URIS["itunes"]}">12</duration>',
    f'<m:group xmlns:m="{URIS["media"]}"><m:content url="https://example.com/a"/><m:title>a</m:title></m:group>',
    '<x:a xmlns:x="urn:example:x" x:b="c">mixed <bare>text</bare> here</x:a>',
    f'<x:r xmlns:x="urn:example:x#" xmlns:rdf="{URIS["rdf"]}" rdf:resource="https://example.com/r"/>',
]
extensions = few(st.sampled_from(EXTENSIONS)).map(lambda found: Extensions(map(etree.fromstring, found)))
attributes = maybe(st.just({"{urn:example:x}count": "3"}))
emails = st.just("desk@example.com")
people = st.builds(Person, words, maybe(emails), maybe(iris), extensions.map(lambda found: found or None))
people |= st.builds(Person, words) | st.builds(Person, st.none(), emails)
relations = st.sampled_from(["alternate", "enclosure", "replies", "self", "related", "https://example.com/rel"])
types = maybe(st.sampled_from(["text/html", "audio/mpeg"]))
links = st.builds(Link, iris, relations, types) | st.builds(
    Link, iris, relations, types, maybe(st.integers(0, 99)), maybe(words), languages, attributes
)


def tidied(found):
    Values(Notes(), None).tidy_links(found, "links")
    return found


NODE = {
    "id": maybe(identifiers),
    "title": maybe(texts),
    "links": few(links, unique_by=lambda link: link.href).map(tidied),
    "authors": few(people),
    "contributors": few(people),
    "categories": few(st.builds(Category, words, maybe(identifiers), maybe(words))),
    "published": dates,
    "updated": dates,
    "rights": maybe(texts),
    "extensions": extensions,
    "attributes": attributes,
}
sources = st.builds(Feed, **NODE) | st.builds(Feed, title=texts, links=uris.map(lambda uri: [Link(uri, "self")]))
entries = st.builds(
    Entry,
    **NODE,
    language=maybe(st.just("fr")),
    permalink=st.booleans(),
    summary=maybe(texts),
    content=maybe(contents),
    source=maybe(sources),
).filter(lambda entry: not entry.permalink or (entry.link() and (entry.id or "").startswith("https:")))
feeds = st.builds(
    Feed,
    **NODE,
    language=languages,
    description=maybe(texts),
    generator=maybe(st.builds(Generator, words, maybe(uris), maybe(words))),
    icon=maybe(uris),
    image=maybe(st.builds(Image, uris, maybe(words), maybe(uris), maybe(st.integers(1, 144)))),
    webmaster=st.sampled_from([None, Person("Desk"), Person("Desk", "desk@example.com")]),
    docs=maybe(uris),
    cloud=maybe(st.just(Cloud("example.com", 80, "/rpc", "", "http-post"))),
    ttl=maybe(st.integers(1, 999)),
    rating=maybe(words),
    text_input=maybe(st.builds(TextInput, words, words, st.just("q"), uris)),
    skip_hours=few(st.integers(0, 23), unique=True),
    skip_days=few(st.sampled_from(DAYS), unique=True),
    entries=few(entries),
)
