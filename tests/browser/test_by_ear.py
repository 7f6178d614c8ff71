"""Moo's Code at Listen and Know, where the screen must not do the child's work."""

import io
import re
import sqlite3
from contextlib import closing
from itertools import combinations

from PIL import Image, ImageChops
from playwright.sync_api import expect

from hayloft.storage.database import FILE_NAME
from tests.browser.farm import PHONE, TABLET, Farm
from tests.browser.inspection import settle
from tests.browser.test_moos_code import READY, device, drawn_card, other_than, rows_of_dots, sit, tile
from tests.browser.test_setup import open_settings, table
from tests.browser.test_shell import MOO, click

CALLS = [("0", "tap 1 1 2"), ("15", "tap 4 3 4"), ("mouse", "shoo")]
NO_MICE = {"tiles": [[1, 2, 3], [3, 4, 4]], "cards": [1] * 200}
"""With the tests' dice, none of the five mice comes up."""
ELEMENTS = """board => [...board.querySelectorAll(".moo *")].map((it) => [
  it.tagName,
  it.children.length ? "" : it.textContent,
  ...[...it.attributes].map(({ name, value }) => `${name}=${value}`)
    .filter((attribute) => !attribute.startsWith("data-fidget")).sort(),
])"""
"""All that a screen reader or a script could read, but for the moments at which the animals blink."""


def deal(farm, card, call):
    """Changes the first card of every table. All else stays, such as the words and the tiles' places."""
    farm.server.kill()
    with closing(sqlite3.connect(farm.server.folder / FILE_NAME)) as database, database:
        for number, move in enumerate([f"* card {card}", f"* {call}"]):
            database.execute("UPDATE moves SET move = ? WHERE number = ?", (move, number))
    farm.server.start()


def screen_after_the_call(farm, page, code):
    """The pixels and the elements. The call is played once more first, so that it could leave a trace."""
    farm.open(page, f"/t/{code}")
    again = page.get_by_test_id("call-again")
    expect(again).to_have_attribute(**READY)
    again.evaluate("""it => new Promise((done) => {
      new MutationObserver(() => it.ariaDisabled === "false" && done()).observe(it, {attributes: true});
      it.click();
    })""")
    expect(page.get_by_test_id("caption")).to_have_text("Which tile is it?")
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    settle(page)
    page.evaluate("() => document.styleSheets[0].insertRule('html .hints { display: none }', 0)")
    pixels = page.screenshot(animations="disabled")
    return Image.open(io.BytesIO(pixels)).convert("L"), page.get_by_test_id("board").evaluate(ELEMENTS)


def differences(one, other):
    """Whether the pixels differ by more than the browser's smoothing does, and whether the elements do."""
    return ImageChops.difference(one[0], other[0]).getextrema()[1] > 32, one[1] != other[1]


def test_once_the_race_is_open_only_see_shows_what_the_call_was(farm):
    page = device(farm, PHONE)
    codes = {}
    for level in ("see", "listen", "know"):
        codes[level], _ = sit(farm, page, 1, settings={"level": level})
    screens = {level: [] for level in codes}
    for card, call in CALLS:
        page.goto("about:blank")
        deal(farm, card, call)
        for level, code in codes.items():
            screens[level].append(screen_after_the_call(farm, page, code))
            assert farm.views(page)[-1]["view"]["call"] == ([*map(int, call.split()[1:])] or "mouse")
    found = {level: {differences(*pair) for pair in combinations(seen, 2)} for level, seen in screens.items()}
    assert found == {"see": {(True, True)}, "listen": {(False, False)}, "know": {(False, False)}}


def counts_given(page):
    """Every mark, split word and label on the board that tells a number of syllables."""
    board = page.locator(".moo")
    return re.findall("·|Knocks:", board.inner_html()) + board.locator(".moo-dots > *").all()


