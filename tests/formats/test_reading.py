from datetime import UTC, datetime

import pytest

import feedhub
from feedhub.model import Category, Cloud, Image, Link, Person, Text, TextInput
from feedhub.syntax.namespaces import URIS
from tests.support.documents import atom, first_entry, note_codes, rss, sample

MOMENT = datetime(2024, 7, 9, 8, tzinfo=UTC)


def test_every_rss2_channel_element():
    feed = feedhub.parse(sample("garten.rss"))
    assert (feed.title, feed.link(), feed.language) == (
        Text("Grüße aus dem Garten"),
        "https://example.com/garten/",
        "de-DE",
    )
    assert (feed.authors[0].email, feed.webmaster.name, feed.ttl) == ("redaktion@example.com", "Technik", 120)
    assert (feed.published, feed.updated.minute) == (MOMENT, 30)
    assert feed.cloud == Cloud("example.com", 80, "/rpc", "garten.melden", "xml-rpc")
    assert feed.image == Image(f"{feed.link()}logo.png", feed.title.value, feed.link(), 88, 31, "Eine Gießkanne")
    assert feed.text_input == TextInput("Suchen", "Alle Beiträge durchsuchen", "q", f"{feed.link()}suche")
    assert (feed.skip_hours, feed.skip_days) == ([1, 2], ["Sunday"])
    assert not feed.extensions
    assert not feed.entries[0].extensions


def test_dublin_core_means_the_same_as_rss_elements():
    core = rss(
        "<title>a</title><pubDate>Tue, 09 Jul 2024 08:00:00 GMT</pubDate><author>Desk</author><category>x</category>",
        "<language>de</language>",
    )
    dublin = rss(
        "<title>a</title><dc:date>2024-07-09T08:00:00Z</dc:date><dc:creator>Desk</dc:creator>"
        "<dc:subject>x</dc:subject>",
        "<dc:language>de</dc:language>",
    )
    assert feedhub.parse(dublin) == feedhub.parse(core)


def test_rss_090():
    feed = feedhub.parse(
        f'<rdf:RDF xmlns:rdf="{URIS["rdf"]}" xmlns="{URIS["rss090"]}"><channel><title>Notes</title></channel>'
        "<item><title>One</title><link>https://example.com/1</link></item></rdf:RDF>".encode()
    )
    assert (feed.title.value, feed.entries[0].link()) == ("Notes", "https://example.com/1")


def test_rss1_entries_follow_the_sequence():
    document = sample("niwa.rdf").replace(b'resource="https://example.com/niwa/ume', b'resource="swap')
    document = document.replace(b'resource="https://example.com/niwa/asagao', b'resource="https://example.com/niwa/ume')
    document = document.replace(b"swap", b"https://example.com/niwa/asagao")
    assert first_entry(document).title == Text("梅の収穫")


def test_atom_03():
    feed = feedhub.parse(
        b'<feed version="0.3" xmlns="http://purl.org/atom/ns#"><tagline>All</tagline><entry>'
        b"<issued>2024-07-09T08:00:00Z</issued><author><name>Desk</name><url>https://example.com/</url></author>"
        b'<summary type="text/html" mode="escaped">&lt;b&gt;a&lt;/b&gt;</summary>'
        b'<content type="text/html" mode="base64">PGk+YjwvaT4=</content></entry></feed>'
    )
    [entry] = feed.entries
    assert (feed.description, entry.published) == (Text("All"), MOMENT)
    assert (entry.summary, entry.content) == (Text("<b>a</b>", "html"), Text("<i>b</i>", "html"))
    assert entry.authors == [Person("Desk", uri="https://example.com/")]


def test_a_lone_entry():
    assert first_entry(f'<entry xmlns="{URIS["atom"]}"><title>One</title></entry>'.encode()).title == Text("One")


def test_atom_authors_are_inherited_and_rss_editors_are_not():
    inheriting = feedhub.parse(atom(feed="<author><name>Desk</name></author>"))
    edited = feedhub.parse(rss(channel="<managingEditor>desk@example.com</managingEditor>"))
    assert inheriting.authors_of(inheriting.entries[0]) == [Person("Desk")]
    assert edited.authors_of(edited.entries[0]) == []


