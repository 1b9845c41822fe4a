import pytest

from feedhub.syntax.namespaces import URIS
from tests.support.fragments import channel, codes, entry, errors, feed, item, rdf, report_on

ON_A_FEED = """
<dc:creator><rdf:Description><rdf:value>Garden Desk</rdf:value></rdf:Description></dc:creator>
<dcterms:modified>2024-05</dcterms:modified><dc:date.issued>2024</dc:date.issued>
<sy:updatePeriod>daily</sy:updatePeriod><sy:updateBase>1901-01-01T00:00+00:00</sy:updateBase>
<admin:errorReportsTo rdf:resource="mailto:desk@example.com"/>
<itunes:title>Garden</itunes:title><itunes:complete>Yes</itunes:complete>
<itunes:category text="Religion &amp; Spirituality"><itunes:category text="Religion"/></itunes:category>
<podcast:guid>5f0c7d1e-3b52-5a86-9c41-7e2d90a6b3f8</podcast:guid><podcast:medium>musicL</podcast:medium>
<podcast:podroll><podcast:remoteItem feedGuid="5f0c7d1e-3b52-5a86-9c41-7e2d90a6b3f9"/></podcast:podroll>
<podcast:value type="lightning" method="keysend">
  <podcast:valueRecipient type="node" address="a" split="9"/>
</podcast:value>
<podcast:liveItem status="live" start="2024-05-06T09:00:00.000-0600" xmlns="">
  <title>Live</title><guid>live-1</guid><podcast:contentLink href="https://example.com/live">Listen</podcast:contentLink>
</podcast:liveItem>
<own:thing xmlns:own="https://example.com/ns" any="1"><title/>text</own:thing>
"""
ON_AN_ENTRY = """
<content:encoded>&lt;p>Sow now.&lt;/p></content:encoded><slash:comments>0</slash:comments>
<wfw:commentRss>https://example.com/1/comments</wfw:commentRss>
<thr:in-reply-to ref="urn:example:0" href="/0"/><thr:total>2</thr:total>
<atom:link rel="replies" href="https://example.com/1/comments" thr:count="2"/>
<itunes:duration>1:02:03</itunes:duration><itunes:episodeType>bonus</itunes:episodeType>
<georss:box>42.9 -71.0 43.0 -69.8</georss:box><geo:lat>-90</geo:lat>
<georss:where><gml:Point><gml:pos>45.2 -71.9</gml:pos></gml:Point></georss:where>
<media:content url="https://example.com/1.mp4" width="" duration="90.5">
  <media:credit role="author" scheme="urn:ebu">Garden Desk</media:credit>
  <media:restriction relationship="deny" type="country">au us</media:restriction>
  <media:community><media:statistics views="5"/></media:community>
</media:content>
<podcast:alternateEnclosure type="audio/opus"><podcast:source uri="ipfs://abc"/></podcast:alternateEnclosure>
<podcast:socialInteract protocol="disabled"/><podcast:episode>2.5</podcast:episode>
"""
in_every_feed = pytest.mark.parametrize("frame", [channel, feed, rdf], ids=["rss2", "atom", "rss1"])
in_every_entry = pytest.mark.parametrize(
    "frame", [item, entry, lambda fragment: rdf(in_item=fragment)], ids=["rss2", "atom", "rss1"]
)


@in_every_feed
def test_feed_extensions_are_right_in_every_format(frame):
    assert errors(frame(ON_A_FEED)) == []
    assert "unknown-podcast-tag" not in codes(frame(ON_A_FEED))


@in_every_entry
def test_entry_extensions_are_right_in_every_format(frame):
    assert errors(frame(ON_AN_ENTRY)) == []


