import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.farm import PHONE, Farm, Fingers, centre
from tests.browser.habits import mash_while, tab_to, turn_screen

GAME = "milk-and-cookies"
HELPED = {"name": "Ada", "help": {"marks": True}}


NEXT_CONTROL = """() => {
  if (document.querySelector("[data-testid=winner]")) return "over";
  const control = [...document.querySelectorAll(".mc [data-hint]")].at(-1);
  if (!control) return null;
  const { x, y, width, height } = control.getBoundingClientRect();
  return JSON.stringify({ id: control.dataset.testid, at: [x + width / 2, y + height / 2] });
}"""


@pytest.fixture
def farm(browser, tmp_path):
    with Farm(browser, tmp_path, pace=0.005) as running:
        yield running


def click(page, control):
    page.mouse.click(*control["at"])


def touch(page, control):
    page.touchscreen.tap(*control["at"])


def offered(page):
    """Waits for a turn, and yields the last control that the board invites a child to touch."""
    while (found := page.wait_for_function(NEXT_CONTROL).json_value()) != "over":
        yield json.loads(found)


def play_out(farm, page, table, press):
    """Plays until someone wins. Returns the record, which the plates must match."""
    for control in offered(page):
        press(page, control)
    record = farm.record(*table)
    for seat, score in enumerate(record["result"]["scores"]):
        expect(page.get_by_test_id(f"count-{seat}")).to_have_text(str(score))
    return record


def test_a_child_touches_through_the_simple_game_against_a_bot(farm):
    page = farm.device(PHONE, touch=True)
    table = farm.sit(page, GAME, [HELPED, {"bot": "clever"}], options={"simple": True, "cowbell": 1})
    record = play_out(farm, page, table, touch)
    assert max(record["result"]["scores"]) == 5


def test_the_keyboard_alone_plays_the_full_game_and_the_focus_follows(farm):
    page = farm.device(PHONE, reduced_motion="reduce")
    table = farm.sit(page, GAME, [HELPED, {"bot": "clever"}], options={"cowbell": 0.4})
    tab_to(page, page.get_by_role("button", name="Glass 1", exact=True))
    choice = page.get_by_role("button", name=re.compile(r"^(Glass \d$|Keep|Swap)"), disabled=False)
    focused = choice.and_(page.locator(":focus"))

    def key(page, control):
        if "glass" in control["id"] and not focused.count():
            tab_to(page, choice.first)
        expect(focused).to_have_count(1)
        page.keyboard.press("Enter")

    record = play_out(farm, page, table, key)
    assert sum(record["result"]["scores"]) == 17
    assert {"0 keep", "0 swap 1"} & set(record["moves"])


def test_dragging_and_tapping_survive_a_resting_finger_mashing_and_a_turned_screen(farm):
    page = farm.device(PHONE, touch=True, reduced_motion="reduce")
    farm.sit(page, GAME, [{"name": "Ada"}] * 2, options={"cowbell": 0})
    turns, fingers = offered(page), Fingers(page)
    next(turns)
    mash_while(page, '[data-step="aim"], [data-step="dip"]')
    fingers.down("palm", 20, 200)
    for target in ("plate-0", "glass-3"):
        fingers.down("thumb", *centre(page.get_by_test_id("cookie")))
        fingers.move("thumb", *centre(page.get_by_test_id(target)))
        fingers.up("thumb")

    def dunked(count):
        while True:
            next(turns)
            events = [event for message in farm.views(page) for event in message["events"]]
            glasses = [event["glass"] for event in events if event["type"] == "dunk"]
            if len(glasses) >= count:
                next(turns)
                return glasses

    dunked(1)
    fingers.down("thumb", *centre(page.get_by_test_id("glass-1")))
    fingers.up("thumb")
    fingers.up("palm")
    dunked(2)
    turn_screen(page)
    page.get_by_test_id("glass-2").tap()
    assert dunked(3) == [3, 1, 2]
    assert page.evaluate("mashed") >= 3


def test_c6_a_cowbell_covers_the_other_plate_and_the_jar_until_the_swap(farm):
    page = farm.device(PHONE, touch=True)
    farm.sit(page, GAME, [HELPED] * 2, options={"cowbell": 1})
    swap = page.get_by_role("button", name="Swap. Ada: covered plate")
    for control in offered(page):
        if swap.count():
            break
        touch(page, control)
    taken = swap.get_attribute("data-testid")
    expect(page.get_by_role("img", name="The jar is covered")).to_be_visible()
    expect(page.get_by_role("button", name="Keep. Ada: 1 cookie")).to_be_visible()

    swap.tap()
    expect(page.get_by_test_id(taken)).to_have_attribute("aria-label", "Ada: 1 cookie")
    expect(page.get_by_role("img", name="16 cookies in the jar")).to_be_visible()


def test_c10_dry_glasses_are_marked_only_for_the_seat_with_that_help(farm):
    page = farm.device(PHONE)
    farm.sit(page, GAME, [HELPED, {"name": "Ben"}], options={"cowbell": 0})
    marked = page.get_by_role("button", name=re.compile(", dry$"))
    checked = set()
    for control in offered(page):
        view = farm.views(page)[-1]["view"]
        expect(marked).to_have_count(len(view["dry"]) if view["seat"] == 0 else 0)
        if view["dry"]:
            checked.add(view["seat"])
        if checked == {0, 1}:
            break
        click(page, control)
    assert checked == {0, 1}