@pytest.mark.parametrize(
    ("item", "field", "value"),
    [
        ("<title>Tom &amp;amp; Co&amp;#8217;s</title>", "title", Text("Tom & Co’s")),
        ("<title>The &lt;dialog&gt; tag</title>", "title", Text("The <dialog> tag")),
        ("<title>A &lt;b&gt;bold&lt;/b&gt; move</title>", "title", Text("A <b>bold</b> move", "html")),
        ("<description>a <b>raw</b> tag</description>", "summary", Text("a <b>raw</b> tag", "html")),
        ("<link>\n https://example.com/a b \n</link>", "links", [Link("https://example.com/a%20b")]),
        ("<link>www.example.com/a</link>", "links", [Link("https://www.example.com/a")]),
        ("<link>www.example.org/a</link>", "links", [Link("http://www.example.org/a")]),
        ('<link href="/a"/>', "links", [Link("https://example.com/a")]),
        ("<PubDate>Tue, 09 Jul 2024 08:00:00 GMT</PubDate>", "published", MOMENT),
        ("<author>Desk &lt;desk@example.com&gt;</author>", "authors", [Person("Desk", "desk@example.com")]),
        ("<author><name>Desk</name></author>", "authors", [Person("Desk")]),
        ("<author><name>A</name><name>B</name></author>", "authors", [Person("A"), Person("B")]),
        ("<categories><category>a</category></categories>", "categories", [Category("a")]),
        ('<guid isPermalink="False">https://example.com/1</guid>', "links", []),
    ],
)
def test_values_as_they_really_come(item, field, value):
    assert getattr(first_entry(rss(item)), field) == value


def test_relative_urls_take_xml_base_then_the_option_then_the_self_link_then_the_site():
    own = '<atom:link rel="self" href="https://example.com/self/feed"/>'
    plain, with_self = rss("<link>a</link>"), rss("<link>a</link>", own)
    based = with_self.replace(b"<item>", b'<item xml:base="https://example.com/base/">')
    given = "https://example.com/given/"
    links = [feedhub.parse(d, base=b).entries[0].link() for d, b in [(based, given), (with_self, given)]]
    links += [first_entry(with_self).link(), first_entry(plain).link()]
    assert links == [f"https://example.com/{folder}a" for folder in ("base/", "given/", "self/", "")]


def test_no_host_is_invented():
    assert first_entry(atom('<link href="/a"/>')).link() == "/a"
    assert "url-unresolved" in note_codes(atom('<link href="/a"/>'))


def test_bodies_change_only_in_their_relative_urls():
    body = '<A HREF=a>x</A> <a href="#n">1</a> <img srcset="b 1x, /c 2x" src=\'d?e&amp;f\'> '
    body += 'say href="g" <script>1</script>'
    site = "https://example.com/"
    assert first_entry(rss(f"<description><![CDATA[{body}]]></description>")).summary.value == (
        f'<A HREF="{site}a">x</A> <a href="#n">1</a> <img srcset="{site}b 1x, {site}c 2x" src=\'{site}d?e&amp;f\'> '
        'say href="g" <script>1</script>'
    )


def test_elements_borrowed_from_the_other_format_fill_what_is_empty():
    as_atom = "<id>7</id><updated>2024-07-09T08:00:00Z</updated><summary>Short</summary><content>Long</content>"
    entry = first_entry(rss(as_atom))
    assert (entry.id, entry.updated, entry.summary.value, entry.content.value) == ("7", MOMENT, "Short", "Long")
    assert "name-respelt" in note_codes(rss(as_atom))
    as_rss = '<pubDate>Tue, 09 Jul 2024 08:00:00 GMT</pubDate><enclosure url="https://example.com/a.mp3"/>'
    entry = first_entry(atom(as_rss))
    assert (entry.published, entry.link("enclosure")) == (MOMENT, "https://example.com/a.mp3")


def test_a_borrowed_element_never_replaces_the_formats_own():
    data = rss('<id>7</id><guid isPermaLink="false">own</guid><content url="https://example.com/a.png"/>')
    assert (first_entry(data).id, first_entry(data).content) == ("own", None)
    body = feedhub.convert(data).body
    assert b">7<" in body
    assert b"a.png" in body


def test_an_xhtml_body_is_the_content_unless_there_is_another():
    body = f'<body xmlns="{URIS["xhtml"]}"><p>Long</p></body>'
    assert first_entry(rss(body)).content == Text("<p>Long</p>", "xhtml")
    entry = first_entry(rss(f"{body}<content:encoded>Own</content:encoded>"))
    assert (entry.content.value, [one.tag for one in entry.extensions]) == ("Own", [f"{{{URIS['xhtml']}}}body"])


@pytest.mark.parametrize(
    ("description", "html"),
    [
        ('<![CDATA[<p>A &amp; B</p>]]><img src="data:,"/>', '<p>A &amp; B</p><img src="data:,"/>'),
        ("<b>1 &lt; 2</b>&lt;br&gt;<i>x</i>&amp;nbsp;", "<b>1 &lt; 2</b><br><i>x</i>&nbsp;"),
        ("1 &lt; 2 &amp; <b>3</b>", "1 &lt; 2 &amp; <b>3</b>"),
    ],
)
def test_escaped_html_beside_unescaped_html_is_not_escaped_again(description, html):
    assert first_entry(rss(f"<description>{description}</description>")).summary == Text(html, "html")


