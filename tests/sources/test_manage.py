import pytest

import feedhub
from feedhub.errors import FeedhubError
from feedhub.fetch.errors import RefusedAddress
from feedhub.settings import Settings
from feedhub.site import Site
from feedhub.sources import lists, manage
from feedhub.sources.errors import DuplicateSource
from feedhub.sources.inputs import NewPermission, SourceChanges
from feedhub.sources.reports import report
from tests.support.sources import add, only, opml, refreshed, rss

PAGE = """<!doctype html><link rel="alternate" type="application/rss+xml" href="/missing">
<link rel="home ALTERNATE" type="application/atom+xml" href="feed">"""


def test_add_by_the_address_of_a_site(site, server):
    feed = server.serve("/blog/feed", rss())
    source = add(site, server.serve("/blog/", PAGE))
    assert (source.url, source.label, source.card.title, source.listed) == (feed, "Garden Notes", "Roses", False)
    for url in feed, feed.replace("http", "HTTP") + "#top", server.origin + "/blog/":
        with pytest.raises(DuplicateSource, match="Garden Notes"):
            add(site, url)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [("", 404, "404"), ("<html>Hello</html>", 200, "links to no feed"), (PAGE, 200, "404"), ("%PDF-1", 200, "PDF")],
)
def test_a_wrong_address_is_refused(site, server, body, status, cause):
    with pytest.raises(FeedhubError, match=cause):
        add(site, server.serve("/", body, status))
    assert not manage.all_sources(site)


def test_a_server_in_trouble_is_added_and_its_feed_found_later(site, server):
    assert "503" in add(site, server.serve("/", status=503)).error
    server.serve("/", PAGE)
    feed = server.serve("/feed", rss())
    assert (refreshed(site), only(site).url) == (["updated"], feed)


def test_a_new_installation_refuses_private_addresses(data_dir, server):
    with pytest.raises(RefusedAddress):
        add(Site(Settings(str(data_dir))), server.serve("/", rss()))
    assert not server.requests


def test_import_fetches_nothing_and_reports_each_row(site, server):
    data = f"""<opml><body><outline text="Folder">
        <outline text="One" xmlUrl="{server.origin}/1"/><outline text="Again" xmlurl=" {server.origin}/1#x "/>
        </outline><outline text="{server.origin}/2" xmlUrl="{server.origin}/2"/>
        <outline text="Local" xmlUrl="file:///feed.xml"/><outline text="A note"/></body></opml>"""
    result = lists.import_list(site, data.encode(), listed=True)
    assert [row.name for row in result.added] == ["One", server.origin.removeprefix("http://")]
    assert [row.name for row in result.duplicates + result.rejected] == ["Again", "Local", "A note"]
    assert "Only http" in result.rejected[0].reason
    assert all(source.listed for source in manage.all_sources(site))
    assert not lists.import_list(site, data.encode()).added
    assert not server.requests


def test_the_eight_sites(site):
    lists.import_list(site, lists.TECH_SITES.read_bytes())
    eight = manage.all_sources(site)
    assert len({source.colour for source in eight}) == 8
    assert all(source.listed and not source.permission for source in eight)
    assert (eight[1].name, eight[1].adapter) == ("WIRED", ("media:thumbnail",))


def test_the_export_is_complete_but_permissions_return_only_on_request(site, tmp_path):
    lists.import_list(site, opml("https://u:p@example.com/secret?a=1", "https://example.com/2"))
    changes = SourceChanges(
        name="גן <&>", colour="ABC", adapter="summary enclosure", interval_minutes="6h", paused=True
    )
    manage.edit(site, 1, changes)
    manage.edit(site, 2, SourceChanges(listed=True, user_agent="Garden/1.0"))
    manage.set_permission(site, 1, NewPermission(granted_by="Garden Desk", evidence="A letter"))
    manage.move(site, 2, 1)
    careful, own = Site(Settings(str(tmp_path / "careful"))), Site(Settings(str(tmp_path / "own")))
    assert lists.import_list(careful, lists.export_list(site)).permissions_ignored == 1
    assert not any(source.permission for source in manage.all_sources(careful))
    lists.import_list(own, lists.export_list(site), permissions=True)
    before, after = (
        [report(one).model_dump(exclude={"id", "next_check"}) for one in manage.all_sources(each)]
        for each in (site, own)
    )
    assert before == after


