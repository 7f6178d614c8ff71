import pytest

from tests.words.files import xlsx

pytestmark = pytest.mark.anyio


async def test_a_file_is_read_without_saving_and_bad_input_is_named(house):
    async def read(query, body):
        return (await house.post(f"class/read?{query}", content=body)).json()

    book = xlsx([["Okafor", "Yara"], ["Quist", "Tjark"]])
    assert (await read("", book))["doubt"]
    assert [each["name"] for each in (await read("column=2", book))["names"]] == ["Yara", "Tjark"]
    assert (await house.get("class")).json() == {"children": []}
    for query in ("column=0", "column=B", "layout=left", "sheet=9", "language=polski"):
        assert (await read(query, book))["code"] == "bad_request"
    assert (await read("", b"%PDF-1.7"))["code"] == "unreadable"
    assert (await read("", b"Ada\n" * 301))["code"] == "class_full"
    guess = await house.post("class/preview", json={"text": "Yara Okafor"})
    assert (guess.json()["names"][0]["name"], guess.json()["doubt"]) == ("Yara", True)
    assert "Okafor" not in guess.text


async def test_an_undone_import_leaves_no_name_behind_but_spares_a_child_who_has_played(house, tmp_path):
    await house.post("class", json={"names": ["Ada"]})
    added = (await house.post("class", json={"names": ["Ada", "Okafor", "Quist", "Ben"]})).json()["changed"]
    seats = [{"name": "Ben", "child": added[2]}, {"open": True}]
    table = await house.post("http://localhost/api/tables", json={"game": "milk-and-cookies", "seats": seats})
    assert table.status_code == 201
    undone = (await house.post("class/undo", json={"ids": added})).json()
    assert ([each["name"] for each in undone["children"]], undone["changed"]) == (["Ada", "Ben"], added[:2])
    assert not any(b"Okafor" in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert (await house.post("class/undo", json={"ids": added})).json()["changed"] == []


async def test_a_word_file_is_read_again_with_the_teachers_answers(house):
    async def words(query, text):
        found = (await house.post(f"words/read?{query}", content=text)).json()
        return found.get("code") or [entry["word"] for entry in found["entries"]]

    assert await words("columns=1,2", "fig,lemon\nplum,melon") == ["fig", "lemon", "plum", "melon"]
    assert await words("marks=second", "hot - cold\nhappy - angry") == ["cold", "angry"]
    assert [await words(query, "fig") for query in ("columns=A", "marks=left")] == ["bad_request"] * 2
