import io
import json
import re

import pypdfium2
import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect
from pypdf import PdfReader

from hayloft.server.key import HouseKey
from tests.browser.farm import PHONE, TABLET
from tests.browser.inspection import Inspector

A4, LETTER = (595.3, 841.9), (612, 792)
POINTS_A_PIXEL = 0.75
FOOT = 60
"""Below this many points lies only the page's own label."""
SPLITS = {
    "ser": "ser",
    "jabłko": "jabł-ko",
    "Süßkartoffel": "Süß-kar-tof-fel",
    "Zażółć gęślą jaźń": "Za-żółć-gęś-lą-jaźń",
    "Marmeladenbrötchen": "Mar-me-la-den-bröt-chen",
}
# Texts that reach past the box that they were fitted to, or past the printed area.
SPILLS = """() => [...document.querySelectorAll(".print-fitted span, .print-rules small")].filter((text) => {
  const inner = text.getBoundingClientRect();
  return [text.parentElement, text.closest(".print-area")].map((box) => box.getBoundingClientRect()).some(
    (outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1
      || inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1);
}).map((text) => text.textContent)"""


def send(farm, route, **body):
    key = HouseKey(farm.server.folder).link(farm.url, "house").split("#key=")[1]
    answer = farm.server.request("POST", f"/api/house/{route}", headers={"x-hayloft-key": key}, **body)
    assert answer.status_code == 201, answer.text
    return answer.json()


def save_list(farm, splits, pictures):
    entries = [
        {"word": word, "syllables": split.split("-"), "picture": pictures.get(word, "")}
        for word, split in splits.items()
    ]
    return (
        "list:" + send(farm, "lists", json={"name": "Week <b>", "language": "pl", "entries": entries})["id"]
    )


def printed(page, size):
    expect(page.get_by_test_id("sheets")).to_have_attribute("data-ready", "true")
    sheets = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    for sheet in sheets:
        assert (sheet.mediabox.width, sheet.mediabox.height) == pytest.approx(size, abs=1)
    return sheets


def letters(text):
    return re.sub(r"\s", "", text)


def middles(page, sheet, text):
    """The middle of each card on a printed sheet, in points, by the one centred `text` that it bears."""
    span = page.get_by_text(text, exact=True).first
    width = span.evaluate("(span) => parseFloat(getComputedStyle(span).width)") * POINTS_A_PIXEL
    found = []

    def note(operator, operands, matrix, _):
        if operator == b"Tm":
            found.append(
                (operands[4] * matrix[0] + matrix[4] + width / 2, operands[5] * matrix[3] + matrix[5])
            )

    sheet.extract_text(visitor_operand_before=note)
    return [(x, y) for x, y in found if y > FOOT]


def test_a_list_prints_whole_with_backs_behind_their_fronts(farm):
    photo = io.BytesIO()
    Image.new("RGB", (60, 40), "tomato").save(photo, "JPEG")
    pictures = {"ser": "cheese-wedge", "jabłko": send(farm, "media", content=photo.getvalue())["reference"]}
    deck = save_list(farm, SPLITS, pictures)
    page = farm.device()
    inspector, by = Inspector(page, sizes=[PHONE, TABLET]), page.get_by_test_id
    page.goto(f"/print/{deck}")
    expect(by("locked")).to_be_visible()
    page.goto(HouseKey(farm.server.folder).link(farm.url, "house/print"))
    by(f"print-{deck}").click()

    sheets = printed(page, A4)
    parts = [re.search(r"Week<b>·(\D+)·(\d+)/14", letters(sheet.extract_text())) for sheet in sheets]
    assert [int(part[2]) for part in parts] == list(range(1, 15))
    assert [part[1] for part in parts] == [
        *["Cards", "Cardbacks"] * 3,
        *["Tiles"] * 2,
        *["Cheatsheets"] * 2,
        *["Potmat", "Rules", "Worksheet", "Answerkey"],
    ]
    cards, tiles, worksheet, key = (
        letters("".join(part.string for part in parts if part[1] == name))
        for name in ("Cards", "Tiles", "Worksheet", "Answerkey")
    )
    assert all(letters(word) in tiles and letters(word) in worksheet for word in SPLITS)
    assert cards.count("Mouse!Shoo!") == 5
    for word, count in [("Za·żółćgęś·ląjaźń", 5), ("Süß·kar·tof·fel", 4), ("Mar·me·la·den·bröt·chen", 6)]:
        assert word in cards
        assert f"{word}{count}" in key
    assert len(sheets[12].images) == 1
    page.emulate_media(media="print")
    assert page.evaluate(SPILLS) == []
    page.emulate_media(media="null")

    for part in ("cards", "tiles", "cheats", "mat", "rules", "worksheet", "key"):
        by(f"part-{part}").uncheck()
    by("paper-letter").check()
    by("ink-saving").check()
    expect(by("print")).to_have_text("Print 2 pages")
    front, back = printed(page, LETTER)

    fronts, backs = middles(page, front, "Mouse! Shoo!"), middles(page, back, "Moo's Code")
    assert len(fronts) == 5
    assert [LETTER[0] - x for x, _ in backs] == pytest.approx([x for x, _ in fronts], abs=0.75)
    drops = [above - below for (_, above), (_, below) in zip(fronts, backs, strict=True)]
    assert drops == pytest.approx([2 * 72 / 25.4] * 5, abs=1), "a back's title is set 2 mm below the shout"

    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    by("print").click()
    assert page.evaluate("window.printed")
    inspector.look("print", for_children=False, scrolls=True)
    assert not inspector.faults, json.dumps(inspector.faults)


