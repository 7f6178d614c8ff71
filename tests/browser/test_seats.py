"""Seats that are put right, with a device each."""

from playwright.sync_api import expect

from tests.browser.autoplay import ADVISER, touches
from tests.browser.farm import PHONE, TABLET, hold
from tests.browser.inspection import Inspector
from tests.browser.test_devices import OPEN, STILL, arrive, click, sees
from tests.browser.test_shell import COOKIES


def host_of(farm, seats, **more):
    page = farm.device(TABLET, **STILL)
    page.add_init_script(ADVISER)
    code, token = farm.server.create(COOKIES, seats, **more)
    farm.visit(page, code, token)
    return page, code


def test_the_lobby_is_put_right_and_nobody_becomes_an_onlooker_unawares(farm):
    host, code = host_of(farm, [{"name": "Ada"}, OPEN], arrange=True)
    ben, cleo = arrive(farm, f"/t/{code}"), arrive(farm, f"/t/{code}")
    cleo.get_by_test_id("own-name").fill("Cleo")
    click(ben, "animal-cat")
    sees(cleo, "full")
    expect(host.get_by_test_id("caption")).to_have_text("Someone has no seat.")
    inspector = Inspector(host, sizes=[PHONE, TABLET])
    inspector.look("full lobby")

    click(host, "add-seat")
    expect(cleo.get_by_test_id("own-name")).to_have_value("Cleo")
    click(cleo, "animal-owl", "place-2", "animal-bear")
    expect(host.get_by_test_id("caption")).to_have_text("Everyone is here!")

    hold(host, "arrange")
    click(host, "change-0", "animal-dog")
    expect(host.locator("dialog")).to_have_count(1)
    click(host, "free-1", "done")
    sees(ben, "pick")
    expect(host.get_by_test_id("seatless")).to_have_text("Someone is still choosing.")
    click(host, "begin", "begin-anyway")
    expect(ben.get_by_test_id("watching")).to_contain_text("You have no seat in this game")
    seats = farm.views(ben)[-1]["seats"]
    assert [(seat["name"], seat["animal"]) for seat in seats] == [("Ada", "dog"), ("Cleo", "bear")]
    assert inspector.faults == {}


def test_a_game_says_whom_it_waits_for_and_a_child_who_went_home_finds_the_rematch(farm):
    host, code = host_of(farm, [OPEN, {"name": "Ben"}], options={"simple": True})
    ada = arrive(farm, f"/t/{code}")
    click(ada, "animal-owl")
    sees(ada, "board")
    ada.goto("about:blank")
    expect(host.get_by_test_id("waiting")).to_contain_text("We are waiting: Owl")
    expect(host.get_by_test_id("caption")).to_be_hidden()
    click(host, "devices")
    expect(host.locator(".hold-tip").last).to_have_text("Grown-ups: press and hold")
    expect(host.locator("dialog")).to_have_count(0)
    hold(host, "devices")
    click(host, "robot-0")
    for touch in touches(host, COOKIES):
        host.mouse.click(touch["x"], touch["y"])

    ada.goto(f"/t/{code}")
    click(ada, "home")
    expect(ada.get_by_test_id("unfinished")).to_have_attribute("aria-busy", "false")
    click(host, "again")
    ada.locator("[data-testid^=resume-]").click()
    sees(ada, "board")
    assert ada.url == host.url
    expect(ada.get_by_test_id("watching")).to_have_count(0)
    assert farm.views(ada)[-1]["you"] == [1]


def test_an_erased_childs_seat_goes_to_a_bot_or_to_a_new_device(farm):
    host, code = host_of(farm, [{"name": "Ada"}, {"name": "Ben", "child": "ben"}])
    sees(host, "board")
    farm.ask(host, "DELETE", "/api/house/children/ben")
    click(host, "pause")
    hold(host, "devices")
    expect(host.get_by_role("dialog")).not_to_contain_text("Ben")
    click(host, "robot-1")
    expect(host.get_by_test_id("state-1")).to_have_text("a robot plays")
    click(host, "reopen-1", "done", "resume")
    newcomer = arrive(farm, f"/t/{code}")
    click(newcomer, "animal-frog")
    sees(newcomer, "board")
    newcomer.wait_for_function("() => !document.querySelector('[data-testid=watching]')")
    assert farm.views(newcomer)[-1]["you"] == [1]