def test_at_know_nothing_gives_a_count_before_the_round_ends(farm):
    page = device(farm, TABLET)
    for level in ("listen", "know"):
        settings = {"level": level, "deck": "pantry", "host_calls": True}
        sit(farm, page, 1, settings=settings, cards=[*range(16)] * 12)
        page.get_by_test_id("sheet").click()
        words = page.locator("[data-testid^=word-]")
        words.first.click()
        sheet = words.evaluate_all("all => all.map(it => it.dataset.testid.slice(5))")
        given = [counts_given(page)]
        page.get_by_test_id("sheet").click()
        page.get_by_test_id("peek").hover()
        page.mouse.down()
        card = page.get_by_test_id("card")
        expect(card.locator(".moo-food")).to_have_count(3)
        given += [rows_of_dots(card), counts_given(page)]
        page.mouse.up()
        assert [bool(found) for found in given] == [level == "listen"] * 3

        sit(farm, page, 1, settings={**settings, "host_calls": False})
        expect(page.get_by_test_id("call-again")).to_have_attribute(**READY)
        assert bool(counts_given(page)) == (level == "listen")

        decks = [view["table"]["deck"] for view in farm.views(page) if view.get("table")]
        count = {word["text"]: len(word["syllables"]) for deck in decks for word in deck["words"]}
        rows = [sheet] + [tile(page, each).get_attribute("aria-label").split(", ") for each in range(16)]
        in_order = [row == sorted(row, key=count.get) for row in rows]
        assert (in_order[0], all(in_order[1:])) == (level == "listen",) * 2


def test_the_knocks_can_be_counted_by_eye_with_reduced_motion_and_a_tap_ends_the_lesson(browser, tmp_path):
    with Farm(browser, tmp_path, pace=1) as farm:
        page = device(farm, PHONE, touch=True)
        page.clock.install()
        code, _ = sit(farm, page, 1, settings={"level": "know", "beat_ms": 350}, **NO_MICE)
        assert drawn_card(farm, page, code) == 1
        call = farm.views(page)[-1]["view"]["call"]

        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
        page.get_by_test_id("call-again").dispatch_event("click")
        frames = ""
        for _ in range(56):
            page.clock.run_for(100)
            frames += page.get_by_test_id("call").evaluate(
                "it => it.querySelector('.moo-flash') ? '*' : it.querySelector('.moo-stirring') ? '~' : ' '"
            )
        assert [len(word.split()) for word in re.split("~+", frames)] == call
        page.clock.resume()

        tile(page, 0).tap()
        lesson = page.get_by_test_id("lesson")
        expect(lesson).to_be_visible()
        assert rows_of_dots(lesson) == call
        lesson.tap()
        expect(lesson).to_have_count(0)
        taught, moved_on = farm.views(page)[-2:]
        assert (taught["prompt"], taught["teaching"]) == (moved_on["prompt"], True)
        assert "teaching" not in moved_on


def test_two_misses_running_show_one_call(farm):
    page = device(farm, PHONE, touch=True)
    code, _ = sit(farm, page, 1, settings={"level": "listen"}, **NO_MICE)
    shown = []
    for left, right in ((203, False), (202, False), (201, True), (200, False)):
        answer = drawn_card(farm, page, code)
        shown.append(sorted(rows_of_dots(page.get_by_test_id("call"))))
        tile(page, answer if right else other_than(answer)).tap()
        expect(page.get_by_test_id("stack")).to_have_attribute("aria-label", f"{left} cards left")
    assert shown == [[], [], [3, 4, 4], []]


def test_the_level_is_chosen_by_picture_or_by_age_and_one_seat_can_see_the_call(farm):
    page = device(farm, PHONE)
    chosen = page.locator("[data-testid^=level-][aria-pressed=true]")
    page.goto(f"/new/{MOO}")
    expect(chosen).to_have_text("Listen")
    for age, level in (("four", "See"), ("five", "Listen"), ("grown", "Know")):
        open_settings(page)
        click(page, f"preset-{age}", "done")
        expect(chosen).to_have_text(level)
    click(page, "level-listen")
    open_settings(page)
    click(page, "see-call-1", "done")
    page.reload()
    seats, _, settings = table(farm, page)
    assert (settings["level"], [seat["help"].get("see_call", False) for seat in seats]) == (
        "listen",
        [False, True],
    )
    expect(page.get_by_test_id("call")).to_have_attribute("aria-label", re.compile("Knocks|Shoo"))


def test_each_game_spreads_its_tiles_afresh_and_every_device_agrees(farm):
    def spread(page):
        expect(tile(page, 0)).to_be_visible()
        return page.locator(".moo-tile").evaluate_all(
            """all => all.sort((a, b) => a.offsetTop - b.offsetTop || a.offsetLeft - b.offsetLeft)
                         .map(it => it.dataset.testid)"""
        )

    tablet, phone = device(farm, TABLET), device(farm, PHONE)
    farm.visit(phone, *sit(farm, tablet, 1))
    first = spread(tablet)
    assert spread(phone) == first
    sit(farm, tablet, 1)
    assert spread(tablet) != first
    assert sorted(spread(tablet)) == sorted(first)
