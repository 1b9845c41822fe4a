import re
from urllib.request import ProxyHandler, Request, build_opener

from feedhub.site import Site
from feedhub.sources import lists
from tests.support.loopback import wait_until
from tests.support.processes import running, serving
from tests.support.sources import opml, rss


def get(url, **headers):
    with build_opener(ProxyHandler({})).open(Request(url, headers=headers)) as response:
        return response.read().decode()


def test_a_lasting_site_shows_its_token_once_and_refreshes_in_the_background(server, monkeypatch):
    monkeypatch.setenv("FEEDHUB_FETCH_ALLOW", "127.0.0.1")
    with serving() as (_, address, printed):
        token = re.search(r"Admin token: (\S+)", printed)[1]
        lists.import_list(Site(), opml(server.serve("/", rss())))
        wait_until(lambda: "Roses" in get(address))
    assert f"+{address}/sources" in server.requests[0].headers["User-Agent"]
    with serving() as (_, address, printed):
        assert "Roses" in get(f"{address}/api/sources", Authorization=f"Bearer {token}")
        assert not printed


def test_the_demo_shows_three_posts_and_eight_cards_and_leaves_nothing(data_dir, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setenv("FEEDHUB_DATABASE_URL", f"sqlite:///{tmp_path}/real")
    with serving("--demo") as (process, address, _):
        page = get(address)
        images = re.findall('<img src="(http://127.0.0.1:[^"]+)"', page)
        assert ("This is a demo" in page, page.count("<article"), len(images)) == (True, 3 + 8, 6)
        assert all(get(image).startswith("<svg") for image in images)
    assert (process.returncode, list(tmp_path.iterdir())) == (0, [])


def test_the_demo_fetches_from_the_networks_that_its_settings_allow(server, monkeypatch):
    monkeypatch.setenv("FEEDHUB_PUBLIC_FETCH_ALLOW", "127.0.0.1")
    with serving("--demo") as (_, address, _):
        assert "Roses" in get(f"{address}/preview?url={server.serve('/', rss())}")


def test_a_port_in_use_is_explained(server):
    with running("serve", "--port", str(server.server_address[1])) as process:
        assert "Cannot listen" in process.communicate()[0]
