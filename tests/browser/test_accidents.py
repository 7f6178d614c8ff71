"""What children do by accident at one screen, and choices that must not be forgotten."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.farm import PHONE, Farm, centre, hold
from tests.browser.test_setup import open_settings, table
from tests.browser.test_shell import COOKIES, MOO, PAIR, YARD, click

SECOND_TAP = """(testid) => {
  // Run in the page, as a second tap that is sent from the test could come late.
  const seen = new MutationObserver(() => {
    if (!document.querySelector(`[data-testid=${testid}]`)) return;
    if (document.querySelector("[data-testid=paused], [data-testid=demo]")) return;
    seen.disconnect();
    window.beneath = document.elementFromPoint(...window.spot).dataset.testid ?? "";
  });
  seen.observe(document.body, { subtree: true, childList: true });
  addEventListener("pointerdown", ({ x, y }) => { window.spot = [x, y]; window.beneath = null; }, true);
}"""


@pytest.fixture
def slow_farm(browser, tmp_path):
    with Farm(browser, tmp_path, pace=1) as running:
        yield running


def second_tap_meets(page, control, next_screen):
    page.evaluate(SECOND_TAP, next_screen)
    page.get_by_test_id(control).tap()
    page.wait_for_function("() => window.beneath !== null")
    return page.evaluate("beneath")


def test_the_second_of_two_taps_reaches_nothing_on_the_screen_that_comes_up(farm):
    page = farm.device(PHONE, touch=True, demos=True)
    farm.open(page, "/")
    assert second_tap_meets(page, f"game-{YARD}", "start") == "shield"
    assert second_tap_meets(page, "seat-0", "done") == "shield"
    click(page, "done", "start")
    expect(page.get_by_test_id("board")).to_be_visible()
    assert second_tap_meets(page, "demo-glass", "yard") == "shield"
    click(page, "pause")
    assert second_tap_meets(page, "resume", "yard") == "shield"
    expect(page.get_by_test_id("shield")).to_have_count(0)
    code = page.url.rsplit("/", 1)[1]
    assert farm.stored_moves(code) == []
    page.touchscreen.tap(*centre(page.get_by_test_id("square-3,3")))
    expect(page.get_by_test_id("yard")).not_to_have_attribute("data-prompt", "0")


def test_escape_discards_nothing_and_home_says_when_the_server_is_down(farm):
    farm.expected.append("Failed to load resource")
    page = farm.device(PHONE)
    code, _ = farm.sit(page, COOKIES, PAIR)
    farm.open(page, "/")
    hold(page, "discard")
    click(page, f"keep-{code}")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_test_id(f"resume-{code}")).to_be_visible()

    page.route("**/api/summaries", lambda route: route.abort())
    page.reload()
    expect(page.get_by_test_id("no-answer")).to_contain_text("Your games are saved")
    page.unroute("**/api/summaries")
    expect(page.get_by_test_id(f"resume-{code}")).to_be_visible()
    expect(page.get_by_test_id("no-answer")).to_have_count(0)


def test_the_starter_and_their_help_and_animal_last_through_the_practice_and_the_film(farm):
    page = farm.device(PHONE)
    farm.open(page, f"/new/{YARD}")
    open_settings(page)
    click(page, "steady-1-2", "done", "starter", "starter-1", "done")
    with page.expect_request("**/api/views") as asked:
        click(page, "open-practice")
    sent = asked.value.post_data_json
    assert (sent["seats"][0]["animal"], sent["options"]) == ("frog", {"scatter": 0.18})
    expect(page.get_by_test_id("store-0")).to_have_attribute("aria-label", re.compile("^Frog"))
    click(page, "leave", "open-demo", "skip")
    seats, _, _ = table(farm, page)
    assert [seat["animal"] for seat in seats] == ["frog", "pig"]


def test_ages_pick_the_starter_and_editing_names_loses_no_help_and_no_player(farm):
    page = farm.device(PHONE)
    farm.open(page, f"/new/{MOO}")
    click(page, *["add-child"] * 4)
    for seat, name in enumerate(["Ada", "Zosai", "Mama", "Dan", "Ewa", "Finn"]):
        page.get_by_test_id(f"name-{seat}").fill(name)
    open_settings(page)
    click(page, "age-1-four", "age-2-grown", "done")
    expect(page.get_by_test_id("starts-2")).to_be_visible()

    farm.open(page, f"/new/{COOKIES}")
    page.get_by_test_id("name-1").press("End")
    for key in ("Backspace", "Backspace", "i", "a"):
        page.keyboard.press(key)
    seats, _, _ = table(farm, page)
    assert (seats[0]["name"], seats[0]["help"]["marks"]) == ("Zosia", True)
    farm.open(page, f"/new/{MOO}")
    expect(page.get_by_test_id("name-5")).to_have_value("Finn")


def test_a_pause_holds_a_dunk_still_and_it_is_seen_afterwards(slow_farm):
    page = slow_farm.device(PHONE)
    slow_farm.sit(page, COOKIES, PAIR)
    page.evaluate(
        """() => {
          const board = document.querySelector(".mc");
          window.steps = [];
          new MutationObserver(() => {
            steps.push(board.dataset.step);
            if (steps.length === 1) document.querySelector("[data-testid=pause]").click();
          }).observe(board, { attributeFilter: ["data-step"] });
        }"""
    )
    click(page, "glass-0")
    expect(page.get_by_test_id("paused")).to_be_visible()
    seen = page.evaluate("steps")
    hold(page, "devices")  # lasts longer than any step of a dunk
    click(page, "done")
    assert page.evaluate("steps") == seen and "rest" not in seen
    click(page, "resume")
    page.wait_for_function("() => steps.at(-1) === 'rest'")
    assert {"splash", "boing"} & set(page.evaluate("steps"))


def test_a_pause_in_mid_walk_keeps_the_count_and_a_phone_shows_whole_names(farm):
    page = farm.device(PHONE)
    names = ["Mama", "Marta", "Marek", "Małgorzata"]
    farm.sit(page, YARD, [{"name": name} for name in names], options={"scatter": 0})
    labels = page.locator(".zoff-name")
    expect(labels).to_have_text(names)
    assert labels.evaluate_all("all => all.every((name) => name.scrollWidth <= name.clientWidth)")

    page.get_by_role("button", name=re.compile("3 flowers")).first.click()
    caption = page.get_by_test_id("caption")
    expect(caption).to_have_text("Mama, take 3 steps!")
    page.locator("[data-testid^=square-][aria-disabled=false]").first.click()
    expect(caption).to_have_text("2 steps left")
    page.evaluate(
        """() => {
          const caption = document.querySelector("[data-testid=caption]");
          window.lines = [];
          new MutationObserver(() => lines.push(caption.textContent))
            .observe(caption, { subtree: true, childList: true, characterData: true });
        }"""
    )
    click(page, "pause", "resume")
    page.locator("[data-testid^=square-][aria-disabled=false]").first.click()
    expect(caption).to_have_text("1 step left")
    assert not any("3" in line for line in page.evaluate("lines"))
