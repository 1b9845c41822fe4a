"""A feed as it really comes gives the same model as the clean one, and a note."""

import pytest

import feedhub
from feedhub.errors import DocumentError, LimitExceeded, NotAFeed, UndecodableDocument, UsageError
from feedhub.syntax.document import load
from feedhub.syntax.namespaces import URIS
from tests.support.documents import atom, first_entry, note_codes, rss, sample

PODCAST = sample("podcast.rss").decode()


@pytest.mark.parametrize(
    ("clean", "faulty", "code"),
    [
        ("<?xml", "\n\n<?xml", "content-before-declaration"),
        ("<?xml", "<!-- <rss> cached -->\n<?xml", "content-before-declaration"),
        ("<?xml", "<br /><b>Warning</b>: oops\n<?xml", "content-before-declaration"),
        ("<?xml", "[notice] oops\n<?xml", "content-before-declaration"),
        ('version="1.0" ', "", "bad-declaration"),
        ("<rss ", "Notice: oops <rss ", "junk-before-root"),
        ("</rss>", "</rss><script>a && b</script>", "junk-after-root"),
        ("Home &amp; Garden", "Home & Garden", "bare-ampersand"),
        ("– that’s", "&ndash; that&rsquo;s", "html-entity"),
        ("Browns", "Bro\x08wns", "control-character"),
        ("Browns", "Bro&#0;wns", "bad-character-reference"),
        (f'xmlns:itunes="{URIS["itunes"]}"', "", "undeclared-prefix"),
        (URIS["itunes"], "https://www.itunes.com/DTDs/Podcast-1.0.dtd", "namespace-respelt"),
        (URIS["itunes"], f" {URIS['itunes']} ", "bad-attribute"),
        ('type="audio/mpeg"', "type=“audio/mpeg”", "bad-attribute"),
        ('version="2.0"', "version=”2.0″", "bad-attribute"),
        ("<rss version", "<rss\u00a0version", "bad-attribute"),
        ('length="19200417"', "length=19200417", "bad-attribute"),
        ('type="audio/mpeg"/>', 'type="audio/mpeg">', "unclosed-element"),
        ("tree</title>", "tree", "unclosed-element"),
        ("</item>\n    <item>", "<item>", "unclosed-element"),
        ("<rss ", '<rss xmlns="http://backend.userland.com/rss2" ', "namespace-respelt"),
        ("<rss ", '<rss xmlns:a="b=%22c:" ', "bad-attribute"),
        ("</language>", "</Language>", "unexpected-end-tag"),
        ("</language>", "</language></p>", "unexpected-end-tag"),
        ("<language>", "<!-- a -- b --><language>", "bad-comment"),
        ("</channel>\n</rss>", "", "cut-off"),
    ],
)
def test_mended_markup(clean, faulty, code):
    assert clean in PODCAST
    document = PODCAST.replace(clean, faulty).encode()
    assert feedhub.parse(document) == feedhub.parse(PODCAST.encode())
    assert code in note_codes(document)


@pytest.mark.parametrize(
    ("name", "label", "encoding", "code"),
    [
        ("niwa.rdf", "Shift_JIS", "cp932", None),
        ("niwa.rdf", "EUC-JP", "euc_jp", None),
        ("niwa.rdf", "ISO-2022-JP", "iso2022_jp", None),
        ("gina.atom", "windows-1255", "cp1255", None),
        ("garten.rss", "UTF-16", "utf-16", None),
        ("garten.rss", "UTF-8", "utf-8-sig", None),
        ("podcast.rss", "ISO-8859-1", "cp1252", "encoding-mismatch"),
        ("garten.rss", "ISO-8859-1", "utf-8", "encoding-mismatch"),
        ("garten.rss", "UTF-16", "utf-8", "encoding-mismatch"),
        ("garten.rss", None, "cp1252", "encoding-missing"),
        ("niwa.rdf", None, "cp932", "encoding-missing"),
    ],
)
@pytest.mark.parametrize("before", ["", "\r\n"])
def test_encodings(name, label, encoding, code, before):
    text = sample(name).decode().replace(' encoding="UTF-8"', f' encoding="{label}"' if label else "")
    document = (before + text).encode(encoding)
    assert feedhub.parse(document) == feedhub.parse(sample(name))
    assert {found for found in note_codes(document) if "encoding" in found} == ({code} if code else set())


