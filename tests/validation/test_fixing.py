import gzip
import json
import pickle

import pytest

import feedhub
from feedhub.errors import UsageError
from feedhub.syntax.namespaces import URIS
from tests.support.fragments import NAMED, NOW, channel, entry, feed, item, json_items, outlines, rdf

IMAGE = "<url>https://example.com/a.png</url><link>https://example.com/</link>"
XHTML = f'xmlns="{URIS["xhtml"]}"'


def fix(document, **options):
    return feedhub.fix(document.encode() if isinstance(document, str) else document, now=NOW, **options)


def json_item(members):
    return json_items(f'{{"id": "1", "content_text": "", {members}}}')


def text(tag, wrong, right, frame=item):
    return frame, f"<{tag}>{wrong}</{tag}>", f"<{tag}>{right}</{tag}>"


FIXES = [
    text("description", "Q&A &amp; more&nbsp;", "Q&amp;A &amp; more&#160;"),
    text("description", "Sow <b>now</b> &amp; water", "<![CDATA[Sow <b>now</b> &amp; water]]>"),
    text("description", "<![CDATA[<p>Sow</p>]]><br/>", "<![CDATA[<p>Sow</p>]]>&lt;br/&gt;"),
    text("pubDate", "Tue, 6 May 2024 09:00 EST", "Mon, 6 May 2024 09:00 EST"),
    text("pubDate", "\n  2024-05-06T09:00:00+02:00\n", "\n  Mon, 06 May 2024 09:00:00 +0200\n"),
    text("pubDate", "<!--a--><![CDATA[2024-05-06T09:00:00Z]]>", "<!--a--><![CDATA[Mon, 06 May 2024 09:00:00 +0000]]>"),
    text("language", "en_GB", "en-GB", channel),
    text("itunes:explicit", " Yes ", "true"),
    text("link", "/a b?c=1&amp;d=2", "https://example.com/a%20b?c=1&amp;d=2"),
    text("link", "/a?c=1&d=2", "https://example.com/a?c=1&amp;d=2"),
    text("link", "https://example.com/café", "https://example.com/caf%C3%A9"),
    text("author", "Garden Desk (desk@example.com)", "desk@example.com (Garden Desk)"),
    text("published", " 2024-05-06 09:00:00Z\n", "2024-05-06T09:00:00+00:00", entry),
    (item, "<author>Garden Desk</author >", "<dc:creator>Garden Desk</dc:creator >"),
    (item, "<guid>42</guid>", '<guid isPermaLink="false">42</guid>'),
    (item, "<guid isPermaLink='true'>42</guid>", "<guid isPermaLink='false'>42</guid>"),
    (item, '<guid isPermalink="false">42</guid>', '<guid isPermaLink="false">42</guid>'),
    (item, "<pubdate>6 May 2024 09:00 GMT</pubdate>", "<pubDate>6 May 2024 09:00 GMT</pubDate>"),
    (
        item,
        '<link xml:base="https://example.org/a/">b.html</link>',
        '<link xml:base="https://example.org/a/">https://example.org/a/b.html</link>',
    ),
    (item, "\n  <comments>N/A</comments>\n  <slash:comments/>\n", "\n"),
    (item, "<title> Beans</title>", ""),
    (
        item,
        "<enclosure url='/a.mp3' length='1,234,567' type='audio/mpeg'/>",
        "<enclosure url='https://example.com/a.mp3' length='1234567' type='audio/mpeg'/>",
    ),
    (entry, "<author><name>Desk</name><email>hidden</email></author>", "<author><name>Desk</name></author>"),
    (
        entry,
        '<content type="xhtml"><p>Sow</p></content>',
        f'<content type="xhtml"><div {XHTML}><p>Sow</p></div></content>',
    ),
    (
        entry,
        '<content type="xhtml"><div>Sow</div></content>',
        f'<content type="xhtml"><div {XHTML}>Sow</div></content>',
    ),
    (entry, "<content>Sow <b>now</b></content>", '<content type="html"><![CDATA[Sow <b>now</b>]]></content>'),
    text("published", "2024-05-06", "2024-05-06T00:00:00+00:00", entry),
    (entry, "<category>Beans</category>", '<category term="Beans">Beans</category>'),
    (item, "<dc:modified>2024-05-06</dc:modified>", "<dcterms:modified>2024-05-06</dcterms:modified>"),
    (channel, f"<image>\n {IMAGE}</image>", f"<image>\n <title>Garden Desk</title>\n {IMAGE}</image>"),
    (rdf, "<dc:date>Mon, 06 May 2024 09:00:00 GMT</dc:date>", "<dc:date>2024-05-06T09:00:00+00:00</dc:date>"),
    (outlines, '<outline\n  title="A & B"/>', '<outline\n  title="A &amp; B"\n  text="A &amp; B"/>'),
    (
        outlines,
        '<outline text="A" xmlurl="https://example.com/a b"/>',
        '<outline text="A" xmlUrl="https://example.com/a%20b"/>',
    ),
    (json_items, '{"id": 7, "content_text": "",},', '{"id": "7", "content_text": ""}'),
    (
        json_item,
        '"tags": "caf\\u00e9", "url": "\\/a b"',
        '"tags": ["caf\\u00e9"], "url": "https:\\/\\/example.com\\/a%20b"',
    ),
    (json_item, '"date_published": "2024-05-06 09:00:00Z"', '"date_published": "2024-05-06T09:00:00+00:00"'),
]
# Each of these has no one right answer, or its answer would change an id or drop an entry.
LEFT_ALONE = [
    item("<pubDate>2024-05-06 09:00</pubDate>"),
    item("<pubDate>03/04/2024 09:00 GMT</pubDate>"),
    item("<pubDate>soon</pubDate>"),
    item("<link>Read more</link>"),
    item("<link>example.org/beans</link>"),
    item("<link>/{{ page.url }}</link>"),
    item('<enclosure url="https://example.com/a.mp3" type="audio/mpeg"/>'),
    item("<title>Peas</title>"),
    item("<TITLE>Peas</TITLE>"),
    item("<itunes:explicit>tree</itunes:explicit>"),
    item("<garden:bed>3</garden:bed>"),
    item("<description>Sow <iframe/> now</description>"),
    channel("<language>Klingon</language>"),
    channel("<item><title>Beans</title></item><item><title>Pe").removesuffix("\n</channel></rss>"),
    entry().replace("urn:example:garden", "/garden 1"),
    json_item('"tags": "beans, peas"'),
    '<?xml version="1.0" encoding="UT>\n' + channel(),
    "<html><body>Q&A</body></html>",
    '{"name": "no feed",}',
]


