import shutil

import pytest

from tests.support.fragments import channel, errors
from tests.support.processes import serving


@pytest.mark.system
def test_upload_a_large_broken_feed_and_download_it_repaired(tmp_path):
    from playwright.sync_api import expect, sync_playwright

    broken = tmp_path / "garden.xml"
    items = (
        f"<item><title>Beans & peas {n}</title><description>{'Sow. ' * 800}</description></item>" for n in range(1000)
    )
    broken.write_text(channel("\n".join(items)), "utf-8")
    with serving() as (_, address, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(java_script_enabled=False)
        page.goto(f"{address}/validate")
        page.get_by_label("or upload one").set_input_files(broken)
        page.get_by_role("button", name="Validate").click()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Not valid RSS 2.0: 1,000 errors")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download the fixed feed").click()
        repaired = download.value.path().read_bytes()
    assert errors(repaired) == []
    assert repaired.count(b"Beans &amp; peas") == 1000