@in_every_entry
@pytest.mark.parametrize(
    ("fragment", "code"),
    [
        ("<dc:modified>2024</dc:modified>", "unknown-element"),
        ("<dc:creator><b>Desk</b></dc:creator>", "markup-in-text"),
        ("<dcterms:issued>May</dcterms:issued>", "bad-w3cdtf-date"),
        ("<sy:updatePeriod>daily</sy:updatePeriod>", "misplaced-element"),
        ("<slash:comments/>", "bad-number"),
        ("<wfw:comment>/1</wfw:comment>", "relative-url"),
        ("<trackback:ping/>", "relative-url"),
        ("<thr:in-reply-to/>", "missing-attribute"),
        ('<atom:link rel="replies" href="/" thr:when="now"/>', "unknown-attribute"),
        ("<itunes:duration>7:74</itunes:duration>", "bad-duration"),
        ("<itunes:season>0</itunes:season>", "bad-number"),
        ("<georss:polygon>1 1 2 2 3 1 4 4</georss:polygon>", "bad-coordinates"),
        ("<geo:long>181</geo:long>", "bad-number"),
        ('<media:hash algo="sha-1">dfdec888b72151965a34b4b59031290a</media:hash>', "bad-value"),
        ('<media:rating scheme="urn:mpaa">adult</media:rating>', "bad-keyword"),
        ('<media:restriction relationship="deny" type="country">uk</media:restriction>', "bad-value"),
        ('<media:thumbnail url="https://example.com/1.png" time="-3"/>', "bad-value"),
        ('<podcast:transcript url="https://example.com/1.vtt"/>', "missing-attribute"),
        ('<podcast:alternateEnclosure type="audio/opus"/>', "missing-element"),
        ('<podcast:soundbite startTime="1:13" duration="60"/>', "bad-number"),
    ],
)
def test_a_fault_in_a_module_is_an_error_in_every_format(frame, fragment, code):
    assert errors(frame(fragment)) == [code]


def test_a_module_under_a_misspelt_namespace_is_still_checked():
    document = item('<i:season xmlns:i="http://www.itunes.com/DTDs/Podcast-1.0.dtd">one</i:season>')
    assert {"misspelt-namespace", "bad-number"} <= set(codes(document))


def lacks(document):
    return [finding.message for finding in report_on(document).findings if finding.code == "podcast-lacks"]


def test_itunes_tags_alone_do_not_make_a_podcast():
    assert lacks(channel("<itunes:author>Garden Desk</itunes:author><item><title>Beans</title></item>")) == []


def test_a_serial_needs_episode_numbers_and_may_run_oldest_first():
    episodes = "".join(
        f"<item><title>Beans</title><pubDate>{day} May 2024 09:00 GMT</pubDate>"
        '<enclosure url="https://example.com/1.mp3" length="9" type="audio/mpeg"/></item>'
        for day in (6, 7)
    )
    document = channel(f"<itunes:type>serial</itunes:type>{episodes}")
    assert [message.split()[3] for message in lacks(document)] == [
        *("<language>,", "<itunes:image>,", "<itunes:category>,", "<itunes:explicit>,"),
        *("<itunes:episode>,", "<itunes:episode>,"),
    ]
    assert "not-newest-first" not in codes(document)


def faults(document):
    return [code for code in codes(document) if code not in ("missing-guid", "missing-self-link")]


@pytest.mark.parametrize(
    ("kind", "entities", "expected"),
    [
        ("country", "", []),
        ("uri", "", []),
        ("uri", "none", []),
        ("uri", "urn:garden https://example.com/", []),
        ("uri", "urn:garden example", ["relative-url"]),
    ],
)
def test_media_restrictions(kind, entities, expected):
    restriction = f'<media:restriction relationship="allow" type="{kind}">{entities}</media:restriction>'
    assert faults(item(restriction)) == expected


def test_a_player_on_the_entry_serves_its_media():
    assert faults(item('<media:content medium="video"/><media:player url="https://example.com/watch/1"/>')) == []


def time_split(attributes, inside):
    split = f'<podcast:valueTimeSplit startTime="1" duration="2" {attributes}>{inside}</podcast:valueTimeSplit>'
    return f'<podcast:value type="lightning" method="keysend">{split}</podcast:value>'


def remote_item(attributes=""):
    return f'<podcast:remoteItem feedGuid="5f0c7d1e-3b52-5a86-9c41-7e2d90a6b3f9" {attributes}/>'


@pytest.mark.parametrize(
    ("fragment", "expected"),
    [
        ('<podcast:person img="">Garden Desk</podcast:person>', ["blank-value"]),
        ('<podcast:images srcset="https://example.com/1.png 100w"/>', ["deprecated"]),
        (time_split('remotePercentage="-5"', remote_item()), []),
        (time_split("", ""), ["missing-element"]),
        ("<podcast:publisher>" + remote_item('medium="publisher"') + "</podcast:publisher>", []),
        (f"<podcast:publisher>{remote_item()}</podcast:publisher>", ["missing-attribute"]),
        ('<podcast:updateFrequency rrule="FREQ=DAILY;COUNT=3"/>', ["missing-attribute"]),
        ('<podcast:updateFrequency rrule="FREQ=DAILY;COUNT=3" dtstart="20240506T090000Z"/>', []),
        ('<podcast:updateFrequency dtstart="2024-13-45"/>', ["bad-value"]),
        ('<podcast:updateFrequency dtstart="2024-05-06 09:00"/>', ["bad-value"]),
    ],
)
def test_podcasting_on_a_show(fragment, expected):
    assert faults(channel(fragment)) == expected