@pytest.mark.parametrize(("frame", "wrong", "right"), FIXES, ids=[wrong for _, wrong, _ in FIXES])
def test_only_the_faulty_spot_changes(frame, wrong, right):
    result = fix(frame(wrong))
    assert result.body.decode() == frame(right)
    assert result.fixed
    assert result.report.valid


@pytest.mark.parametrize("document", LEFT_ALONE, ids=range(len(LEFT_ALONE)))
def test_nothing_is_guessed(document):
    result = fix(document)
    assert (result.body, result.fixed) == (document.encode(), [])
    assert "error" in {finding.severity for finding in result.remaining}


def test_prefixes_are_declared_as_the_root_is_laid_out():
    post = "<item><title>A</title><author>Desk</author><slash:comments>1</slash:comments></item>"
    body = f"<channel>{NAMED}{post}</channel></rss>"
    assert fix(f"<rss\r\n\tversion='2.0'>{body}").body.decode() == (
        f"<rss\r\n\tversion='2.0'\r\n\txmlns:slash='{URIS['slash']}'\r\n\txmlns:dc='{URIS['dc']}'>"
        + body.replace("author>", "dc:creator>")
    )


def test_the_prolog_stays_but_for_the_text_before_the_declaration():
    right = '<?xml version="1.0"?>\n<?xml-stylesheet href="feed.xsl"?>\n<!-- built -->\n' + channel()
    assert fix("\n  " + right).body.decode() == right


def test_metadata_moves_before_the_entries_and_atom_gets_its_namespace():
    first = entry().partition("\n")[2].removesuffix("</feed>")
    wrong = feed(f"{first}<icon>/a.png</icon>\n").replace(f'xmlns="{URIS["atom"]}" ', "", 1)
    result = fix(wrong)
    assert f"\n<icon>/a.png</icon>\n{first}" in result.body.decode()
    assert result.report.valid


