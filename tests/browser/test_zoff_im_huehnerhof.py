import re

import pytest
from playwright.sync_api import expect

from tests.browser.farm import PHONE, TABLET, Farm, Fingers, centre, hold
from tests.browser.habits import has_focus, mash_while, tab_to, turn_screen
from tests.browser.inspection import Inspector

GAME = "zoff-im-huehnerhof"
ADA, BEN = {"name": "Ada"}, {"name": "Ben"}
OVER = '[data-testid="winner"]'


@pytest.fixture
def farm(browser, tmp_path):
    with Farm(browser, tmp_path, pace=0.005) as running:
        yield running


def touch(page, testid):
    page.touchscreen.tap(*centre(page.get_by_test_id(testid)))


def click(page, testid):
    page.mouse.click(*centre(page.get_by_test_id(testid)))


def keys(page, testid):
    """Finds a control by its name, goes there by Tab or the arrows, and presses Enter."""
    place = testid.removeprefix("square-")
    if place in ("stay", "home"):
        name = {"stay": "Stay here", "home": "Into the coop"}[place]
    else:
        row, column = (int(number) + 1 for number in place.split(","))
        name = re.compile(f"^Row {row}, column {column}")
    control = page.get_by_role("button", name=name)
    if control.get_attribute("tabindex") == "0":
        tab_to(page, control)
    else:
        focused = page.get_by_role("group", name="The yard").locator(":focus")
        if not focused.count():
            tab_to(page, page.get_by_role("group", name="The yard").locator('[tabindex="0"]'))
        # The coop has no number, and counts as row 1, column 1.
        at = re.match(r"Row (\d), column (\d)", focused.get_attribute("aria-label"))
        down, across = (row - int(at[1]), column - int(at[2])) if at else (row - 1, column - 1)
        for arrow in ["Down"] * down + ["Right"] * across + ["Left"] * -across + ["Up"] * -down:
            page.keyboard.press(f"Arrow{arrow}")
    assert has_focus(control)
    page.keyboard.press("Enter")


def asked(page, after=None):
    """Waits for a question later than `after`, and returns its prompt, or None once there is a winner."""
    ready = f'[data-testid="yard"][data-ready="true"]:not([data-prompt="{after}"])'
    expect(page.locator(f"{ready}, {OVER}")).to_be_visible()
    return None if page.locator(OVER).count() else page.get_by_test_id("yard").get_attribute("data-prompt")


def lit(page):
    return page.locator('[data-lit="true"]').evaluate_all("all => all.map(each => each.dataset.place)")


def play_to_the_winner(farm, page, press):
    """Aims at a feather with three flowers, and takes the shortest walk home, or else the first one."""
    prompt = None
    while prompt := asked(page, prompt):
        legal = [move.split()[1:] for move in farm.views(page)[-1]["legal"]]
        verb, *places = min(legal, key=lambda words: (words[-1] != "home", words == ["stay"], len(words)))
        for target in {"throw": ["square-3,2"], "stay": ["stay"]}.get(verb, [f"square-{p}" for p in places]):
            expect(page.get_by_test_id(target)).to_have_attribute("aria-disabled", "false")
            press(page, target)

    result = farm.views(page)[-1]["result"]
    expect(page.get_by_test_id(f"result-{result['winners'][0]}")).to_have_attribute("data-won", "true")
    for seat, score in enumerate(result["scores"]):
        expect(page.get_by_test_id(f"store-{seat}")).to_have_attribute("data-grains", str(score))
        expect(page.get_by_test_id(f"hen-{seat}")).to_have_attribute("data-at", "home")
    expect(page.get_by_test_id("fence")).to_have_attribute("data-fox", "true")
    level = result["scores"].count(max(result["scores"])) > 1
    expect(page.get_by_test_id("tiebreak")).to_have_count(int(level))
    return result


def test_keys_alone_play_to_a_winner_who_is_shown_to_have_been_home_sooner(farm):
    page = farm.device(PHONE, reduced_motion="reduce")
    farm.sit(page, GAME, [ADA, BEN], options={"slats": 2, "scatter": 0, "bare_yard": True})
    first, second = play_to_the_winner(farm, page, keys)["scores"]
    assert first == second
    inspector = Inspector(page)
    inspector.look("winner")
    assert not inspector.faults


def test_two_people_play_from_the_home_screen_to_the_winner_by_mouse(farm):
    page = farm.device((800, 600), reduced_motion="reduce")
    page.goto("/")
    page.get_by_test_id(f"game-{GAME}").click()
    hold(page, "options")
    for choice in ("slats-3", "scatter-0"):
        page.get_by_test_id(choice).check()
    page.keyboard.press("Escape")
    page.get_by_test_id("start").click()
    play_to_the_winner(farm, page, click)
    assert farm.views(page)[-1]["view"]["raven"] == 3