@pytest.mark.parametrize(
    ("fragment", "expected"),
    [
        ("<itunes:block>false</itunes:block><itunes:complete>true</itunes:complete>", []),
        ("<itunes:block/>", ["bad-keyword"]),
        ('<itunes:category text="Health"><itunes:category text="Mental Health"/></itunes:category>', []),
    ],
)
def test_what_apple_tolerates_is_no_error(fragment, expected):
    assert errors(channel(fragment)) == expected


@pytest.mark.parametrize("medium", ["publisher", "musicL"])
def test_a_list_of_feeds_is_not_held_to_apples_requirements(medium):
    assert lacks(channel(f'<itunes:category text="Music"/><podcast:medium>{medium}</podcast:medium>')) == []


def test_a_podcast_under_a_misspelt_namespace_is_judged_the_same():
    document = channel(
        "<itunes:type>serial</itunes:type><item><title>Beans</title><itunes:episode>1</itunes:episode>"
        '<enclosure url="https://example.com/1.mp3" length="9" type="audio/mpeg; codecs=mp3"/></item>'
    )
    assert lacks(document.replace(URIS["itunes"], URIS["itunes"].replace("dtds", "DTDs"))) == lacks(document) != []
    assert "unsupported-by-apple" not in codes(document)


@pytest.mark.parametrize(
    ("system", "position", "expected"),
    [
        ('srsName="urn:ogc:def:crs:EPSG::25832"', "691000 5336000", []),
        ('srsName="urn:ogc:def:crs:EPSG::25832"', "east north", ["bad-coordinates"]),
        ('srsName="urn:ogc:def:crs:EPSG::4326"', "691000 5336000", ["bad-coordinates"]),
        ('srsDimension="3"', "48.1 11.6 520", []),
    ],
)
def test_gml_may_use_another_reference_system(system, position, expected):
    point = f"<georss:where><gml:Point {system}><gml:pos>{position}</gml:pos></gml:Point></georss:where>"
    assert errors(item(point)) == expected


@in_every_entry
@pytest.mark.parametrize(
    "fragment",
    [
        "<dc:language>en</dc:language><dc:language>fr</dc:language><dc:title>a</dc:title><dc:title>b</dc:title>",
        "<dcterms:created>2023</dcterms:created><dcterms:created>2024</dcterms:created>",
        '<media:group><media:title>a</media:title><media:content url="https://example.com/v/1"/></media:group>',
        '<media:content url="https://example.com/1.torrent" type="application/x-bittorrent;enclosed=audio/mpeg"/>',
        '<georss:point featuretypetag="city" relationshiptag="is-centered-at" elev="313">45.2 -110.4</georss:point>',
        '<g:explicit xmlns:g="http://www.google.com/schemas/play-podcasts/1.0">perhaps</g:explicit>',
        '<yt:new xmlns:yt="http://www.youtube.com/xml/schemas/2015">1</yt:new>',
    ],
)
def test_what_the_specs_allow_is_no_error(frame, fragment):
    assert errors(frame(fragment)) == []


def test_an_rss_channel_has_one_language():
    assert errors(channel("<dc:language>en</dc:language><dc:language>fr</dc:language>")) == ["repeated-element"]


def test_a_podlove_chapter_needs_its_start():
    chapters = '<chapters xmlns="http://podlove.org/simple-chapters"><chapter title="a"/></chapters>'
    assert errors(item(chapters)) == ["missing-attribute"]


def episode(file="1.mp3", description=""):
    enclosure = f'<enclosure url="https://example.com/{file}" length="9" type="audio/mpeg"/>'
    return channel(f'<itunes:category text="Music"/><item><description>{description}</description>{enclosure}</item>')


@pytest.mark.parametrize(("file", "is_listed"), [("1.MP3?a=b.c", True), ("get.php?f=1.mp3", False), ("1", False)])
def test_apple_goes_by_an_enclosures_file_extension(file, is_listed):
    assert ("unsupported-by-apple" not in codes(episode(file))) == is_listed


def test_an_episodes_description_may_have_ten_thousand_characters():
    assert "long-podcast-description" not in codes(episode(description="é" * 10_000))
    assert "long-podcast-description" in codes(episode(description="é" * 10_001))