def test_an_address_with_brackets_survives_export_and_import(site, server, tmp_path):
    url = add(site, server.serve("/", rss()) + "?tag[]=a|b").url
    export, copy = lists.export_list(site), Site(Settings(str(tmp_path / "copy")))
    assert feedhub.validate(export).valid
    assert [row.url for row in lists.import_list(copy, export).added] == [url]
    for again in export, opml(url), opml(f"{server.origin}/?tag%5B%5D=a%7Cb"):
        assert lists.import_list(site, again).summary == "0 added, 1 duplicate, 0 rejected."


PERMISSION = NewPermission(granted_by="Garden Desk", evidence="A letter")


@pytest.mark.parametrize(("link", "stays"), [("http://www.example.com", True), ("https://example.com/bench", False)])
def test_on_the_same_host_the_feeds_site_decides_about_the_permission(site, server, link, stays):
    manage.set_permission(site, add(site, server.serve("/a", rss()), name="Old").id, PERMISSION)
    manage.edit(site, 1, SourceChanges(url=server.serve("/b", rss(title="Bench Notes", link=link))))
    refreshed(site)
    assert (bool(only(site).permission), only(site).label) == (stays, "Old" if stays else "Bench Notes")


def test_a_source_that_was_never_read_takes_no_permission_to_another_address(site, server):
    manage.set_permission(site, add(site, server.serve("/a", status=503)).id, PERMISSION)
    assert manage.edit(site, 1, SourceChanges(url=server.serve("/b", rss()))).permission is None


def test_a_permission_that_is_given_for_the_new_address_stays(site, server):
    add(site, server.serve("/a", rss()))
    manage.edit(site, 1, SourceChanges(url=server.serve("/b", rss(link="https://example.org/"))))
    manage.set_permission(site, 1, PERMISSION)
    refreshed(site)
    assert only(site).permission


@pytest.mark.parametrize(("typed", "label"), [({}, "Bench Notes"), ({"name": "New"}, "New")])
def test_nothing_of_the_old_publisher_goes_to_another_host(site, server, other_server, typed, label):
    manage.set_permission(site, add(site, server.serve("/", rss()), name="Old").id, PERMISSION)
    moved = manage.edit(site, 1, SourceChanges(url=other_server.serve("/", rss(title="Bench Notes")), **typed))
    assert (moved.permission, moved.card, moved.site_url) == (None, None, None)
    refreshed(site)
    assert only(site).label == label


def test_a_source_follows_its_feeds_title_unless_the_owner_names_it(site, server, tmp_path):
    lists.import_list(site, opml(server.serve("/", rss())))
    before_reading = lists.export_list(site)
    refreshed(site)
    assert manage.edit(site, 1, SourceChanges(name="Mine")).label == "Mine"
    assert manage.edit(site, 1, SourceChanges(name="")).label == "Garden Notes"
    released = before_reading.replace(b'feedhub:followsTitle="true"', b"")
    server.serve("/", rss(title="Bench Notes"))
    for number, export in enumerate([before_reading, released, lists.export_list(site)]):
        copy = Site(Settings(str(tmp_path / str(number)), fetch_allow="127.0.0.1"))
        lists.import_list(copy, export)
        refreshed(copy)
        assert only(copy).label == "Bench Notes"


def test_a_site_whose_feed_is_in_trouble_is_added(site, server):
    server.serve("/feed", status=503)
    assert (
        "503" in add(site, server.serve("/", '<html><link rel=alternate type="application/rss+xml" href=feed>')).error
    )


def test_a_source_can_have_its_own_user_agent(site, server):
    add(site, server.serve("/", rss()), user_agent=" Garden/1.0\r\n")
    manage.edit(site, 1, SourceChanges(user_agent=""))
    refreshed(site, force=False)
    assert [request.headers["User-Agent"][:8] for request in server.requests] == ["Garden/1", "feedhub/"]
    with pytest.raises(ValueError, match="Latin"):
        SourceChanges(user_agent="גן")