def test_a_list_that_makes_no_game_still_has_all_its_words_on_worksheets(farm):
    farm.expected.append("Failed to load resource")
    words = [start + end for start in ("b", "c", "f", "h", "m", "r") for end in ("at", "ot", "un")]
    deck = save_list(farm, {word: word for word in words}, {})
    page = farm.device()
    page.goto(HouseKey(farm.server.folder).link(farm.url, f"print/{deck}"))
    expect(page.get_by_test_id("no-game")).to_be_visible()
    texts = [letters(sheet.extract_text()) for sheet in printed(page, A4)]
    assert len(texts) == 4
    assert "".join(words[:16]) in texts[0]
    assert "".join(words[16:]) in texts[1]
    assert "".join(f"{word}1" for word in words[16:]) in texts[3]


IGNORE_PAGE_RULES = """() => {
  for (const sheet of document.styleSheets)
    for (let at = sheet.cssRules.length; at--; )
      if (sheet.cssRules[at] instanceof CSSPageRule) sheet.deleteRule(at);
}"""
"""As Safari before 18.2 does."""


def test_with_page_rules_ignored_and_half_inch_margins_no_sheet_spills_over(farm):
    page = farm.device(locale="de")
    by = page.get_by_test_id
    ids = farm.ask(page, "POST", "/api/house/class", {"names": [f"Kind {n}" for n in range(9)]})["changed"]
    homework = {"deck": "pantry", "children": ids[:5], "site": "example.org"}
    batch = farm.ask(page, "POST", "/api/house/homework", homework)["id"]
    deck = save_list(farm, SPLITS, {"ser": "cheese-wedge"})
    kinds = [(deck, kind) for kind in ("game", "pictures", "sorting", "bingo", "arcs")]
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "12.7mm")
    for route, kind in [*kinds, ("names", None), (f"slips/{batch}", None)]:
        if kind in ("game", None):
            farm.enter(page, f"print/{route}")
        if kind:
            by(f"kind-{kind}").check()
        if kind == "bingo":
            by("children").fill("3")
        for paper in ("A4", "Letter"):
            by(f"paper-{paper.lower()}").check()
            expect(by("sheets")).to_have_attribute("data-ready", "true")
            page.evaluate(IGNORE_PAGE_RULES)
            pdf = pypdfium2.PdfDocument(page.pdf(format=paper, margin=margins))
            assert len(pdf) == page.locator(".print-leaf").count() > 0, (route, kind, paper)
            left, _, right, _ = ImageOps.invert(pdf[0].render().to_pil().convert("L")).getbbox()
            assert right - left > 170 / 25.4 * 72, "it fits at its true size"
        page.emulate_media(media="print")
        assert page.evaluate(SPILLS) == []
        page.emulate_media(media="null")