@pytest.mark.parametrize(
    ("guid", "link"),
    [
        ("<guid>https://example.com/גינה</guid>", "https://example.com/גינה"),
        ("<guid>https://example.com/a b</guid>", "https://example.com/a%20b"),
        ('<guid isPermaLink="true">/posts/7</guid>', "https://example.com/posts/7"),
        ('<guid isPermaLink="true">7</guid>', None),
        ("<guid>2024/7</guid>", None),
        ('<guid isPermaLink="false">https://example.com/a b</guid>', None),
    ],
)
def test_a_permalink_stands_in_for_a_missing_link(guid, link):
    assert first_entry(rss(f"<title>a</title>{guid}")).link() == link


def test_a_self_link_with_a_port_gives_a_channel_its_link():
    data = f'<feed xmlns="{URIS["atom"]}"><link rel="self" href="https://example.com:8443/feed"/></feed>'.encode()
    assert b"<link>https://example.com:8443/feed</link>" in feedhub.convert(data, "rss2").body


@pytest.mark.parametrize(
    "channel",
    [
        "<language>en.wording</language>",
        "<skipDays><day>Monday</day>wording</skipDays>",
        "<image><url>https://example.com/a.png</url>wording</image>",
    ],
)
def test_words_beside_a_channels_value_are_carried(channel):
    assert b"wording" in feedhub.convert(rss("<title>a</title>", channel)).body


def test_a_note_names_an_element_without_a_made_up_prefix():
    data = f'<feed xmlns="{URIS["atom03"]}"><info>About</info></feed>'.encode()
    assert [note.place for note in feedhub.convert(data).notes if note.code == "value-carried"] == ["/feed/info"]


@pytest.mark.parametrize(
    ("link", "address"),
    [
        ("<link><![CDATA[https://example.com/?a=1&amp;b=2&#038;c=3]]></link>", "https://example.com/?a=1&b=2&c=3"),
        ("<link>https://example.com/a;b</link>", "https://example.com/a;b"),
        ("<link>example.com/a</link>", "https://example.com/a"),
        ("<link>notes.html</link>", "https://example.com/notes.html"),
        ("<link/>https://example.com/a", "https://example.com/a"),
    ],
)
def test_links_as_they_really_come(link, address):
    assert first_entry(rss(f"<title>a</title>{link}")).link() == address


@pytest.mark.parametrize(
    "author",
    [
        '<dc:creator><![CDATA[<a title="Profile" href="/desk">Garden Desk</a>]]></dc:creator>',
        '<author><a href="/desk">Garden Desk</a></author>',
    ],
)
def test_an_author_in_html_gives_a_name_and_an_address(author):
    assert first_entry(rss(author)).authors == [Person("Garden Desk", uri="https://example.com/desk")]


def test_values_in_child_elements():
    entry = first_entry(
        rss(
            '<pubDate><time datetime="2024-07-09T08:00:00Z">Tuesday</time></pubDate><dc:author>Desk</dc:author>'
            "<enclosure><url>https://example.com/a.mp3</url><type>audio/mpeg</type></enclosure>"
        )
    )
    assert (entry.published, entry.authors) == (MOMENT, [Person("Desk")])
    assert entry.links == [Link("https://example.com/a.mp3", "enclosure", "audio/mpeg")]


@pytest.mark.parametrize("junk", ["// saved today\n", "<br />\n<b>Warning</b>: no cache<br />\n", "```json\n"])
def test_json_feed_after_a_stray_message(junk):
    clean = feedhub.convert(sample("garten.rss"), "json").body
    assert feedhub.parse(junk.encode() + clean) == feedhub.parse(clean)
    assert "junk-before-root" in note_codes(junk.encode() + clean)
    assert "junk-before-root" in {finding.code for finding in feedhub.validate(junk.encode() + clean).findings}


def test_findings_in_json_after_a_stray_message_keep_their_place():
    data = b'// saved\n{"version": "https://jsonfeed.org/version/1.1",\n  "title": 7, "items": []}'
    [finding] = [one for one in feedhub.validate(data).findings if one.code == "wrong-json-type"]
    assert (finding.line, finding.column) == (3, 3)


def test_tags_in_the_name_beside_an_address_stay_text():
    feed = feedhub.parse(rss("<title>a</title>", "<webMaster>desk@example.com (&lt;a>Desk&lt;/a>)</webMaster>"))
    assert feed.webmaster == Person("<a>Desk</a>", "desk@example.com")
