import json

from playwright.sync_api import expect

from hayloft.server.key import HouseKey
from tests.browser.farm import PHONE, TABLET
from tests.browser.inspection import Inspector


def test_the_key_opens_the_saved_games(farm):
    farm.server.create("milk-and-cookies", [{"name": "Cleo"}, {"bot": "clever"}])
    doomed, _ = farm.server.create("zoff-im-huehnerhof", [{"name": "<b>Ben</b>"}, {"open": True}])
    kept, _ = farm.server.create("milk-and-cookies", [{"name": "Ada"}, {"name": "Dan"}])
    page = farm.device()
    inspector, by = Inspector(page, sizes=[PHONE, TABLET]), page.get_by_test_id
    page.goto("/")
    by("house").hover()
    page.mouse.down()
    expect(by("locked")).to_be_visible()
    page.mouse.up()
    inspector.look("locked", for_children=False, scrolls=True)

    page.goto(HouseKey(farm.server.folder).link(farm.url, "house"))
    by("tab-games").click()
    expect(by(f"saved-{doomed}")).to_contain_text("<b>Ben</b>")
    assert page.evaluate("[location.hash, isSecureContext]") == ["", False]
    inspector.look("games", for_children=False, scrolls=True)
    by(f"delete-{doomed}").click()
    by("delete-confirm").click()
    expect(by(f"saved-{doomed}")).to_have_count(0)
    by(f"invite-{kept}").click()
    expect(by("qr")).to_be_visible()
    by("done").click()
    by(f"host-{kept}").click()
    by("host-confirm").click()
    expect(by("board")).to_be_visible()
    assert farm.views(page)[0]["you"] == [0, 1]
    assert not inspector.faults, json.dumps(inspector.faults)