@pytest.mark.parametrize(
    ("label", "codec", "words"),
    [
        ("utf-8", "utf-8-sig", "café"),
        ("utf-16", "utf-16", "café 🌱"),
        ("iso-8859-1", "latin-1", "café"),
        ("windows-1255", "cp1255", "גינה"),
        ("shift_jis", "shift_jis", "庭〜表"),
        ("iso-2022-jp", "iso2022_jp", "庭"),
    ],
)
def test_the_encoding_and_the_line_ends_stay(label, codec, words):
    def saved(fragment):
        document = f'<?xml version="1.0" encoding="{label}"?>\n{item(fragment)}'.replace("café<", "garden<", 1)
        return document.replace("\n", "\r\n").encode(codec)

    wrong = f"<description>{words}&{words}</description><author>{words}</author>"
    assert fix(saved(wrong)).body == saved(wrong.replace("&", "&amp;").replace("author>", "dc:creator>"))


@pytest.mark.parametrize(
    ("label", "odd"), [("utf-8", b"\xe2\x80 caf\xc3\xa9 \xff"), ("shift_jis", b"\xee\xe0\x87\x90")]
)
def test_bytes_that_would_not_survive_decoding_stay(label, odd):
    document = f'<?xml version="1.0" encoding="{label}"?>{item("<description>@&@</description><guid>@</guid>")}'
    data = (
        document.replace("é", "e" if label != "utf-8" else "é" * 40).encode().replace(b"@", odd, 2).replace(b"@", b"1")
    )
    assert fix(data).body == data.replace(b"&", b"&amp;").replace(b"<guid>", b'<guid isPermaLink="false">')


def test_a_wrong_label_changes_and_a_guess_is_not_declared():
    labelled = '<?xml version="1.0" encoding="{}"?>' + channel()
    assert fix(labelled.format("ISO-8859-1")).body.decode() == labelled.format("utf-8")
    french = channel("<language>fr</language>").encode("latin-1")
    assert fix(french).body == b'<?xml version="1.0" encoding="windows-1252"?>\n' + french
    russian = channel().replace("café", "огород").encode("cp1251")
    assert fix(russian).body == russian


def test_json_loses_its_byte_order_mark_and_gzip_stays_packed():
    assert fix("\ufeff" + json_items("")).body.decode() == json_items("")
    packed = fix(gzip.compress(channel("<language>en_GB</language>").encode())).body
    assert gzip.decompress(packed).decode() == channel("<language>en-GB</language>")


def test_faults_beside_one_that_remains_are_fixed():
    cut = channel("<language>en_GB</language><item><title>Pe").removesuffix("\n</channel></rss>")
    result = fix(cut)
    assert result.body.decode() == cut.replace("en_GB", "en-GB")
    assert [finding.code for finding in result.report.having("error")] == ["cut-off"]


def test_fixed_findings_stand_in_the_original_and_remaining_ones_in_the_result():
    result = fix('\n\n<?xml version="1.0"?>' + item("\n<link>/a?b&c</link>\n<mood/>"))
    assert [(one.code, one.line) for one in result.fixed] == [
        ("content-before-declaration", 1),
        ("relative-url", 5),
        ("bare-ampersand", 5),
    ]
    assert [(one.code, one.line) for one in result.remaining if one.severity == "error"] == [("unknown-element", 4)]
    assert pickle.loads(pickle.dumps(result)) == result


def test_warnings_are_fixed_only_when_strict():
    document = json_items('{"title": null, "url": null, "id": "1", "content_text": "", "image": null}')
    assert fix(document).body.decode() == document
    assert json.loads(fix(document, strict=True).body)["items"] == [{"id": "1", "content_text": ""}]


def test_an_ignored_code_is_neither_fixed_nor_listed():
    document = item("<guid>42</guid><description>Q&A</description>")
    result = fix(document, ignore=["guid-not-permalink", "missing-self-link"])
    assert (result.body.decode(), result.remaining) == (document.replace("Q&A", "Q&amp;A"), [])
    with pytest.raises(UsageError, match="Did you mean missing-guid"):
        fix(document, ignore="missing-gid")


def test_all_repeats_are_fixed_and_every_lists_them():
    document = item(f"<description>{'& ' * 10}</description>")
    assert (len(fix(document).fixed), fix(document).total_fixed, len(fix(document, every=True).fixed)) == (3, 10, 10)


def test_a_given_base_comes_before_the_feeds_own_links():
    assert b">https://example.org/a/b.html<" in fix(item("<link>b.html</link>"), base="https://example.org/a/").body
    with pytest.raises(UsageError, match="absolute"):
        fix(item(), base="example.org")