def test_a_child_plays_a_bot_to_the_winner_by_touch_while_mashing_and_resting_a_finger(farm):
    page = farm.device(PHONE, touch=True)
    table = farm.sit(page, GAME, [ADA, {"bot": "clever"}], options={"slats": 2, "scatter": [0, 0.6]})
    asked(page)
    mash_while(page, '[data-ready="false"]')
    fingers = Fingers(page)
    fingers.down("palm", 20, 200)

    def tap(page, testid):
        fingers.down("finger", *centre(page.get_by_test_id(testid)))
        fingers.up("finger")

    play_to_the_winner(farm, page, tap)
    moves = farm.record(*table)["moves"]
    assert any(move.startswith("0 walk") for move in moves)
    assert {move for move in moves if move.startswith("0 throw")} == {"0 throw 3,2"}
    assert page.evaluate("mashed") > 0


def test_a_miss_gives_the_grain_back(farm):
    page = farm.device(PHONE, reduced_motion="reduce")
    farm.sit(page, GAME, [ADA, BEN], options={"scatter": 3})
    prompt, told = asked(page), []
    while "miss" not in told:
        before = farm.views(page)[-1]["view"]
        click(page, "stay" if before["phase"] == "walk" else "square-5,5")
        prompt = asked(page, prompt)
        told = [event["type"] for event in farm.views(page)[-1]["events"]]
    store = page.get_by_test_id(f"store-{before['turn']}")
    expect(store).to_have_attribute("data-grains", str(before["stores"][before["turn"]]))
    expect(store).to_have_attribute("data-active", "true")
    expect(page.get_by_test_id("sight")).to_have_count(0)


def test_the_ladle_throws_at_the_sight_and_a_step_can_be_taken_back(farm):
    page = farm.device(TABLET, touch=True, reduced_motion="reduce")
    farm.sit(page, GAME, [ADA, BEN], options={"scatter": 0})
    prompt, fingers, hen = asked(page), Fingers(page), page.get_by_test_id("hen-0")
    square = page.get_by_test_id("square-3,2").bounding_box()["width"]
    assert square >= 76

    touch(page, "ladle")
    expect(page.get_by_test_id("caption")).to_contain_text("Pull the ladle back")
    x, y = centre(page.get_by_test_id("ladle"))
    fingers.down("thumb", x, y)
    fingers.move("thumb", x + 0.68 * square, y - 0.13 * square)
    expect(page.get_by_test_id("sight")).to_have_attribute("data-at", "3,2")
    fingers.up("thumb")
    prompt = asked(page, prompt)
    assert farm.views(page)[-1]["view"]["landed"] == "3,2"
    assert lit(page) == ["0,3", "1,0", "1,1", "1,2"]

    for target, place in [("square-1,0", "1,0"), ("back", "roof"), ("square-1,2", "1,2")]:
        touch(page, target)
        expect(hen).to_have_attribute("data-at", place)
    touch(page, "square-5,5")
    assert lit(page) == ["1,1", "1,3", "2,2"]
    turn_screen(page)
    expect(page.get_by_role("img", name="2 steps left")).to_be_visible()
    for place in ("2,2", "3,2"):
        page.get_by_test_id(f"square-{place}").tap()
        expect(hen).to_have_attribute("data-at", place)
    asked(page, prompt)
    expect(page.get_by_test_id("store-0")).to_have_attribute("data-grains", "11")
    expect(page.get_by_test_id("store-1")).to_have_attribute("data-active", "true")
    expect(page.get_by_test_id("fence")).to_have_attribute("data-raven", "1")


def test_the_focus_follows_a_walk_that_may_stop_early(farm):
    page = farm.device(PHONE, reduced_motion="reduce")
    farm.sit(page, GAME, [ADA, BEN], options={"scatter": 0, "up_to": True})
    prompt = asked(page)
    assert page.get_by_test_id("square-3,2").bounding_box()["width"] >= 44

    keys(page, "square-3,2")
    prompt = asked(page, prompt)
    expect(page.get_by_role("button", name="Row 1, column 4")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.get_by_test_id("caption")).to_have_text("2 steps left")
    expect(page.get_by_role("button", name="Row 1, column 5")).to_be_focused()
    for control in ("stay", "square-3,2", "stay"):
        keys(page, control)
        prompt = asked(page, prompt)
    expect(page.get_by_role("img", name="Ada: 9 grains. chicken: Row 1, column 4")).to_be_visible()
    expect(page.get_by_role("img", name="Ben: 9 grains. chicken: on the roof")).to_be_visible()
    expect(page.get_by_role("img", name="The fox comes in 8 raven hops")).to_be_visible()