def test_a_charset_in_a_body_is_not_the_documents():
    text = rss('<description><![CDATA[<meta charset="koi8-r">]]></description><title>Grüße für Köln</title>').decode()
    assert first_entry(text.encode("cp1252")).title.value == "Grüße für Köln"


def test_mostly_undecodable_text_is_refused_until_the_encoding_is_given():
    document = sample("gina.atom").decode().replace("UTF-8", "ISO-2022-JP").encode("cp1255")
    with pytest.raises(UndecodableDocument, match=r"iso2022.jp.*`encoding`"):
        feedhub.parse(document)
    with pytest.raises(UsageError, match="'hebrew-ish' is unknown"):
        feedhub.parse(document, encoding="hebrew-ish")
    assert feedhub.parse(document, encoding="windows-1255") == feedhub.parse(sample("gina.atom"))


@pytest.mark.parametrize(
    ("body", "html"),
    [
        ("a<br>b <img src=https://example.com/c> <p>d", "a<br>b <img src=https://example.com/c> <p>d"),
        ("Sow<br>now.", "Sow<br>now."),
        ("1 < 2 &lt;b&gt;", "1 < 2 <b>"),
        ("&#55356;&#57137; &unknown;", "🌱 &unknown;"),
        ("<![CDATA[a & b]]> & c]]>", "a & b]]> & c"),
    ],
)
def test_unescaped_bodies(body, html):
    assert first_entry(rss(f"<description>{body}</description>")).summary.value == html


@pytest.mark.parametrize("name", ["garten.rss", "niwa.rdf", "gina.atom", "notes.json"])
def test_a_feed_cut_anywhere_in_its_last_entry_gives_the_one_before(name):
    whole = sample(name)
    start = max(whole.rfind(b"<item"), whole.rfind(b"<entry"), whole.rfind(b'"id"'))
    end = max(whole.rfind(b"</item>"), whole.rfind(b"</entry>"), whole.rfind(b"+02:00") if b"{" in whole else 0)
    for cut in range(start, end):
        assert feedhub.parse(whole[:cut]).entries == feedhub.parse(whole).entries[:1]
    assert "cut-off" in note_codes(whole[:end])


def test_a_feed_cut_before_any_whole_entry_is_refused():
    with pytest.raises(DocumentError, match="cut off"):
        feedhub.parse(PODCAST[: PODCAST.index("Grafting")].encode())


def test_what_cannot_be_mended_is_salvaged():
    document = PODCAST.replace("<rss ", "<!DOCTYPE rss [ nonsense ]><rss ").encode()
    assert [entry.id for entry in feedhub.parse(document).entries] == ["shed-2", "shed-1"]
    assert "salvaged" in note_codes(document)


def test_repairs_are_placed_in_the_source():
    document = load(b'\n<?xml version="1.0"?>\r\n<rss>&nbsp;&nbsp;<a b=c/></rss>')
    assert [document.line_and_column(repair.offset) for repair in document.repairs] == [
        (1, 1),
        (3, 6),
        (3, 12),
        (3, 18),
    ]


@pytest.mark.parametrize(
    ("document", "kind"),
    [
        (b" \n", "an empty document"),
        (b"<!DOCTYPE html><html><p>Hi<!-- <rdf:RDF> -->", "an HTML page"),
        (b"<html><body/></html>", "an HTML page"),
        (b"\x89PNG\r\n\x1a\n\x00", "a PNG image"),
        (b"https://example.com/feed.xml", "an address"),
        (b"hello", "plain text"),
        (b'{"error": 404}', "JSON"),
        (b"<urlset/>", "a sitemap"),
    ],
)
def test_other_documents_are_named(document, kind):
    with pytest.raises(NotAFeed, match=kind):
        feedhub.convert(document)


@pytest.mark.parametrize("document", [rss("<a>" * 300 + "</a>" * 300), rss("<a>" * 100_000), b"[" * 100_000])
def test_deep_nesting_is_refused(document):
    with pytest.raises(LimitExceeded, match="256 levels"):
        feedhub.parse(document)


def test_entities_that_multiply_are_refused():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    with pytest.raises(LimitExceeded, match="entities"):
        feedhub.parse(f'<!DOCTYPE rss [<!ENTITY e0 "ha">{entities}]>'.encode() + rss("<title>&e9;</title>"))


