import pytest

from feedhub.settings import Settings
from feedhub.site import Site, access, backups
from feedhub.web.app import create_app
from tests.support.posts import call, publish
from tests.support.sources import TOKEN, add, only, rss


def test_a_backup_carries_a_whole_site_and_destroys_nothing_unasked(either_database, site, client, server, tmp_path):
    old, file = Site(Settings(str(tmp_path / "old"), admin_token=TOKEN, fetch_allow="127.0.0.1")), tmp_path / "backup"
    old_client = create_app(old).test_client()
    add(old, server.serve("/", rss()))
    publish(old_client, categories=["Soil"])
    call(old_client, "DELETE", f"/posts/{publish(old_client)['id']}", 204)
    backups.back_up(old, file)
    assert file.stat().st_mode & 0o077 == 0
    backups.restore(site, file)
    assert (only(site), client.get("/feed.atom").data) == (only(old), old_client.get("/feed.atom").data)
    assert publish(client)["id"] == 3
    with pytest.raises(backups.BackupError, match="--replace"):
        backups.restore(site, file)
    backups.back_up(site, file, overwrite=True)
    assert backups.restore(old, file, replace=True).startswith("2 posts, 1 source")
    file.write_bytes(b"")
    with pytest.raises(backups.BackupError, match="damaged"):
        backups.restore(site, file, replace=True)


def test_a_restore_brings_back_no_sign_in(site, server, tmp_path):
    add(site, server.serve("/", rss()))
    sign_in_id = access.start_sign_in(site)
    backups.back_up(site, tmp_path / "backup")
    access.end_sign_in(site, sign_in_id)
    backups.restore(site, tmp_path / "backup", replace=True)
    assert not access.is_signed_in(site, sign_in_id)
