"""A child alone goes from the home screen along the path, and their farm grows."""

import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from hayloft.classroom.farm import gifts, walks
from hayloft.classroom.farm.path import FIRSTS, Place
from hayloft.classroom.progress import rounds
from hayloft.storage.database import FILE_NAME
from hayloft.words import library
from tests.browser import autoplay
from tests.browser.farm import PHONE, TABLET
from tests.browser.inspection import Inspector

HURRY = """{
  const wait = setTimeout;
  setTimeout = (act, ms, ...more) => wait(act, ms <= 2600 ? ms / 10 : ms, ...more);
}"""
"""The cow's pauses are a tenth as long."""


def place(farm, child, step, things=0):
    """Stores a child of the laptop's as if they had come this far."""
    writes = [walks.save(child, walks.Walk(Place(step=step, reached=step)))]
    writes += [gifts.for_sitting(child, str(number)) for number in range(things)]
    writes.append(rounds.introduce(child, "", "cat", "path", 0))
    with closing(sqlite3.connect(farm.server.folder / FILE_NAME)) as database, database:
        for write in writes:
            database.execute(*write)


def answer(page, language):
    """Knocks or sorts the picture on the card, and waits for the cow to take it."""
    by, stove = page.get_by_test_id, page.locator("[data-testid=warm-up][data-phase=child]")
    expect(stove).to_be_visible()
    card = by("card").element_handle()
    text = by("word").text_content().replace("·", "")
    count = next(len(w.syllables) for w in library.words(language) if text in (w.text, "".join(w.syllables)))
    if by("pot").count():
        by("pot").evaluate("(pot, times) => { while (times--) pot.click(); }", count)
    else:
        by(f"pot-{count}").tap(force=True)
    card.wait_for_element_state("hidden")


def test_a_new_child_knocks_after_the_cow_and_unwraps_a_pig(host):
    page = host.device(PHONE, touch=True, locale="pl", reduced_motion="reduce")
    by = page.get_by_test_id
    page.add_init_script(HURRY)
    host.open(page, "/")
    by("farm").press("Enter")
    by("new-owl").press("Enter")
    expect(page.locator("[data-testid^=thing-]")).to_have_count(1)
    for words in (2, 4):  # she leaves half way, and goes on from there
        expect(by("present")).to_have_count(0)
        by("walk").press("Enter")
        expect(by("pot")).to_be_visible()
        expect(by("next")).to_have_count(0)
        for _ in range(words):
            answer(page, "pl")
        if words == 2:
            by("leave").press("Enter")
    expect(by("walk")).to_have_attribute("data-reached", "1")
    by("present").press("Enter")
    expect(by("caption")).to_have_text("świnka")
    assert host.rows("SELECT count(*) FROM rounds WHERE source = 'path' AND given = asked") == [(6,)]

    host.open(page, "/")
    expect(by("farm").locator("img[src*='pig.']")).to_be_visible()
    by("farm").press("Enter")
    page.locator("[data-testid^=farmer-]").press("Enter")
    expect(by("thing-pig")).to_be_visible()


def test_sorting_and_a_game_each_bring_a_gift_and_every_screen_fits(farm):
    page = farm.device(TABLET, touch=True, locale="de", reduced_motion="reduce")
    by, inspector = page.get_by_test_id, Inspector(page, sizes=[PHONE, PHONE[::-1], TABLET])
    page.add_init_script(f"localStorage['hayloft.children'] = {json.dumps(json.dumps({'cat': 'ida'}))}")
    page.add_init_script(autoplay.ADVISER)
    page.add_init_script(HURRY)
    farm.open(page, "/farm")
    expect(by("new-cat")).to_be_visible()
    inspector.look("who")
    place(farm, "ida", FIRSTS[-1] - 1, things=11)
    by("new-cat").tap()
    expect(page.locator("[data-testid^=thing-]")).to_have_count(12)
    inspector.look("farm")
    by("walk").tap()
    expect(by("pot-4")).to_have_attribute("aria-disabled", "false")
    expect(page.locator("[data-testid=dots] i")).to_have_count(0)
    inspector.look("pots")
    for _ in range(6):
        answer(page, "de")
    expect(by("field")).to_have_attribute("data-scene", "pond")
    by("present").tap()
    expect(by("caption")).to_have_text("Frosch")
    by("scene-back").tap()
    expect(by("thing-cow")).to_be_visible()

    by("walk").tap()
    expect(by("board")).to_be_visible()
    for touch in autoplay.touches(page, "moos-code"):
        page.touchscreen.tap(touch["x"], touch["y"])
    expect(by("gain-0")).to_have_accessible_name("Neu auf dem Hof: Schildkröte")
    expect(by("to-farm")).to_have_attribute("aria-disabled", "false")
    inspector.look("winner")
    by("to-farm").tap()
    expect(by("thing-turtle")).to_be_visible()
    ((sheet,),) = farm.rows("SELECT sheet FROM tables")
    assert len(json.loads(sheet)["options"]["tiles"]) == 4
    assert not inspector.faults
