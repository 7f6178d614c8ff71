import io
from contextlib import closing

from playwright.sync_api import expect
from pypdf import PdfReader

from hayloft.server.key import HouseKey
from hayloft.storage.database import Database
from tests.browser.farm import PHONE, TABLET
from tests.browser.inspection import Inspector
from tests.classroom.records import DAY, MONDAY, Record, child, enrol


def test_a_report_is_read_printed_exported_and_erased(farm):
    farm.server.create("milk-and-cookies", [child("Dan"), {"bot": "clever"}])
    with closing(Database(farm.server.folder)) as database:
        database.rows("PRAGMA busy_timeout = 45000")
        for week in range(12):
            at = MONDAY + 7 * DAY * week
            game = Record(f"W{week}", [child("Ada"), child("Zosia"), child("Cleo")], at=at)
            for given in ["124", "124", "124", "124", "123"]:
                game.call(0, "124")
                game.hand(1, given)
            game.call(1, "134")
            game.save(database)
            practised = [(count, count) for count in range(1, 6)] + [(6, 5)] * (week < 2)
            enrol(database, "id-Zosia", "Zosia", practised=practised, at=at)
    page = farm.device()
    inspector, by = Inspector(page, sizes=[PHONE, TABLET]), page.get_by_test_id
    page.goto(HouseKey(farm.server.folder).link(farm.url, "house/progress"))
    expect(by("child-id-Zosia")).to_contain_text("134 rounds")
    remembered = {
        "children": {"name zosia": "id-Zosia", "name ada": "id-Ada"},
        "help": {"name zosia": {"age": "four"}, "pupil id-Zosia": {"age": "four"}},
        "lineup": [
            {"animal": "cat", "name": "Zosia", "bot": None},
            {"animal": "pig", "name": "Zosia", "bot": "clever", "pupil": "id-Zosia"},
        ],
    }
    page.evaluate(
        "all => { for (const k in all) localStorage['hayloft.' + k] = JSON.stringify(all[k]) }", remembered
    )

    by("child-id-Zosia").click()
    expect(by("figures-searcher")).to_contain_text("80% 48 of 60 rounds right")
    expect(by("figures-practice")).to_contain_text("6 syllablestoo few · 0 of 2")
    expect(by("mix-ups")).to_contain_text("4 syllables taken for 3in 12 of 84 rounds")
    expect(by("level-shows")).to_contain_text("do not show that the child hears syllables")
    by("report-know").click()
    expect(by("figures-searcher")).to_contain_text("No rounds yet")
    by("report-see").click()
    inspector.look("report", for_children=False, scrolls=True)
    (sheet,) = PdfReader(io.BytesIO(page.pdf(format="Letter", margin={"top": "1cm", "bottom": "1cm"}))).pages
    assert "not a diagnosis" in sheet.extract_text()
    assert "Erase" not in sheet.extract_text()
    with page.expect_download() as saving:
        by("export-csv").click()
    assert saving.value.path().read_text("utf-8-sig").count("\nZosia,") == 134

    by("erase").click()
    page.get_by_role("button", name="Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    by("erase").click()
    by("erase-confirm").click()
    expect(by("child-id-Ada")).to_be_visible()
    expect(by("child-id-Zosia")).to_have_count(0)
    stored = page.evaluate("JSON.stringify(localStorage)").lower()
    assert ("zosia" in stored, "id-ada" in stored) == (False, True)
    assert not inspector.faults, str(inspector.faults)
