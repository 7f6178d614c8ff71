"""Nothing is lost by accident on the page, and nothing is left in the browser once it is erased."""

import io
import json
import re

from PIL import Image
from playwright.sync_api import expect

from tests.browser.farm import Farm
from tests.classroom.term import NAME, Term
from tests.classroom.test_lists import word_list
from tests.storage.test_released import ANSWERS, OLD_LIST, RELEASED, unpack


def add_and_save(page, word):
    by = page.get_by_test_id
    by("words-text").fill(word)
    by("add-words").click()
    expect(by(f"word-{word}")).to_be_visible()
    by("save-list").click()


def words_of(farm, page, list_id):
    return {entry["word"] for entry in farm.ask(page, "GET", f"/api/house/lists/{list_id}")["entries"]}


def test_two_editors_keep_both_sets_of_words_and_an_export_keeps_a_typed_name(farm):
    first, second = farm.device(), farm.device()
    list_id = farm.ask(first, "POST", "/api/house/lists", word_list("ser", "ża-ba"))["id"]
    farm.expected.append("status of 412")
    for page in (first, second):
        farm.enter(page, f"house/words/{list_id}")
        expect(page.get_by_test_id("word-ser")).to_be_visible()
    add_and_save(first, "kot")
    expect(first.get_by_test_id("list")).to_be_visible()
    add_and_save(second, "koza")
    by = second.get_by_test_id
    expect(by("conflict-added")).to_contain_text("kot")
    by("keep-both").click()
    by("more-list").click()
    assert words_of(farm, second, list_id) == {"ser", "żaba", "kot", "koza"}

    by("rename-list").fill("Wiosna")
    with second.expect_download() as saved:
        by("export-list").click()
    assert saved.value.suggested_filename == "Wiosna.hayloft"
    expect(by("list").get_by_role("heading")).to_have_text("Wiosna")


def test_what_the_first_releases_page_kept_still_works(browser, tmp_path):
    unpack("folder.zip", tmp_path)
    kept = (RELEASED / "browser.json").read_text("utf-8")
    (code,) = json.loads(json.loads(kept)["hayloft.tokens"])
    list_id = ANSWERS["lists"][0]["id"]
    with Farm(browser, tmp_path) as farm:
        farm.expected.append("status of 412")
        page = farm.device(demos=True)
        by = page.get_by_test_id
        page.add_init_script(f"if (!localStorage.length) Object.assign(localStorage, {kept})")
        farm.open(page, "/")
        expect(page.locator("html")).to_have_attribute("lang", "pl")
        by(f"resume-{code}").click()
        expect(by("board")).to_be_visible()
        farm.open(page, "/new/moos-code")
        expect(by("name-0")).to_have_value("Ada")
        expect(by("level-see")).to_have_attribute("aria-pressed", "true")

        farm.ask(page, "PUT", f"/api/house/lists/{list_id}", word_list("ser", "ko-za"))
        farm.open(page, f"/house/words/{list_id}")
        by("save-list").click()
        by("keep-both").click()
        expect(by("list")).to_be_visible()
        assert words_of(farm, page, list_id) == {"krowa", "koza", *(e["word"] for e in OLD_LIST["entries"])}


def test_a_typed_name_offers_the_pupil_and_tidying_games_keeps_their_results(farm):
    term, page = Term(farm.server), farm.device()
    by = page.get_by_test_id
    farm.enter(page, "house/games")
    before = farm.ask(page, "GET", f"/api/house/progress/{term.child}")
    by(f"delete-{term.finished}").click()
    expect(by("delete-results")).not_to_be_checked()
    by("delete-confirm").click()
    expect(by(f"saved-{term.finished}")).to_have_count(0)
    assert farm.ask(page, "GET", f"/api/house/progress/{term.child}") == before

    farm.open(page, "/new/milk-and-cookies")
    by("name-0").fill(NAME.lower())
    by(f"meant-{term.child}").click()
    expect(by("name-0")).to_have_value(NAME)

    farm.enter(page, f"house/progress/{term.typed}")
    by("merge").click()
    by(f"merge-{term.child}").check()
    by("merge-confirm").click()
    expect(page).to_have_url(re.compile(f"{term.child}$"))


def test_after_a_term_an_erased_child_and_their_photo_are_nowhere_in_the_sites_storage(farm, site):
    term, page = Term(farm.server), site.device()
    by, backup = page.get_by_test_id, term.teacher.send("GET", "backup").content
    site.enter(page, "house/backup")
    for _ in range(2):  # the second restore leaves a safety copy with the term in it
        site.upload(page, "/api/house/restore", backup)
    page.evaluate(
        "lineup => localStorage['hayloft.lineup'] = lineup",
        json.dumps([{"animal": "pig", "name": NAME, "bot": None, "pupil": term.child}]),
    )

    def stored():
        return {
            **site.stored_files(page),
            "page": page.evaluate("JSON.stringify([localStorage, sessionStorage])").encode(),
        }

    assert len(term.found_in(stored())) == 3
    by("tab-progress").click()
    by(f"child-{term.child}").click()
    by("erase").click()
    by(f"namesake-{term.typed}").check()
    by("erase-copies").check()
    by("erase-confirm").click()
    expect(by("class-table")).to_contain_text("Ada")
    by("tab-backup").click()
    by("empty-trash").click()
    page.locator("dialog [data-testid$=-confirm]").click()
    expect(by("trash-empty")).to_be_visible()
    assert term.found_in({**stored(), "backup": site.download(page, "/api/house/backup")}) == {}


def test_a_photo_is_stored_as_it_looks_whatever_its_file_is_called(host):
    clear, turned = Image.new("RGBA", (40, 40)), Image.new("RGB", (80, 40), "blue")
    turned.paste("red", (0, 0, 40, 40))
    exif = Image.Exif()
    exif[0x0112] = 6
    page = host.device()
    by, found = page.get_by_test_id, []
    host.enter(page, "house/words/new")
    by("words-text").fill("cat\ndog")
    by("add-words").click()
    for word, image, saving in [
        ("cat", clear, {"format": "PNG"}),
        ("dog", turned, {"format": "WEBP", "exif": exif}),
    ]:
        image.save(file := io.BytesIO(), **saving)
        by(f"word-{word}").get_by_test_id("picture").click()
        by("photo-file").set_input_files(
            {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}
        )
        expect(by(f"word-{word}")).to_have_attribute("data-picture", re.compile("^media:"))
        reference = by(f"word-{word}").get_attribute("data-picture")
        found.append(Image.open(io.BytesIO(host.download(page, f"/api/media/{reference[6:]}"))))
    assert found[0].getpixel((5, 5))[3] == 0
    assert found[1].size == (40, 80) and found[1].getpixel((20, 10))[0] > 200
