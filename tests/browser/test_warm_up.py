import json
import re

from playwright.sync_api import expect

from tests.browser.farm import PHONE, TABLET

LINEUP = [
    {"animal": "pig", "name": "Zosia", "bot": None},
    {"animal": "cat", "name": "", "bot": "clever"},
    {"animal": "frog", "name": "Mike", "bot": None},
]


def leave_phase(page, phase):
    """Turns the page's stopped clock until the warm-up moves on from `phase`, and gives the next one."""
    for _ in range(40):
        if (now := page.get_by_test_id("warm-up").get_attribute("data-phase")) != phase:
            return now
        page.clock.run_for(700)
    raise AssertionError(f"the warm-up is stuck in {phase}")


def knock(page, times, strike):
    assert leave_phase(page, "cow") == "child"
    for _ in range(times):
        strike()
    expect(page.locator("[data-testid=dots] [data-lit=true]")).to_have_count(times)
    return leave_phase(page, "child")


def test_children_knock_words_and_their_names_by_touch_and_by_key(farm):
    page = farm.device(PHONE, touch=True, locale="pl", reduced_motion="reduce")
    page.add_init_script(f"localStorage['hayloft.lineup'] = {json.dumps(json.dumps(LINEUP))}")
    page.add_init_script("speechSynthesis.getVoices = () => []")
    page.clock.install(time=0)
    page.goto("/new/moos-code")
    page.get_by_test_id("open-practice").tap()
    pot, word = page.get_by_test_id("pot"), page.get_by_test_id("word")
    expect(pot).to_have_attribute("aria-disabled", "false")
    page.clock.pause_at(3600)

    def touch():
        pot.tap(force=True)

    def key():
        pot.press("Space")

    first = word.inner_text()
    assert first.count("·") == 1
    assert knock(page, 3, touch) == "slip"
    expect(page.get_by_test_id("caption")).to_have_text("Prawie! Popatrz na krowę.")  # it has no voice
    assert leave_phase(page, "slip") == "cow"
    touch()  # While the cow has the spoon, this counts for nothing.
    assert knock(page, 2, touch) == "cheer"
    expect(word).to_have_text(first)
    assert leave_phase(page, "cheer") == "cow"
    expect(word).not_to_have_text(first)
    for _ in range(4):
        page.get_by_test_id("next").press("Enter")

    expect(word).to_have_text("Zosia")
    expect(page.locator("[data-testid=dots] i")).to_have_count(0)
    assert knock(page, 1, key) == "slip"
    leave_phase(page, "slip")
    assert knock(page, 2, key) == "cheer"
    leave_phase(page, "cheer")

    expect(word).to_have_text("Mike")
    assert knock(page, 3, key) == "cheer"
    assert leave_phase(page, "cheer") == "over"
    expect(page.get_by_test_id("to-game")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("start")).to_be_visible()


def test_back_from_the_warm_up_is_set_up_and_its_cross_leaves_no_extra_step(farm):
    page = farm.device(PHONE, reduced_motion="reduce")
    by = page.get_by_test_id
    page.goto("/")
    by("game-moos-code").press("Enter")
    for leave in (page.go_back, lambda: by("leave").evaluate("cross => { cross.click(); cross.click(); }")):
        by("open-practice").press("Enter")
        expect(by("pot")).to_be_visible()
        leave()
        expect(by("start")).to_be_visible()
    page.go_back()
    expect(by("game-moos-code")).to_be_visible()


def test_the_cross_of_a_practice_leads_home_on_the_teachers_own_device(farm):
    page = farm.device(PHONE, reduced_motion="reduce")
    by = page.get_by_test_id
    farm.ask(page, "POST", "/api/house/class", {"names": ["Ada"]})
    farm.enter(page, "house/class")
    by("practise-here").click()
    by("thats-me").press("Enter")
    expect(by("pot")).to_be_visible()
    by("leave").press("Enter")
    expect(by("thats-me")).to_be_visible()
    by("leave").press("Enter")
    expect(by("game-moos-code")).to_be_visible()
    page.go_back()
    expect(by("gate")).to_be_visible()


def test_a_pantry_game_is_pictured_and_can_be_won_from_its_cheat_sheet(farm):
    page = farm.device(TABLET, locale="de", reduced_motion="reduce")
    more = {"options": {"host_taps": True, "target": 1}, "settings": {"deck": "pantry", "language": "de"}}
    code, token = farm.sit(page, "moos-code", [{"name": "Ada"}], **more)
    expect(page.get_by_test_id("call-again")).to_have_attribute("aria-disabled", "false")
    page.get_by_test_id("sheet").click()
    words = page.locator("[data-testid^=word-]")
    expect(words).to_have_count(15)
    expect(words.locator("img")).to_have_count(15)
    splits = words.evaluate_all("all => all.map(word => [word.dataset.testid, word.textContent])")
    counts = {testid.removeprefix("word-"): split.count("·") + 1 for testid, split in splits}
    page.get_by_test_id("sheet").click()

    call = farm.views(page)[-1]["view"]["call"]
    tiles = page.locator("[data-testid^=tile-]").evaluate_all(
        "all => all.map(tile => [tile.dataset.testid, tile.ariaLabel])"
    )
    heard = {
        tile: sorted(count for text, count in counts.items() if re.search(rf"\b{text}\b", label))
        for tile, label in tiles
    }
    [right] = [tile for tile in heard if heard[tile] == ([] if call == "mouse" else sorted(call))]
    page.get_by_test_id(right).click()
    expect(page.get_by_test_id("winner")).to_be_visible()
    assert farm.record(code, token)["result"]["winners"] == [0]
