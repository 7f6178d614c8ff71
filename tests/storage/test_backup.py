import contextlib
import json
import sqlite3
from pathlib import Path

import pytest

from hayloft.protocol import limits
from hayloft.storage import backup
from hayloft.storage.database import FILE_NAME, StorageError
from hayloft.tables import saved
from hayloft.tables.connection import Connection
from hayloft.tables.registry import TRY_AGAIN
from tests.classroom.test_lists import API, made, picture, refusal, word_list
from tests.storage.test_storage import VERSION_1, VERSION_2, run_sql
from tests.tables.rig import people

pytestmark = pytest.mark.anyio


def contents(path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def database(tmp_path_factory, script):
    run_sql(folder := tmp_path_factory.mktemp("other"), f"BEGIN; {script}; COMMIT")
    return (folder / FILE_NAME).read_bytes()


async def test_a_restore_brings_all_back_unloads_the_tables_and_can_be_undone(house, tmp_path):
    registry, live = house.registry, house.registry.database.path
    await made(house, "lists", json=word_list(picture=await made(house, "media", content=picture())))
    await made(house, "lists", json=word_list(name="Erased " * 9))
    registry.database.rows("PRAGMA secure_delete = OFF")
    registry.database.commit([("DELETE FROM lists WHERE content LIKE '%Erased%'", [])])
    before, file = contents(live), (await house.get("backup")).content
    assert house.headers["x-hayloft-key"].encode() not in file and b"Erased" not in file

    table = (await house.post(f"{API}/tables", json={"game": "milk-and-cookies", "seats": people(2)})).json()
    closed = []
    registry.enter(connection := Connection(registry.clock, lambda _: None, closed.append))
    registry.hear(table["code"], connection, json.dumps({"type": "hello", "token": table["token"]}))
    kept = Path((await house.post("restore", content=file)).json()["kept"])
    registry.leave(connection)
    assert (contents(live), closed) == (before, [TRY_AGAIN])
    assert "no_table" in refusal(await house.get(f"games/{table['code']}/invitation"))

    again = Path((await house.post("restore", content=kept.read_bytes())).json()["kept"])
    assert registry.admit(table["code"], table["token"])
    assert again != kept and contents(again) == before
    assert not list(tmp_path.glob(f"{backup.DRAFT}*"))


async def test_a_backup_from_each_older_version_is_restored(house, tmp_path_factory):
    first = VERSION_1.read_text("utf-8")
    for script, lists in [(first + VERSION_2.read_text("utf-8"), 1), (first, 0)]:
        assert (await house.post("restore", content=database(tmp_path_factory, script))).is_success
        assert len((await house.get("games")).json()["games"]) == 4
        assert len((await house.get("lists")).json()) == lists


async def test_a_bad_backup_changes_nothing(house, tmp_path, tmp_path_factory, monkeypatch):
    await made(house, "lists", json=word_list())
    before, good = contents(house.registry.database.path), (await house.get("backup")).content
    monkeypatch.setattr(limits, "BACKUP_BYTES", len(good))

    def altered(script):
        return database(tmp_path_factory, VERSION_1.read_text("utf-8") + script)

    for sent, said in [
        (b"", "not a Hayloft backup"),
        (b"hay" * 999, "not a Hayloft backup"),
        (good[: len(good) // 2], "damaged"),
        (good[:-4096] + b"\xff" * 4096, "damaged"),
        (good + b"\0", "too_large"),
        (altered("PRAGMA user_version = 99"), "newer Hayloft"),
        (altered("DROP TABLE observations"), "not a Hayloft backup"),
        (altered("CREATE TRIGGER t AFTER INSERT ON moves BEGIN SELECT 1; END"), "not a Hayloft backup"),
    ]:
        assert said in refusal(await house.post("restore", content=sent))
    assert contents(house.registry.database.path) == before
    assert not [*tmp_path.glob("before-restore*"), *tmp_path.glob(f"{backup.DRAFT}*")]


async def test_a_restore_that_cannot_finish_leaves_the_old_data_in_use(house, monkeypatch):
    monkeypatch.setattr(limits, "RESTORE_LOCK_SECONDS", 0)
    empty = (await house.get("backup")).content
    await made(house, "lists", json=word_list())
    with contextlib.closing(sqlite3.connect(house.registry.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in (await house.post("restore", content=empty)).json()["message"]
    assert len((await house.get("lists")).json()) == 1


def test_a_held_store_is_neither_read_nor_written(rig):
    database = rig.registry.database
    with database.held("restoring"):
        for use in (
            lambda: saved.load_setup(database, "CCCCC"),
            lambda: database.commit([]),
            database.held("twice").__enter__,
        ):
            with pytest.raises(StorageError, match="restoring"):
                use()


async def test_no_backup_is_made_that_a_restore_would_refuse(house, tmp_path, monkeypatch):
    size = len((await house.get("backup")).content)
    with monkeypatch.context() as patch:
        patch.setattr(limits, "BACKUP_BYTES", size - 1)
        assert "backup_too_large" in refusal(await house.get("backup"))
    house.registry.database.rows("CREATE TABLE added_by_another_program (x)")
    assert "no_backup" in refusal(await house.get("backup"))
    assert not list(tmp_path.glob(f"{backup.DRAFT}*"))


async def test_a_safety_copy_is_listed_restored_and_deleted(house, tmp_path):
    empty = (await house.get("backup")).content
    await made(house, "lists", json=word_list())
    await house.post("restore", content=empty)
    (copy,) = (await house.get("safety-copies")).json()["copies"]
    assert (await house.post(f"safety-copies/{copy['name']}/restore")).is_success
    assert len((await house.get("lists")).json()) == 1
    assert "no_copy" in refusal(await house.delete(f"safety-copies/{FILE_NAME}"))
    (left,) = (await house.delete(f"safety-copies/{copy['name']}")).json()["copies"]
    assert [file.name for file in tmp_path.glob("before-restore*")] == [left["name"]] != [copy["name"]]


async def test_the_host_tells_how_much_of_an_upload_it_has(house):
    file, seen = (await house.get("backup")).content, []

    async def received():
        return (await house.get("transfers/mine")).json()["received"]

    async def pieces():
        for piece in (file[:1000], file[1000:]):
            yield piece
            seen.append(await received())

    assert (await house.post("restore", content=pieces(), headers={"x-hayloft-transfer": "mine"})).is_success
    assert [*seen, await received()] == [1000, len(file), None]
