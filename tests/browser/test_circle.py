"""A class of 22 at the whiteboard."""

from collections import Counter, defaultdict

from playwright.sync_api import expect

from tests.browser.farm import LAPTOP, PHONE, TABLET, pass_gate
from tests.browser.inspection import Inspector

NAMES = "Ada Ben Cleo Dan Ewa Finn Gus Hana Ida Jan Kai Lena Mia Noah Ola Pia Quinn Rosa Sam Tim Uma Vera"
SIZES = [PHONE, TABLET, LAPTOP]
FOR_TEACHER = {"for_children": False, "scrolls": True}
TILE_OR_WINNER = "[data-testid=winner], [data-testid=board]:not([data-acting]) .moo-tile[aria-disabled=false]"
MOVE_ON = """async () => {
  while (!document.querySelector("[data-answered=true]")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
}"""
"""Cuts the cow's answer short. Sent from outside the page, a late key would mark the next child."""


def press_with_clicker(page, testid):
    for _ in range(40):
        if page.evaluate("document.activeElement.dataset.testid") == testid:
            return page.keyboard.press(".")
        page.keyboard.press("PageDown")
    raise AssertionError(f"the clicker never came to {testid}")


def test_a_class_of_22_plays_and_claps_and_each_report_matches(farm):
    page = farm.device(LAPTOP, reduced_motion="reduce")
    by, inspector = page.get_by_test_id, Inspector(page, sizes=SIZES)
    farm.enter(page, "house/class")
    by("class-text").fill(NAMES.replace(" ", "\n"))
    by("class-add").click()
    expect(by("class").get_by_role("listitem")).to_have_count(22)
    badges = by("class").locator("[data-badge]").evaluate_all("all => all.map((it) => it.dataset.badge)")
    assert len(set(badges)) == 22
    ids = dict(farm.rows("SELECT name, id FROM children"))

    by(f"edit-{ids['Ada']}").click()
    inspector.look("pupil", **FOR_TEACHER)
    by("move-to-new-group").click()
    by("pupil-new-group").fill("Owls")
    by("done").click()
    by("group").select_option("Owls")
    by(f"edit-{ids['Ada']}").click()
    by("pupil-group").select_option("")
    by("done").click()
    by("group").select_option("")

    by("to-circle").click()
    by(f"here-{ids['Vera']}").click()
    inspector.look("circle", **FOR_TEACHER)
    by("start-circle").click()
    expect(page.locator(TILE_OR_WINNER).first).to_be_visible()
    inspector.look("teams", for_children=False)
    gone = by("called").get_attribute("data-child")
    by("not-here").click()
    expect(by("called")).not_to_have_attribute("data-child", gone)

    code, searched, goes = page.url.rpartition("/")[2], defaultdict(list), Counter()
    while not by("winner").count():
        child, moves = by("called").get_attribute("data-child"), farm.stored_moves(code)
        card = [move for move in moves if move.startswith("* card")][-1].split()[-1]
        right = goes.total() % 5 != 2
        tile = f"tile-{card if right else '1' if card == '0' else '0'}"
        if goes.total() < 3:
            press_with_clicker(page, tile)
        else:
            by(tile).press("Enter")
        goes[child] += 1
        searched[child] += [right] * (card != "mouse")
        expect(page.locator(f"[data-testid=called][data-child='{child}']")).to_have_count(0)
        expect(page.locator(TILE_OR_WINNER).first).to_be_visible()
    assert set(goes) == set(ids.values()) - {gone, ids["Vera"]}
    expect(by("still-to-go")).to_have_text("Everyone has had a go!")

    farm.enter(page, "house/class/circle")
    by("activity-clap").check()
    by("start-circle").click()
    asking, clapped = page.locator("[data-testid=right][aria-disabled=false]"), {}
    expect(asking).to_be_visible()
    inspector.look("clap", for_children=False)
    by("wrong").click()
    expect(asking).to_have_count(0)
    by("undo").click()
    for turn in range(21):
        expect(asking).to_be_visible()
        clapped[by("called").get_attribute("data-child")] = turn % 3 != 0
        page.keyboard.press(["PageUp", "9"][turn % 2] if turn % 3 == 0 else "PageDown")
        page.evaluate(MOVE_ON)
    assert set(clapped) == set(ids.values()) - {ids["Vera"]}

    for child in ids.values():
        report = farm.ask(page, "GET", f"/api/house/progress/{child}")
        played = {"right": sum(searched[child]), "rounds": len(searched[child])}
        assert report["roles"]["searcher"]["total"] == played
        assert report["marked"]["total"] == {"right": clapped.get(child, 0), "rounds": child in clapped}
        assert report["roles"]["practice"]["total"]["rounds"] == 0
    by("leave").click()
    pass_gate(page)
    by("tab-progress").click()
    by("kind-marked").check()
    expect(by("class-table").locator("tbody tr")).to_have_count(22)
    expect(by(f"row-{ids['Ada']}").locator("td").last).to_have_text("0/1")
    inspector.look("class table", **FOR_TEACHER)
    assert not inspector.faults
