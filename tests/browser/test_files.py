"""A teacher brings in a vocabulary file and a class list, and answers where they are in doubt."""

from playwright.sync_api import expect

from hayloft.server.key import HouseKey
from tests.browser.farm import PHONE, TABLET
from tests.browser.inspection import Inspector
from tests.words.files import xlsx


def open_tab(farm, route):
    page = farm.device()
    farm.server.request("GET", "/")
    page.goto(HouseKey(farm.server.folder).link(farm.url, route))
    return page, page.get_by_test_id, Inspector(page, sizes=[PHONE, TABLET])


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def test_columns_marks_and_articles_are_settled_by_tapping(farm):
    page, by, inspector = open_tab(farm, "house")
    words = by("preview").get_by_role("listitem")
    by("new-list").click()
    by("list-language").select_option("de")
    by("words-file").set_input_files(file("tiere.csv", "die Ziege, -n;der Löwe\ndas Pferd;die Eule".encode()))
    expect(by("problem-1")).to_have_attribute("data-code", "ambiguous")
    expect(words).to_have_count(2)
    inspector.look("columns", for_children=False, scrolls=True)
    by("column-2").click()
    expect(words).to_have_count(4)
    expect(by("problem-1")).to_have_count(0)
    by("column-1").click()
    expect(words).to_have_count(2)
    expect(by("column-1")).not_to_be_checked()
    expect(by("column-2")).to_be_checked()

    page.reload()
    expect(by("articles")).to_contain_text("2 words have an article")
    by("drop-articles").click()
    expect(by("word-Löwe")).to_have_attribute("data-split", "Lö-we")
    expect(by("remarks")).to_have_count(0)

    by("words-text").fill("Sonne - Regen\nWinter - Sommer")
    by("add-words").click()
    expect(by("problem-2")).to_be_visible()
    inspector.look("marks", for_children=False, scrolls=True)
    by("marks-both").click()
    expect(words).to_have_count(6)
    by("marks-second").click()
    expect(words).to_have_count(4)
    expect(by("word-Regen")).to_be_visible()
    expect(by("problem-2")).to_have_count(0)
    assert not inspector.faults


def test_a_class_file_is_asked_about_added_and_undone(farm):
    _, by, inspector = open_tab(farm, "house/class")
    names, pupils = by("class-preview").get_by_role("listitem"), by("class").get_by_role("listitem")
    by("class-file").set_input_files(file("2c.xlsx", xlsx([[1, "Okafor", "Yara"], [2, "Quist", "Tjark"]])))
    expect(by("layout-given_first")).not_to_be_checked()
    expect(by("class-add")).to_have_count(0)
    inspector.look("order", for_children=False, scrolls=True)
    by("layout-given_first").click()
    by("class-add").click()
    expect(pupils).to_have_text(["Okafor", "Quist"])
    by("class-undo").click()
    expect(pupils).to_have_count(0)
    by("column-3").click()
    expect(names).to_have_text(["Yara", "Tjark"])
    by("class-add").click()
    expect(pupils).to_have_text(["Tjark", "Yara"])

    by("class-text").fill("Yara")
    expect(names).to_contain_text(["already in the class"])
    expect(by("class-add")).to_be_disabled()
    names.get_by_role("button").click()
    inspector.look("namesake", for_children=False, scrolls=True)
    by("class-add").click()
    expect(pupils).to_have_text(["Tjark", "Yara", "Yara 2"])
    assert not inspector.faults
