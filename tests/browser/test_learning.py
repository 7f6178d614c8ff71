import pytest
from playwright.sync_api import expect

from tests.browser.farm import PHONE, Farm

COOKIES, YARD, MOO = "milk-and-cookies", "zoff-im-huehnerhof", "moos-code"
SEATS = [{"name": "Ada"}, {"name": "Ben"}]

NOTE_CLICKS = """
window.worked = [];
addEventListener("click", ({isTrusted, target}) => isTrusted || worked.push(target.dataset.testid), true);
"""


@pytest.fixture
def slow_farm(browser, tmp_path):
    """Its demonstrations take hours, so none ends by itself."""
    with Farm(browser, tmp_path, pace=1000) as running:
        yield running


def watch(farm, game, script=NOTE_CLICKS):
    """Lets a demonstration run to its end, and returns the controls that it worked."""
    page = farm.device(PHONE)
    page.add_init_script(script)
    page.goto(f"/demo/{game}")
    expect(page.get_by_test_id("start")).to_be_visible()
    return page.evaluate("worked")


@pytest.mark.parametrize(
    ("game", "controls"),
    [
        (COOKIES, "glass-3 glass-1 glass-2 plate-0"),
        (
            YARD,
            " ".join(
                f"square-{place}" for place in ["3,2", "1,2", "2,2", "3,2", "2,1", "2,2", "1,2", "home"]
            ),
        ),
        (MOO, "hand-0 tile-2 hand-1 tile-mouse"),
    ],
    ids=[COOKIES, YARD, MOO],
)
def test_a_demonstration_works_the_boards_own_controls(farm, game, controls):
    assert watch(farm, game) == controls.split()


def test_a_demonstration_passes_quietly_over_controls_that_are_not_there(farm):
    hide = """
    const find = Element.prototype.querySelector;
    Element.prototype.querySelector = function (selector) {
      return selector.includes("glass-") ? null : find.call(this, selector);
    };"""
    assert watch(farm, COOKIES, NOTE_CLICKS + hide) == ["plate-0"]


def test_the_first_game_waits_for_its_demonstration_and_the_second_does_not(slow_farm):
    page = slow_farm.device(PHONE, demos=True)
    slow_farm.sit(page, COOKIES, SEATS, arrange=True)
    page.reload()
    expect(page.get_by_test_id("demo").get_by_test_id("board")).to_be_visible()
    expect(page.get_by_test_id("board")).to_have_count(1)
    assert {view["stage"] for view in slow_farm.views(page)} == {"lobby"}

    page.get_by_test_id("skip").click()
    expect(page.get_by_test_id("demo")).to_have_count(0)
    expect(page.get_by_test_id("glass-0")).to_have_attribute("aria-disabled", "false")

    slow_farm.sit(page, COOKIES, SEATS, arrange=True)
    expect(page.get_by_test_id("demo")).to_have_count(0)
    expect(page.get_by_test_id("glass-0")).to_have_attribute("aria-disabled", "false")


def test_a_key_or_a_tap_ends_a_demonstration_asked_for_at_set_up(slow_farm):
    page = slow_farm.device(PHONE, touch=True)
    page.goto(f"/new/{COOKIES}")
    for end in (lambda: page.keyboard.press("x"), page.get_by_test_id("demo-glass").tap):
        page.get_by_test_id("open-demo").tap()
        expect(page.get_by_test_id("board")).to_be_visible()
        end()
        expect(page.get_by_test_id("start")).to_be_visible()


def test_the_game_starts_even_if_its_demonstration_cannot_be_fetched(farm):
    farm.expected.append("Failed to load resource")
    page = farm.device(PHONE, demos=True)
    page.route("**/api/demonstration", lambda route: route.abort())
    farm.sit(page, COOKIES, SEATS, arrange=True)
    expect(page.get_by_test_id("glass-0")).to_have_attribute("aria-disabled", "false")


def test_practice_gives_a_star_for_three_grains_in_the_yard_and_then_only_for_the_marked_square(farm):
    page = farm.device(PHONE)
    page.goto(f"/new/{YARD}")
    page.get_by_test_id("open-practice").click()
    yard = page.get_by_test_id("practice-yard")
    stars, landings = 0, []
    while stars < 4:
        mark = yard.get_attribute("data-mark")
        assert (mark is not None) == (stars == 3)
        with page.expect_response(lambda answer: "throw" in (answer.request.post_data or "")) as thrown:
            page.get_by_test_id(f"square-{mark or '5,5'}").click()
        at = thrown.value.json()["views"][-1]["events"][-1].get("at")
        landings.append(at)
        stars += at is not None and mark in (None, at)
        expect(yard).to_have_attribute("data-throws", str(len(landings)))
        expect(yard).to_have_attribute("data-stars", str(stars))
    assert len(landings) > 4, "these dice never miss, so the test needs another seed"
    page.get_by_test_id("practice-done").click()
    expect(page.get_by_test_id("start")).to_be_visible()
