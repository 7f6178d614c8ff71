import json

from playwright.sync_api import expect

from tests.browser.farm import PHONE, TABLET
from tests.browser.inspection import Inspector

COOKIES = {
    "format": 1,
    "game": "milk-and-cookies",
    "players": 2,
    "moves": ["* milk 2", "0 dunk 1", "1 dunk 2", "* cowbell", "1 swap 0", "* milk 0"],
}
MOO = {"format": 1, "game": "moos-code", "players": 3, "moves": ["* card mouse", "0 shoo", "2 hand mouse"]}


def open_file(page, *records):
    text = "\n".join(map(json.dumps, records))
    file = {"name": "games.jsonl", "mimeType": "application/json", "buffer": text.encode()}
    page.get_by_test_id("record-file").set_input_files(file)


def settles(page, step):
    expect(page.get_by_test_id("board")).to_have_attribute("data-settled", str(step))


def test_a_record_file_is_stepped_through_with_its_secrets_shown(farm):
    farm.expected.append("status of 400")
    page = farm.device()
    part, inspector = page.get_by_test_id, Inspector(page, sizes=(PHONE, TABLET))
    page.goto("/replay")
    open_file(page, COOKIES | {"moves": ["* milk 2", "1 dunk 1"]})
    expect(part("problem")).to_contain_text("line 1: move 2: '1 dunk 1' is illegal")
    open_file(page, COOKIES | {"options": {"glasses": 3}, "moves": ["* milk 2"]})
    expect(part("problem")).to_contain_text("the board can draw only glasses=4")

    open_file(page, COOKIES, MOO)
    expect(part("secret-milk")).to_have_accessible_name("The milk is in glass 3")
    page.keyboard.press("ArrowRight")
    settles(page, 1)
    expect(part("moves")).to_have_text("0 dunk 1")
    expect(part("told")).to_have_text("Pig tries glass 2. It is dry.")
    part("replay-play").click()
    settles(page, 3)
    expect(part("moves")).to_have_text("1 swap 0 · * milk 0")
    expect(part("told")).to_have_text("Frog and Pig swap plates. The milk hides.")
    expect(part("secret-milk")).to_have_accessible_name("The milk is in glass 1")
    expect(part("secret-counts").locator("b")).to_have_text(["1", "0", "16"])
    inspector.look("replay", for_children=False)
    page.keyboard.press("ArrowLeft")
    expect(part("secret-counts").locator("b")).to_have_text(["0", "1", "16"])
    part("replay-forward").click()
    part("replay-slider").fill("0")
    settles(page, 0)
    expect(part("count-1")).to_have_text("0")

    part("which").select_option("2")
    expect(part("secrets").get_by_test_id("card")).to_be_visible()
    part("replay-end").click()
    expect(part("moves")).to_have_text("2 hand mouse")
    assert not inspector.faults


def test_the_winners_screen_leads_to_a_replay_and_the_next_game_offers_four_robots(farm):
    page = farm.device()
    seats = [{"bot": "clever", "animal": "cat"}, {"bot": "clever"}]
    options = {"target": 1, "host_taps": True}
    code, token = farm.server.create("moos-code", seats, options=options)
    farm.visit(page, code, token)
    page.get_by_test_id("replay").click()
    moves = farm.record(code, token)["moves"]
    expect(page.get_by_test_id("told")).to_contain_text("The cow")
    expect(page.get_by_test_id("moves")).to_have_count(0)
    page.get_by_test_id("replay-end").click()
    winner = ["Cat", "Pig"][int(moves[-1][0])]
    expect(page.get_by_test_id("told")).to_contain_text(f"{winner} gets the card.")
    expect(page.get_by_test_id("outcome")).to_be_visible()

    page.goto("/new/milk-and-cookies")
    page.get_by_test_id("seat-1").click()
    expect(page.locator(".picker-levels button")).to_have_text(["Random", "Forgetful", "Clever", "Champion"])
    page.get_by_test_id("kind-best").click()
    expect(page.locator(".player-level")).to_have_text("Champion")
