from playwright.sync_api import expect

from hayloft.server.key import HouseKey
from tests.browser.farm import PHONE, TABLET, pass_gate
from tests.browser.inspection import Inspector

SHEET = "Zwierzęta\r\nsłowo;podział;liczba sylab\r\nżółw;;\r\nkrowa;;\r\nżyrafa;ży-ra-fa;2\r\n"


def open_lists(farm):
    page = farm.device()
    page.goto(HouseKey(farm.server.folder).link(farm.url, "house"))
    return page, page.get_by_test_id


def test_a_spreadsheet_is_previewed_mended_and_played(farm):
    page, by = open_lists(farm)
    by("new-list").click()
    sheet = {"name": "lista.csv", "mimeType": "text/csv", "buffer": SHEET.encode("cp1250")}
    by("words-file").set_input_files(sheet)
    expect(by("preview")).to_be_visible()
    by("list-language").select_option("pl")
    expect(by("word-żółw")).to_have_attribute("data-picture", "turtle")
    expect(by("list-name")).to_have_value("Zwierzęta")
    expect(by("advice")).to_have_text(
        "Ready to play, with 4 tiles. For more tiles, add a word with 3 or 4 syllables."
    )
    by("word-żółw").get_by_test_id("remove-word").click()
    expect(by("advice")).to_have_text("To make a game, add one more word with 1, 3, or 4 syllables.")
    expect(by("save-and-play")).to_be_disabled()
    by("undo-remove").click()
    expect(by("problem-5")).to_contain_text("disagree")

    inspector = Inspector(page, sizes=[PHONE, TABLET])
    inspector.look("preview", for_children=False, scrolls=True)
    assert not inspector.faults

    by("fix-text").fill("ży-ra-fa")
    by("fix").click()
    expect(by("word-żyrafa")).to_have_attribute("data-guessed", "false")
    cow = by("word-krowa")
    expect(cow).to_have_attribute("data-guessed", "true")
    cow.get_by_test_id("cut-3").click()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(cow).to_have_attribute("data-split", "krow-a")
    expect(cow).to_have_attribute("data-guessed", "false")

    by("words-text").fill("kot\nkura\nkrokodyl\nkrowa")
    page.reload()
    by("save-list").click()
    expect(by("news")).to_have_text("3 words added. 1 was there already.")
    expect(cow).to_have_attribute("data-split", "krow-a")
    by("save-and-play").click()
    expect(by("chosen-list")).to_have_text("Zwierzęta")
    by("start").click()
    expect(by("board")).to_be_visible()
    dealt = {word["text"] for word in farm.views(page)[0]["table"]["deck"]["words"]}
    assert {"żółw", "żyrafa"} <= dealt <= {"żółw", "żyrafa", "krowa", "kot", "kura", "krokodyl"}


def test_lists_are_kept_and_shared_and_a_lost_one_does_not_block_the_start(farm):
    page, by = open_lists(farm)
    names = by("list").get_by_role("heading")
    by("new-list").click()
    by("words-text").fill("cat\ndog\nrab-bit\nti-ger\nel-e-phant\nba-na-na")
    by("add-words").click()
    by("save-list").click()

    def choose(action):
        by("more-list").first.click()
        by(action).click()

    by("more-list").click()
    by("rename-list").fill("<b>Zoo</b>")
    by("done").click()
    expect(names).to_have_text(["<b>Zoo</b>"])
    with page.expect_download() as exported:
        choose("export-list")
    choose("delete-list")
    expect(names).to_have_count(0)
    by("undo-delete").click()
    choose("copy-list")
    expect(names).to_have_text(["<b>Zoo</b> (copy)", "<b>Zoo</b>"])
    by("import-list").set_input_files(exported.value.path())
    expect(names).to_have_count(3)
    inspector = Inspector(page, sizes=[PHONE, TABLET])
    inspector.look("lists", for_children=False, scrolls=True)
    assert not inspector.faults

    by("play-list").first.click()
    expect(by("chosen-list")).to_have_text("<b>Zoo</b>")
    page.go_back()
    pass_gate(page)
    choose("delete-list")
    expect(names).to_have_count(2)
    page.go_forward()
    by("start").click()
    expect(by("board")).to_be_visible()
    assert farm.views(page)[0]["table"]["settings"]["deck"] == "classic"
