"""A rules page tells of the game that is being played, and can be read."""

import io

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.farm import PHONE
from tests.browser.inspection import settle
from tests.browser.test_setup import open_settings
from tests.browser.test_shell import COOKIES, MOO, PAIR, YARD, click, device

TABLES = [
    (YARD, {"slats": 3, "up_to": True}, ["3 hops away", "that far or less"], ["10 hops", "exactly that far"]),
    (
        YARD,
        {"scatter": 0, "bare_yard": True},
        ["where you aim", "starts empty"],
        ["stray", "starts with one"],
    ),
    (
        COOKIES,
        {"simple": True, "cowbell": 0.5},
        ["Five cookies win", "one find in 2"],
        ["Swap or keep", "all 17"],
    ),
    (COOKIES, {"cowbell": 0}, ["all 17"], ["The cowbell", "Swap or keep", "its swap"]),
    (MOO, {"target": 3, "host_taps": True}, ["3 cards win", "the cow does that"], ["Five cards win"]),
]


def test_the_rules_follow_the_options_of_the_table(farm):
    page = device(farm, PHONE)
    leaflet = page.get_by_test_id("leaflet")
    for game, options, said, unsaid in TABLES:
        farm.sit(page, game, PAIR, options=options)
        click(page, "pause", "rules")
        text = leaflet.inner_text()
        assert [words for words in said + unsaid if words in text] == said


def test_the_rules_at_set_up_show_the_chosen_fence(farm):
    page = device(farm, PHONE)
    page.goto(f"/new/{YARD}")
    open_settings(page)
    click(page, "slats-6", "done", "rules")
    step = page.get_by_role("listitem").filter(has_text="6 hops away")
    expect(step.get_by_test_id("slat")).to_have_count(1 + 6)


def test_no_highlight_hides_any_part_of_a_letter(farm):
    page = device(farm, PHONE, locale="pl")
    page.goto(f"/new/{YARD}")
    click(page, "rules")
    step = page.get_by_test_id("leaflet").locator("li p").nth(1)

    def ink():
        settle(page)
        return Image.open(io.BytesIO(step.screenshot())).convert("L")

    step.evaluate("it => { it.style.fontSize = '28px' }")
    marked = ink()
    step.locator("mark").evaluate_all("all => all.forEach(it => { it.style.background = 'none' })")
    plain = ink()
    assert marked != plain
    assert ImageChops.subtract(marked, plain).getextrema()[1] < 40
