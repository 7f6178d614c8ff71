import pytest

from hayloft.protocol import limits
from tests.classroom.records import DAY, Record, child
from tests.classroom.test_lists import API, fetch, made, picture, word_list
from tests.tables.rig import people

pytestmark = pytest.mark.anyio


def wait(house, days):
    date = house.registry.clock.date() + days * DAY
    house.registry.clock.date = lambda: date


async def with_photo(house):
    """A list's id, and its photo."""
    photo = await made(house, "media", content=picture())
    return await made(house, "lists", json=word_list(picture=photo)), photo


async def served(house, *photos):
    return [(await fetch(house, photo)).is_success for photo in photos]


async def test_emptying_takes_deleted_lists_and_the_media_that_only_they_used(house):
    (deleted, own), (shared, common), (edited, replaced) = [await with_photo(house) for _ in range(3)]
    drafted = await made(house, "media", content=picture())
    await made(house, f"lists/{shared}/copy", json={"name": "Copy"})
    await house.put(f"lists/{edited}", json=word_list())
    for each in (deleted, shared):
        await house.delete(f"lists/{each}")
    trash = (await house.get("trash")).json()
    assert ({each["id"] for each in trash["lists"]}, trash["media"]) == ({deleted, shared}, 2)
    assert (await house.delete("trash")).json() == {"lists": [], "media": 0, "spared": 0, "wiping": False}
    assert await served(house, own, replaced, common, drafted) == [False, False, True, True]
    assert (await house.post(f"lists/{deleted}/restore")).status_code == 404


async def test_the_trash_empties_itself_after_its_days_and_so_does_an_upload_that_no_list_held(house):
    (early, first), (late, second) = await with_photo(house), await with_photo(house)
    drafted = await made(house, "media", content=picture())
    await house.delete(f"lists/{early}")
    wait(house, limits.TRASH_DAYS - 1)
    await house.delete(f"lists/{late}")
    assert await served(house, first, drafted, second) == [True, True, True]
    wait(house, 2)
    assert await served(house, first, drafted, second) == [False, False, True]
    assert [each["id"] for each in (await house.get("trash")).json()["lists"]] == [late]


async def test_the_days_count_from_the_upgrade_at_the_earliest(house):
    _, photo = await with_photo(house)
    house.registry.database.commit(
        [("UPDATE lists SET deleted = 1", []), ("UPDATE media SET created = 1", [])]
    )
    wait(house, limits.TRASH_DAYS - 1)
    assert await served(house, photo) == [True]
    wait(house, 2)
    assert await served(house, photo) == [False]


async def test_a_running_game_and_an_open_practice_keep_their_photos_until_they_end(house):
    (played, first), (practised, second) = await with_photo(house), await with_photo(house)
    asked = {"game": "moos-code", "seats": people(3), "settings": {"deck": f"list:{played}"}}
    code = (await house.post(f"{API}/tables", json=asked)).json()["code"]
    await house.post("practice", json={"deck": f"list:{practised}"})
    for each in (played, practised):
        await house.delete(f"lists/{each}")
    assert (await house.delete("trash")).json()["spared"] == 2
    assert await served(house, first, second) == [True, True]
    await house.delete(f"games/{code}")
    wait(house, 1)
    assert await served(house, first, second) == [False, False]


async def test_a_deleted_game_keeps_its_results_if_asked(house):
    for code in ("CCCCC", "DDDDD"):
        game = Record(code, [child("Ada"), child("Ben"), child("Cleo")])
        game.call(0, "124")
        game.hand(1, "124")
        game.save(house.registry.database)
    before = (await house.get("progress/id-Ben")).json()
    assert (await house.get("games")).json()["rounds"] == {"CCCCC": 2, "DDDDD": 2}
    await house.delete("games/CCCCC?keep=results")
    assert (await house.get("progress/id-Ben")).json() == before
    await house.delete("games/DDDDD")
    after = (await house.get("progress/id-Ben")).json()
    assert (after["child"]["name"], after["roles"]["searcher"]["total"]["rounds"]) == ("Ben", 1)
