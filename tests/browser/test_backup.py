import json

from playwright.sync_api import expect

from hayloft.server.key import HouseKey
from tests.browser.farm import PHONE, TABLET
from tests.browser.inspection import Inspector


def test_a_downloaded_backup_is_restored_once_confirmed(farm):
    seats = [{"name": "Ada"}, {"name": "Dan"}]
    kept, _ = farm.server.create("milk-and-cookies", seats)
    key, page = HouseKey(farm.server.folder), farm.device()
    inspector, by = Inspector(page, sizes=[PHONE, TABLET]), page.get_by_test_id

    def games():
        listing = farm.server.request("GET", "/api/house/games", headers={"x-hayloft-key": key.read()})
        return [game["code"] for game in listing.json()["games"]]

    page.goto(key.link(farm.url, "house/backup"))
    with page.expect_download() as download:
        by("backup-save").click()
    expect(by("backup-news")).to_have_attribute("data-at", "saved")
    later, _ = farm.server.create("milk-and-cookies", seats)
    by("backup-file").set_input_files(download.value.path())
    expect(by("backup-confirm")).to_be_visible()
    assert games() == [later, kept]
    by("backup-confirm").click()
    expect(by("safety-copies")).to_contain_text("before-restore")
    assert games() == [kept]
    inspector.look("backup", for_children=False, scrolls=True)
    assert not inspector.faults, json.dumps(inspector.faults)
