"""Themes, ready lists, and what the editor says about pictures."""

from playwright.sync_api import expect

from tests.browser.farm import PHONE, TABLET
from tests.browser.inspection import Inspector
from tests.browser.test_print import A4, letters, printed


def test_a_themed_game_is_three_taps_away_and_its_printed_game_three_more(host):
    page = host.device(TABLET, locale="de")
    page.add_init_script("window.print = () => { window.printed = true; }")
    by = page.get_by_test_id
    host.open(page, "/")
    for target in ("game-moos-code", "theme-zoo", "start"):
        by(target).click()
    expect(by("board")).to_be_visible()
    deck = host.views(page)[0]["table"]["deck"]
    assert deck["language"] == "de" and len(deck["tiles"]) >= 10
    assert all(word["picture"] for word in deck["words"])

    by("pause").click()
    by("paper").hover()
    page.mouse.down()
    expect(by("print")).to_be_visible()
    page.mouse.up()
    by("print").click()
    assert page.evaluate("window.printed")
    assert "Zoo" in letters(printed(page, A4)[0].extract_text())
    by("back").click()
    expect(by("resume")).to_be_visible()


def test_a_ready_list_is_practised_browsed_copied_and_changed(farm):
    page = farm.device(reduced_motion="reduce")
    by, inspector = page.get_by_test_id, Inspector(page, sizes=[PHONE, TABLET])
    farm.enter(page, "house/words")
    by("ready-sea").get_by_test_id("practise-ready").click()
    expect(by("pot")).to_be_visible()

    farm.enter(page, "house/words")
    by("ready-farm").get_by_test_id("see-ready").click()
    by("thing-cow").click()
    by("library-theme").select_option("zoo")
    by("library-count-3").check()
    expect(by("things").locator("small").first).to_have_text("el·e·phant")
    expect(by("thing-lion")).to_have_count(0)
    by("thing-elephant").click()
    inspector.look("library", for_children=False, scrolls=True)
    by("copy-words").click()
    expect(by("advice")).to_contain_text("Ready to play, with 4 tiles.")

    by("words-text").fill("because\ncattle")
    by("add-words").click()
    expect(by("no-picture")).to_contain_text("No picture for because. Games leave out")
    expect(by("same-picture")).to_contain_text("cattle / cow")
    by("word-cattle").get_by_test_id("respell").click()
    by("spelling").fill("Cow")
    by("save-spelling").click()
    expect(by("spelling-fault")).to_contain_text("already")
    by("spelling").fill("calf")
    by("save-spelling").click()
    expect(by("word-calf")).to_have_attribute("data-picture", "cow")
    inspector.look("editor", for_children=False, scrolls=True)
    by("word-elephant").get_by_test_id("respell").click()
    expect(by("spelling")).to_have_value("el-e-phant")
    by("done").click()
    by("word-elephant").get_by_test_id("remove-word").click()
    expect(by("advice")).to_contain_text("children must read")
    by("can-read").check()
    expect(by("no-picture")).to_contain_text("Games show these as written words.")
    by("save-list").click()
    saved = by("list").get_attribute("data-id")
    assert "pictures_only" not in farm.ask(page, "GET", f"/api/house/lists/{saved}")
    assert not inspector.faults