@pytest.mark.parametrize(
    "doctype", ['[<!ENTITY word SYSTEM "{text}">]', 'SYSTEM "{dtd}"', '[<!ENTITY % more SYSTEM "{dtd}"> %more;]']
)
def test_no_entity_reads_a_file(tmp_path, doctype):
    (tmp_path / "text").write_text("private")
    (tmp_path / "dtd").write_text('<!ENTITY word "private">')
    doctype = doctype.format(text=(tmp_path / "text").as_uri(), dtd=(tmp_path / "dtd").as_uri())
    assert b"private" not in feedhub.convert(f"<!DOCTYPE rss {doctype}>".encode() + rss("<title>a&word;</title>")).body


def test_the_documents_own_entities_are_expanded():
    assert (
        first_entry(b'<!DOCTYPE rss [<!ENTITY w "word">]>' + rss("<title>&w; & co</title>")).title.value == "word & co"
    )


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: rss("<a/>" * 1_000_001), "1,000,000 elements"),
        (lambda: b"[" + b"{}," * 1_000_001, "1,000,000 elements"),
        (lambda: b"[" + b"10," * 1_000_001, "1,000,000 elements"),
        (lambda: b'// a\n{"version": "https://jsonfeed.org/", "a": [' + b"10," * 1_000_001, "1,000,000 elements"),
        (lambda: rss(channel="<item/>" * 100_000), "100,001 entries"),
        (lambda: rss("<a {}/>".format(" ".join(f'a{n}="b"' for n in range(257)))), "256 attributes"),
        (lambda: rss("&" * 250_001), "250,000 faults"),
        (lambda: b'<!DOCTYPE rss [<!ENTITY a "&amp;&#60;a/>">]>' + rss("&a;" * 100_000), "hold markup"),
        (lambda: rss(f"<title>{'a' * 10_000_001}</title>"), "10,000,000 bytes"),
    ],
)
@pytest.mark.parametrize("job", [feedhub.convert, feedhub.validate])
def test_limits_are_named(make, words, job):
    with pytest.raises(LimitExceeded, match=words):
        job(make())


@pytest.mark.parametrize(
    "document",
    [
        rss("<description>" + '&lt;a href="a">' * 2000 + "</description>").replace(
            b"e.com/", b"e.com/" + b"a" * 40_000
        ),
        rss(channel="<item/>" * 2000).replace(b"example.com/", b"example.com/" + b"a" * 40_000),
        atom("</entry><entry>" * 2000, f"<author><name>{'a' * 40_000}</name></author>"),
    ],
    ids=["base", "site", "author"],
)
def test_a_small_document_cannot_give_a_huge_one(document):
    with pytest.raises(LimitExceeded, match="Repeating"):
        feedhub.convert(document, "rss1")


def test_html_in_bodies_does_not_count_as_elements():
    body = f"<description><![CDATA[{'<a b=c>' * 600_000}]]></description>"
    assert len(feedhub.parse(rss(body)).entries) == 1


def test_json_with_trailing_commas_converts_but_is_not_valid():
    document = sample("notes.json").replace(b'"furniture"]', b'"furniture",]').replace(b"}\n  ]", b"},\n  ]")
    assert feedhub.parse(document) == feedhub.parse(sample("notes.json"))
    assert "trailing-comma" in note_codes(document)
    assert [(finding.line, finding.column) for finding in feedhub.validate(document).having("error")] == [
        (16, 27),
        (24, 6),
    ]


def test_a_json_feed_about_xml_is_json():
    feed = feedhub.parse(sample("notes.json").replace(b"Garden Notes", b"On <?xml ?> and <rss>"))
    assert (feed.format, feed.title.value) == ("json", "On <?xml ?> and <rss>")


def test_a_later_warning_does_not_hide_an_undeclared_prefix():
    document = rss('<slash:comments>3</slash:comments><a xmlns="relative">b</a>')
    assert first_entry(document).extensions.text(f"{{{URIS['slash']}}}comments") == "3"


def test_commas_in_json_texts_are_no_parts():
    document = b'{"version": "https://jsonfeed.org/version/1.1", "items": [{"content_text": "%s"}]}'
    assert len(feedhub.parse(document % (b"a, " * 1_000_001)).entries) == 1


@pytest.mark.parametrize("to", ["rss2", "json"])
def test_a_declaration_that_an_article_quotes_is_no_label(to):
    quoted = '<description><![CDATA[Café <?xml version="1.0" encoding="ISO-8859-1"?>]]></description>'
    body = feedhub.convert(rss(quoted).replace(b'"ISO-8859-1"', b"'ISO-8859-1'"), to).body
    undeclared = body[body.index(b"<rss") :] if to == "rss2" else body
    assert "encoding-mismatch" not in note_codes(undeclared)
