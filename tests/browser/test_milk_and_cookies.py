import re

from playwright.sync_api import expect

from tests.browser.farm import LAPTOP, PHONE, TABLET, centre

GAME = "milk-and-cookies"
HELPED = {"name": "Ada", "help": {"marks": True}}


def click(page, control):
    page.mouse.click(*centre(control))


def touch(page, control):
    page.touchscreen.tap(*centre(control))


def key(page, control):
    control.press("Enter")


def offered(page):
    return page.locator(".mc [data-hint]")


def play_out(farm, page, table, press):
    """Presses the last control on offer until someone wins. Returns the record, which the plates must match."""
    winner = page.get_by_test_id("winner")
    while True:
        offered(page).or_(winner).first.wait_for()
        if winner.count():
            break
        press(page, offered(page).last)
    record = farm.record(*table)
    for seat, score in enumerate(record["result"]["scores"]):
        expect(page.get_by_test_id(f"count-{seat}")).to_have_text(str(score))
    return record


def test_two_people_click_through_the_full_game(farm):
    page = farm.device(LAPTOP)
    table = farm.sit(page, GAME, [HELPED, {**HELPED, "name": "Ben"}], options={"cowbell": 0.5})
    record = play_out(farm, page, table, click)
    assert sum(record["result"]["scores"]) == 17
    assert {"0 swap 1", "1 keep"} & set(record["moves"])


def test_a_child_touches_through_the_simple_game_against_a_bot(farm):
    page = farm.device(PHONE, touch=True)
    table = farm.sit(page, GAME, [HELPED, {"bot": "clever"}], options={"simple": True, "cowbell": 0.5})
    record = play_out(farm, page, table, touch)
    assert max(record["result"]["scores"]) == 5


def test_the_keyboard_alone_plays_a_game(farm):
    page = farm.device(TABLET)
    table = farm.sit(page, GAME, [HELPED] * 3, options={"simple": True, "cowbell": 1})
    assert max(play_out(farm, page, table, key)["result"]["scores"]) == 5


def test_c6_a_cowbell_covers_the_other_plate_and_the_jar_until_the_swap(farm):
    page = farm.device(TABLET, touch=True)
    farm.sit(page, GAME, [HELPED] * 2, options={"cowbell": 1})
    swap = page.get_by_role("button", name="Swap. Ada: covered plate")
    while True:
        offered(page).first.wait_for()
        if swap.count():
            break
        touch(page, offered(page).first)
    taken = swap.get_attribute("data-testid")
    expect(page.get_by_role("img", name="The jar is covered")).to_be_visible()
    expect(page.get_by_role("button", name="Keep. Ada: 1 cookie")).to_be_visible()

    touch(page, swap)
    expect(page.get_by_test_id(taken)).to_have_attribute("aria-label", "Ada: 1 cookie")
    expect(page.get_by_role("img", name="16 cookies in the jar")).to_be_visible()


def test_c10_dry_glasses_are_marked_only_for_the_seat_with_that_help(farm):
    page = farm.device(TABLET)
    farm.sit(page, GAME, [HELPED, {"name": "Ben"}], options={"cowbell": 0})
    marked = page.get_by_role("button", name=re.compile(", dry$"))
    checked = set()
    while len(checked) < 2:
        offered(page).first.wait_for()
        view = farm.views(page)[-1]["view"]
        expect(marked).to_have_count(len(view["dry"]) if view["seat"] == 0 else 0)
        if view["dry"]:
            checked.add(view["seat"])
        click(page, page.get_by_test_id("glass-0"))
