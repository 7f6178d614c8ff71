import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from hayloft.server.key import HouseKey
from hayloft.storage.database import FILE_NAME
from hayloft.words.classic import classic
from tests.browser.farm import PHONE, TABLET
from tests.browser.inspection import Inspector
from tests.browser.test_warm_up import leave_phase

REGISTER = "Lp.\tNazwisko\tImię\n1\tKot\tZofia\n2\tLis\tZofia\n3\tNowak\tJan"
KEEP_ANSWERS = """() => {
  const real = fetch;
  window.answers = [];
  window.fetch = async (...asked) => {
    const answer = await real(...asked);
    answers.push(answer.clone());
    return answer;
  };
}"""
"""Chromium does not always keep the body of an answer that the page has read as a stream."""


def stored(farm, query):
    with closing(sqlite3.connect(farm.server.folder / FILE_NAME)) as database:
        return database.execute(query).fetchall()


def test_a_pasted_class_picks_itself_at_a_table_and_practises(farm):
    teacher, child = farm.device(), farm.device(PHONE, reduced_motion="reduce")
    desk, phone = teacher.get_by_test_id, child.get_by_test_id
    inspectors = [Inspector(teacher, sizes=[PHONE, TABLET]), Inspector(child, sizes=[TABLET, PHONE])]
    farm.server.request("GET", "/")
    teacher.goto(HouseKey(farm.server.folder).link(farm.url, "house/class"))
    desk("class-text").fill(REGISTER)
    expect(desk("class-preview").get_by_role("listitem")).to_have_text(["Zofia K.", "Zofia L.", "Jan"])
    assert stored(farm, "SELECT * FROM children") == []
    desk("class-add").click()
    desk("class").get_by_text("Jan").click()
    desk("pupil-name").fill("Jaś")
    desk("done").click()
    expect(desk("class").get_by_role("listitem")).to_have_text(["Jaś", "Zofia K.", "Zofia L."])
    ids = dict(stored(farm, "SELECT name, id FROM children"))
    desk("class-text").fill(REGISTER)
    expect(desk("class-add")).to_have_text("Add 1 child")
    inspectors[0].look("class", for_children=False, scrolls=True)
    desk("practise-deck").select_option("classic")
    teacher.evaluate(KEEP_ANSWERS)
    desk("practise-there").click()
    expect(desk("qr")).to_be_visible()
    token = teacher.evaluate("answers.findLast(({ url }) => url.endsWith('/practice')).json()")["token"]

    teacher.goto("/new/milk-and-cookies")
    desk("all-remote").click()
    desk("seat-0").click()
    desk(f"pupil-{ids['Jaś']}").click()
    desk("done").click()
    desk("start").click()
    child.goto(f"/t/{desk('code').inner_text()}")
    phone(f"pupil-{ids['Zofia L.']}").click()
    expect(phone(f"pupil-{ids['Jaś']}")).to_have_count(0)
    inspectors[1].look("who are you")
    phone("thats-me").click()
    expect(desk("place-1")).to_have_text("Zofia L.")
    seated = "SELECT value ->> 'child' FROM tables, json_each(sheet, '$.seats')"
    assert stored(farm, seated) == [(ids["Jaś"],), (ids["Zofia L."],)]

    child.clock.install(time=0)
    child.goto(f"/practise/{token}")
    phone(f"pupil-{ids['Zofia K.']}").click()
    phone("thats-me").click()
    stove, splits = phone("warm-up"), {word.text: word.syllables for word in classic("en", []).words}
    expect(stove).to_have_attribute("data-phase", "child")
    inspectors[1].look("practise")
    child.clock.pause_at(3600)

    def knock(times, phase):
        for _ in range(times):
            phone("pot").press("Space")
        child.clock.run_for(1500)
        expect(stove).to_have_attribute("data-phase", phase)

    first = phone("word").inner_text()
    count = len(splits[first])
    expect(phone("dots").locator("i")).to_have_count(0)
    phone("card").press("Space")
    knock(count + 1, "slip")
    expect(phone("word")).to_have_text("·".join(splits[first]))
    assert (leave_phase(child, "slip"), leave_phase(child, "cow")) == ("cow", "child")
    knock(count, "cheer")
    assert leave_phase(child, "cheer") == "child"
    second = phone("word").inner_text()
    knock(len(splits[second]), "cheer")
    assert stored(farm, "SELECT child, word, given - asked, repeats FROM rounds ORDER BY rowid") == [
        (ids["Zofia K."], first, 1, 1),
        (ids["Zofia K."], second, 0, 0),
    ]
    for _ in range(9):
        phone("next").press("Space")
    expect(phone("again")).to_have_accessible_name("More words")
    assert [each.faults for each in inspectors] == [{}, {}]
