import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedhub.syntax.html_tree import first_link, first_script, parse_html
from feedhub.syntax.html_urls import first_relative_url, resolve_urls
from feedhub.syntax.markup import Text, as_html, is_escaped_twice, strip_escaped_cdata
from feedhub.syntax.sanitising import sanitise
from feedhub.syntax.urls import resolve

BASE = "https://example.com/posts/1/"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ('<img alt="Home > News" src="a.png"> Hello', "Hello"),
        ("<a title='a>b' href=x>So</a>w<p>now</p>and<br>then", "Sow now and then"),
        ("a<!-- <b> -->b<script>if (a<b) c()</script><style>p{}</style>c", "abc"),
        ("1 < 2 &amp; <i>3 &gt; 2</i>&#1;", "1 < 2 & 3 > 2"),
        ("if x<y then", "if x<y then"),
        ('Read <a href="https://exa', "Read"),
        ("<font>" * 1000 + "deep<p>down", "deep down"),
    ],
    ids=lambda value: value[:20],
)
def test_plain_text_is_what_a_browser_shows(html, text):
    assert str(Text(html, "html")) == text


def test_text_behaves_as_its_plain_text():
    title = Text("<b>Sow</b> now", "html")
    assert (title == "Sow now", "w n" in title, f"{title:>8}", title == Text("Sow now")) == (
        True,
        True,
        " Sow now",
        False,
    )


@pytest.mark.parametrize(
    ("html", "resolved"),
    [
        ('<img alt="a > b" src="c.png">', f'<img alt="a > b" src="{BASE}c.png">'),
        ("<A\nHREF = '../2/?a=1&amp;b=2'>", "<A\nHREF = 'https://example.com/posts/2/?a=1&amp;b=2'>"),
        ("<video src=/a poster=//cdn.example/b>", '<video src="https://example.com/a" poster="https://cdn.example/b">'),
        ('<img srcset="a.png 1x,/b,c.png 2x">', f'<img srcset="{BASE}a.png 1x,https://example.com/b,c.png 2x">'),
    ],
)
def test_relative_urls_are_resolved_in_place(html, resolved):
    assert resolve_urls(html, BASE) == resolved


@pytest.mark.parametrize(
    "html",
    [
        '<a href="#note">1</a> <a href="">2</a> <a href=" mailto:a@example.com">3</a>',
        '<a href="&lt;a href=">1</a> <a href="{{ url }}">2</a>',
        '<a href="&#109;ailto:a@example.com">',
        '<code>&lt;img src="a.png"&gt;</code> <!-- <img src="a.png"> -->',
        '<img alt=\'<img src="a.png">\' data-src="b.png">',
        "<script>write('<img src=\"a.png\">')</script>",
        '<a href=\\"https://example.com/\\">',
    ],
)
def test_what_is_no_relative_url_stays(html):
    assert resolve_urls(html, BASE) is html
    assert first_relative_url(html) is None


PIECES = [
    "<a",
    "<IMG",
    "</a>",
    " href=",
    " SRC = ",
    " alt=",
    '"',
    "'",
    "x",
    "/y",
    "https://z/",
    ">",
    " ",
    "<!--",
    "-->",
]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, '"b"', "<script>", "</script>"]), max_size=20).map("".join))
def test_resolving_agrees_with_lxmls_parser(html):
    def seen(markup, base):
        return [
            (node.tag, node.text, node.tail, [resolved(name, value, base) for name, value in node.items()])
            for node in parse_html(f"<p>{markup}").iter()
        ]

    def resolved(name, value, base):
        is_url = name in ("href", "src") and value.strip() and not set(value) & set("\"'<")
        return (name, resolve(value.strip(), base)) if is_url else name if name in ("href", "src") else (name, value)

    assert seen(resolve_urls(html, BASE), None) == seen(html, BASE)


def test_links_and_scripts_are_found_by_the_parser():
    html = '<a name="a" title="<a href=no>"></a><a alt=">" href="/b?c&amp;d">x</a> turn on only=1 <!-- <script> -->'
    assert (first_link(html), first_relative_url(html), first_script(html)) == ("/b?c&d", "/b?c&amp;d", None)
    assert first_script('<img alt=">" onError=go()>') == 'onerror="go()"'
    assert first_script('<a href=" JavaScript:go()">') == 'href=" JavaScript:go()"'


def test_xhtml_gets_the_end_tags_that_html_needs():
    assert as_html(Text('<a id="a/>"/><br/>b', "xhtml")) == '<a id="a/>"></a><br/>b'


@pytest.mark.parametrize(
    ("text", "as_body", "as_title"),
    [
        ("<![CDATA[Sow.]]>", "Sow.", "Sow."),
        ("&lt;![CDATA[<b>Sow.</b>]]&gt;", "<b>Sow.</b>", "<b>Sow.</b>"),
        ("<![CDATA[Sow in M…", "Sow in M…", None),
        ("<p><![CDATA[a]]></p> <![CDATA[b]]>", "<p>a</p> b", None),
        ("Write &lt;![CDATA[ and ]]&gt;", None, None),
        ("<script>//<![CDATA[\n//]]></script>", None, None),
    ],
)
def test_escaped_cdata_markers(text, as_body, as_title):
    assert strip_escaped_cdata(text) == (as_body or text)
    assert strip_escaped_cdata(text, is_html=False) == (as_title or text)


def test_a_body_escaped_twice_is_told_from_one_about_html():
    assert is_escaped_twice("&lt;p&gt;Sow.&lt;/p&gt;")
    assert not is_escaped_twice("<p>Write &lt;p&gt;Sow.&lt;/p&gt;</p>")
    assert not is_escaped_twice("The &lt;p&gt; element")


def test_a_post_keeps_media_footnotes_and_alignment():
    html = (
        '<video src="a.mp4" autoplay poster="javascript:a()"><source srcset="data:a 1x"></video>'
        '<a href="#n">1</a><p id="n" onclick="a()"></p><table><tr><td style="color:red;text-align: right">'
    )
    clean = sanitise(html, images=True)
    assert clean.startswith('<video src="a.mp4" controls=""><source></video><a href="#body-n" ')
    assert '<p id="body-n"></p><table><tbody><tr><td align="right">' in clean
    assert "src" not in sanitise(html + '<img src="a.png">', images=False)


@pytest.mark.parametrize("tags", ["<div>", "<div/>", "<b><p>", "<ul><li>", "<span><div></span>"])
def test_markup_that_nests_too_deep_is_flattened(tags):
    clean = sanitise(tags * 5000 + '<a href="https://example.com/">Sow</a><script>a()</script>', images=True)
    assert clean == '<br><a href="https://example.com/" rel="noopener noreferrer">Sow</a>'


def test_a_long_body_that_nests_soundly_keeps_its_markup():
    html = "<ul>" + "<li><b>a</b></li>" * 5000 + "</ul>"
    assert sanitise(html, images=True) == html
