"""Every screen, in every language: nothing cut off or too small, and WCAG 2.2 AA."""

import json
import re
from pathlib import Path
from pprint import pformat

import pytest
from playwright.sync_api import expect

from tests.browser.farm import LAPTOP, PHONE, TABLET, hold
from tests.browser.inspection import Inspector

COOKIES, YARD, MOO = "milk-and-cookies", "zoff-im-huehnerhof", "moos-code"
NAMELESS = [{"name": ""}]
FOLDERS = sorted(path.parent for path in (Path(__file__).parents[2] / "web" / "src").rglob("en.json"))
PLURALS = {"en": {"one", "other"}, "de": {"one", "other"}, "pl": {"one", "few", "other"}}


@pytest.fixture(params=PLURALS)
def inspector(request, farm):
    """Text is tightest on a phone, so each language gets that; they share the other sizes and axe."""
    other = {"en": [LAPTOP], "pl": [TABLET], "de": [TABLET[::-1], PHONE[::-1]]}[request.param]
    page = farm.device(PHONE, locale=request.param, reduced_motion="reduce")
    return Inspector(page, axe=request.param == "pl", sizes=[*other, PHONE])


def press(page, testid, then):
    page.get_by_test_id(testid).click()
    expect(page.get_by_test_id(then).first).to_be_visible()


def my_move(page):
    expect(page.locator("[data-hint]").first).to_be_visible()


def test_the_screens_before_a_game(farm, inspector):
    page, look = inspector.page, inspector.look
    page.goto("/")
    expect(page.get_by_test_id(f"game-{MOO}")).to_be_visible()
    look("home")
    for game in (COOKIES, YARD, MOO):
        page.goto(f"/new/{game}")
        hold(page, "options")
        expect(page.get_by_test_id("usual")).to_be_attached()
        look(f"{game} options", for_children=False, scrolls=True)
        press(page, "done", "start")
        press(page, "rules", "leaflet")
        look(f"{game} rules", for_children=False, scrolls=True)
        press(page, "done", "start")
    look("set-up")
    for knob in ("seat-0", "starter"):
        press(page, knob, "done")
        look(knob, scrolls=True)
        page.keyboard.press("Escape")
    for game in (YARD, MOO):
        page.goto(f"/practice/{game}")
        expect(page.get_by_test_id("practice").get_by_role("button").first).to_be_visible()
        look(f"{game} practice")
    page.goto("/nowhere")
    expect(page.get_by_test_id("notice-missing")).to_be_visible()
    look("notice")
    assert not inspector.faults, pformat(inspector.faults, width=200)


def test_the_boards_with_every_seat_taken(farm, inspector):
    page, look = inspector.page, inspector.look
    table = farm.sit(page, COOKIES, NAMELESS * 4, options={"cowbell": 1})
    my_move(page)
    look("dunk")
    milk = farm.stored_moves(table[0])[0].split()[-1]
    page.get_by_test_id(f"glass-{milk}").click()
    expect(page.get_by_test_id("plate-1")).to_be_enabled()
    my_move(page)
    look("swap")

    farm.sit(page, YARD, NAMELESS * 4, options={"scatter": 0})
    my_move(page)
    look("throw")
    page.get_by_test_id("square-3,2").click()
    expect(page.get_by_test_id("stay")).to_be_enabled()
    look("walk")
    press(page, "pause", "paused")
    look("paused")

    for screen, seats, options, deck in [
        ("search", 6, {"host_taps": True}, "classic"),
        ("pantry", 2, {"host_taps": True}, "pantry"),
        ("spoon", 3, {}, "classic"),
    ]:
        settings = {"language": page.evaluate("navigator.language"), "deck": deck}
        farm.sit(page, MOO, NAMELESS * seats, options=options, settings=settings)
        my_move(page)
        look(screen)

    table = farm.sit(page, MOO, NAMELESS, options={"host_taps": True, "target": 1})
    my_move(page)
    press(page, f"tile-{farm.stored_moves(table[0])[0].split()[-1]}", "winner")
    expect(page.get_by_test_id("again")).to_be_enabled()
    look("winner")
    assert not inspector.faults, pformat(inspector.faults, width=200)


def blanks(entry):
    return set(re.findall(r"\{(\w+)\}", json.dumps(entry))) - {"count"}


@pytest.mark.parametrize("language", PLURALS)
def test_every_text_exists_with_its_blanks_and_its_plural_forms(language):
    assert FOLDERS
    for folder in FOLDERS:
        english, texts = (
            json.loads((folder / f"{name}.json").read_text("utf-8")) for name in ("en", language)
        )
        assert texts.keys() == english.keys(), folder
        for key, entry in texts.items():
            assert entry and blanks(entry) == blanks(english[key]), (folder, key)
            if isinstance(entry, dict):
                assert entry.keys() >= PLURALS[language], (folder, key)
