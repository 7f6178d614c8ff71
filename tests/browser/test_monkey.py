"""Every screen that a child can reach stands up to a child. HAYLOFT_MONKEY_SEED gives another run."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.autoplay import ADVISER, GAMES
from tests.browser.farm import PHONE, hold
from tests.browser.monkey import Monkey
from tests.browser.test_shell import COOKIES, MOO, PAIR, YARD, click

SEED = int(os.environ.get("HAYLOFT_MONKEY_SEED", "1"))
WAYS_OUT = ("leave", "home")


@pytest.fixture
def monkey(farm):
    """At a phone that has the house key, so that only the gate keeps it out."""
    page = farm.device(PHONE, touch=True, reduced_motion="reduce")
    farm.enter(page)
    expect(page.locator("main.house")).to_be_visible()
    click(page, "home")
    page.add_init_script(ADVISER)
    return Monkey(page, SEED)


def test_no_screen_lets_a_child_into_the_grown_ups_area(farm, monkey):
    page = monkey.page
    finished, token = farm.server.create(COOKIES, [{"bot": "clever"}] * 2, options={"simple": True})
    unfinished, other = farm.server.create(YARD, [*PAIR, {"open": True}], arrange=True)
    practice = farm.ask(page, "POST", "/api/house/practice", {"deck": "classic", "language": "en"})["token"]
    pupils = farm.ask(page, "POST", "/api/house/class", {"names": ["Cleo"]})["changed"]
    homework = {"deck": "pantry", "children": pupils, "site": farm.url}
    (link,) = farm.ask(page, "POST", "/api/house/homework", homework)["links"].values()
    page.add_init_script("window.print = () => {}")
    farm.visit(page, finished, token)
    farm.visit(page, unfinished, other)
    screens = {
        f"/t/{unfinished}": "lobby",
        f"/t/{finished}": "winner",
        f"/replay/{finished}": "replay-play",
        f"/new/{MOO}": "start",
        f"/demo/{COOKIES}": "demo",
        f"/practice/{MOO}": "practice",
        f"/practice/{YARD}": "practice-yard",
        f"/practise/{practice}": "leave",
        "/farm": "new-cat",
        "/farm/ida": "walk",
        f"/#{link.partition('#')[2]}": "pot",
        "/paper/list:ready-farm-en": "print",
        "/": "house",
    }
    for route, testid in screens.items():
        farm.open(page, route)
        expect(page.get_by_test_id(testid)).to_be_visible()
        monkey.play(4, spare=WAYS_OUT)
        monkey.play(2)

    farm.open(page, "/")
    page.get_by_test_id("house").press("Enter", delay=1100)
    expect(page.get_by_test_id("gate")).to_be_visible()
    monkey.play(4, spare=WAYS_OUT)
    page.reload()
    expect(page.get_by_test_id("gate")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_no_game_is_left_stuck(farm, monkey, game):
    page, by = monkey.page, monkey.page.get_by_test_id
    code, _ = farm.sit(page, game, PAIR, options={"host_taps": True} if game == MOO else {})
    monkey.play(8, spare=["pause", *WAYS_OUT])
    if not by("paused").count():
        click(page, "pause")
    hold(page, "devices")
    monkey.play(3, spare=["done", *WAYS_OUT])
    monkey.play(4, spare=WAYS_OUT)

    # From here on, only what a child can do: the big buttons that the screen offers.
    before = len(farm.stored_moves(code))
    way_on = page.locator(
        "dialog [data-testid=done], main:not(:has(dialog)) :is([data-testid=resume],"
        " .waiting [data-testid=sit], .pick-animals button)"
    )
    for _ in range(2000):
        if by("winner").count() or len(farm.stored_moves(code)) > before + 3:
            return
        if way_on.count():
            way_on.first.dispatch_event("click")
        elif touch := page.evaluate("game => nextTouch(game)", game):
            page.touchscreen.tap(touch["x"], touch["y"])
        page.wait_for_timeout(20)
    raise AssertionError(f"stuck after {monkey.log}")
