"""From a teacher's spreadsheet to a finished game, a printed set and a child's report."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from tests.browser.autoplay import ADVISER, touches
from tests.browser.test_print import A4, letters, printed

ROWS = ["Zwierzęta – tydzień 3;", "Słowo;Sylaby", "żółw;1", "gęś;", "źrebię;", "żyrafa;ży-ra-fa", "kajaki;"]


def photo():
    file = io.BytesIO()
    Image.new("RGB", (1600, 1200), "teal").save(file, "JPEG")
    return {"name": "gęś.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def test_a_windows_1250_list_becomes_a_game_a_pdf_and_a_report(host):
    page = host.device(locale="pl", reduced_motion="reduce")
    page.add_init_script(ADVISER)
    by = page.get_by_test_id
    host.enter(page, "house/class")
    by("class-text").fill("Małgosia")
    by("class-add").click()
    expect(by("class").get_by_role("listitem")).to_have_count(1)

    by("tab-words").click()
    by("new-list").click()
    saved = "\r\n".join(ROWS).encode("cp1250")
    by("words-file").set_input_files({"name": "lista.csv", "mimeType": "text/csv", "buffer": saved})
    expect(by("list-name")).to_have_value("Zwierzęta – tydzień 3")
    expect(by("word-źrebię")).to_have_attribute("data-split", "źre-bię")
    expect(by("word-kajaki")).to_have_attribute("data-split", "ka-ja-ki")
    for cut in (2, 3):
        by("word-kajaki").get_by_test_id(f"cut-{cut}").click()
    expect(by("word-kajaki")).to_have_attribute("data-split", "kaj-a-ki")
    by("word-gęś").get_by_test_id("picture").click()
    by("photo-file").set_input_files(photo())
    expect(by("word-gęś")).to_have_attribute("data-picture", re.compile("^media:"))
    by("save-and-play").click()

    by("remove-1").click()
    by("seat-0").click()
    page.locator("[data-testid^=pupil-]").click()
    by("done").click()
    by("start").click()
    for spot in touches(page, "moos-code"):
        by(spot["id"]).dispatch_event("click")
    table = next(view["table"] for view in host.views(page) if "table" in view)
    words = {word["text"]: word for word in table["deck"]["words"]}
    assert words["kajaki"]["syllables"] == ["kaj", "a", "ki"]
    assert words["gęś"]["picture"].startswith("media:")
    rounds = sum(bool(re.fullmatch(r"0 hand \d+", move)) for move in host.stored_moves(table["code"]))
    assert rounds

    host.enter(page, "house/words")
    by("print-list").click()
    by("paper-a4").check()
    sheets = printed(page, A4)
    assert all(word in letters("".join(sheet.extract_text() for sheet in sheets)) for word in ("żółw", "gęś"))
    assert any(sheet.images for sheet in sheets)

    host.enter(page, "house/progress")
    page.locator("[data-testid^=child-]").click()
    expect(by("report")).to_contain_text("Małgosia")
    expect(by("figures-searcher")).to_contain_text(f"{rounds} z {rounds}")
