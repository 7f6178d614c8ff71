"""Homework goes from the laptop to a tablet on paper, and comes back as a code."""

from pathlib import Path

import pypdfium2
from playwright.sync_api import expect

from tests.browser.farm import PHONE, TABLET, pass_gate
from tests.browser.inspection import Inspector
from tests.browser.test_path import HURRY
from tests.browser.test_print import A4, letters, printed
from tests.browser.test_site import ready_for_offline
from tests.classroom.test_lists import picture, word_list

JSQR = Path(__file__).parents[2] / "web" / "node_modules" / "jsqr" / "dist" / "jsQR.js"
SPLITS = ("ser", "ża-ba", "ma-li-na", "kro-wa")
COUNTS = {split.replace("-", ""): split.count("-") + 1 for split in SPLITS}
CAMERA = """async (hex) => {
  const picture = await createImageBitmap(new Blob([Uint8Array.fromHex(hex)]));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [picture.width, picture.height];
  setInterval(() => canvas.getContext("2d").drawImage(picture, 0, 0), 100);
  navigator.mediaDevices = { getUserMedia: async () => canvas.captureStream() };
}"""
"""A camera that looks at this picture."""
FOR_TEACHER = {"for_children": False, "scrolls": True}


def scan_first_slip(browser, pdf):
    """Reads the code from the top quarter of the first sheet, at a poor printer's 150 dots an inch."""
    sheet = pypdfium2.PdfDocument(pdf)[0].render(scale=150 / 72).to_pil().convert("RGBA")
    slip = sheet.crop((0, 0, sheet.width // 2, sheet.height * 3 // 10))
    with browser.new_page() as reader:
        reader.add_script_tag(path=JSQR)
        read = "([hex, ...size]) => jsQR(new Uint8ClampedArray(Uint8Array.fromHex(hex)), ...size)?.data"
        return reader.evaluate(read, [slip.tobytes().hex(), *slip.size])


def knock(page, wrong=()):
    """Answers the word on the card. One that is `wrong` is put right at the second try."""
    by, ready = page.get_by_test_id, page.locator("[data-testid=warm-up][data-phase=child]")
    expect(ready).to_be_visible()
    card, text = by("card").element_handle(), by("word").text_content()
    for knocks in [COUNTS[text] + 1] * (text in wrong) + [COUNTS[text]]:
        expect(page.locator("[data-phase=child] .warm-hand")).to_be_attached()
        by("pot").evaluate("(pot, times) => { while (times--) pot.click(); }", knocks)
    card.wait_for_element_state("hidden")


def test_homework_is_set_on_the_laptop_done_offline_and_found_in_the_report_and_the_goal(browser, farm, site):
    teacher = farm.device()
    by, inspector = teacher.get_by_test_id, Inspector(teacher, sizes=[PHONE, TABLET])
    ada, ben = farm.ask(teacher, "POST", "/api/house/class", {"names": ["Ada", "Ben"]})["changed"]
    deck = farm.ask(teacher, "POST", "/api/house/lists", word_list(*SPLITS))["id"]
    farm.enter(teacher, f"house/progress/{ada}")
    by("add-goal").click()
    for field, value in [("of", "3"), ("right", "2"), ("sittings", "1")]:
        by(f"goal-{field}").select_option(value)
    inspector.look("goal", **FOR_TEACHER)
    by("save-goal").click()
    expect(by("goal")).to_contain_text("(2 or 3 syllables): 2 of 3 right in 1 sitting.")

    by("tab-class").click()
    by("to-homework").click()
    by("homework-deck").select_option(f"list:{deck}")
    by("homework-site").fill(site.url)
    inspector.look("set", **FOR_TEACHER)
    by("set-homework").click()
    by("print-slips").click()
    by("paper-a4").check()
    by(f"parents-{ben}").select_option("de")
    (sheet,) = printed(teacher, A4)
    assert all(line in letters(sheet.extract_text()) for line in ("AdaSylabywdomu", "BenSilbenzuHause"))
    link = scan_first_slip(browser, teacher.pdf(prefer_css_page_size=True))
    assert link == farm.ask(teacher, "GET", "/api/house/homework")[0]["slips"][0]["link"]

    child = ready_for_offline(site, size=PHONE, touch=True)
    child.add_init_script(HURRY)
    site.server.stop()
    child.context.set_offline(True)
    child.goto("about:blank")
    child.goto(link)
    knock(child, wrong=["malina"])
    child.get_by_test_id("leave").press("Enter")
    child.get_by_test_id("homework").press("Enter")
    for _ in SPLITS[1:]:
        knock(child, wrong=["malina"])
    child.get_by_test_id("again").press("Enter")
    knock(child)
    child.reload()  # a sitting that is half done does not hide the finished one
    result = child.get_by_test_id("result").input_value()
    photo = {"name": "screen.png", "mimeType": "image/png", "buffer": child.screenshot()}
    at_home = Inspector(child, sizes=[PHONE, TABLET])
    at_home.look("hand back", **FOR_TEACHER)

    farm.expected.append("status of 400")
    teacher.evaluate(CAMERA, photo["buffer"].hex())
    by("back").click()
    by("result-photo").set_input_files(photo)
    expect(by("hand-in-news")).to_contain_text("Ada: 1 sitting added, 3 of 4 right.")
    by("scan").click()
    expect(by("hand-in-news")).to_contain_text("Ada: this result is in the report already.")
    by("scan").click()
    by("result-text").fill(f"{result}\n{result[:-4]}")
    by("hand-in").click()
    expect(by("hand-in-news").locator("p")).to_contain_text(["cut short", "already", "already", "added"])
    expect(by("handed-back")).to_have_text("1 of 2 handed back")
    inspector.look("hand in", **FOR_TEACHER)
    by("tab-progress").click()
    by(f"child-{ada}").click()
    expect(by("at-home")).to_contain_text("Know: 3 of 4")
    expect(by("goal").get_by_test_id("sitting")).to_contain_text(["2 of 3"])
    expect(by("goal")).to_contain_text("at home")
    expect(by("goal")).to_have_attribute("data-reached", "true")
    expect(by("goal").get_by_test_id("missed")).to_have_text("malina (1 of 1 wrong)")
    inspector.look("report", **FOR_TEACHER)
    assert not inspector.faults and not at_home.faults


def test_a_photo_reaches_the_childs_device_as_a_file(farm, site):
    teacher = farm.device()
    farm.ask(teacher, "POST", "/api/house/class", {"names": ["Ada"]})
    photo = farm.upload(teacher, "/api/house/media", picture())["reference"]
    deck = farm.ask(teacher, "POST", "/api/house/lists", word_list("ser", picture=photo))["id"]
    farm.enter(teacher, "house/class/homework")
    by = teacher.get_by_test_id
    by("homework-deck").select_option(f"list:{deck}")
    by("homework-site").fill(site.url)
    by("set-homework").click()
    expect(by("needs-file")).to_be_visible()
    with teacher.expect_download() as saved:
        by("save-file").click()

    child = site.device()
    child.goto(teacher.locator("[data-testid^=link-]").input_value())
    child.get_by_test_id("have-file").click()
    pass_gate(child)
    child.get_by_test_id("homework-file").set_input_files(saved.value.path())
    expect(child.get_by_test_id("card").locator(".word-photo")).to_be_visible()
    site.open(child, "/house")
    expect(child.get_by_test_id("gate")).to_be_visible()
