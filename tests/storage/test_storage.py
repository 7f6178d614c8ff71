import contextlib
import sqlite3
from pathlib import Path
from random import Random

import pytest

from hayloft.classroom import lists
from hayloft.storage import database
from hayloft.storage.database import FILE_NAME, Database, StorageError
from hayloft.storage.migrations import STEPS
from hayloft.tables.outbox import RETRY_MS
from tests.tables.rig import Device, Rig, people

COOKIES = "milk-and-cookies"
VERSION_1 = Path(__file__).with_name("version_1.sql")
VERSION_2 = VERSION_1.with_name("version_2.sql")
TOKEN = "version-1"
"""The host's token at each table in VERSION_1."""


def run_sql(folder, script):
    with contextlib.closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript(script)


@pytest.fixture
def old(tmp_path):
    run_sql(tmp_path, VERSION_1.read_text(encoding="utf-8"))
    return tmp_path


def refused_and_untouched(folder, said):
    before = (folder / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match=said) as refusal:
        Database(folder)
    assert str(folder / FILE_NAME) in str(refusal.value)
    assert (folder / FILE_NAME).read_bytes() == before


def test_a_version_1_database_opens_whole(old):
    """Every release must pass this with the file as it is."""
    rig = Rig(old)
    devices = {code: Device(rig, code, TOKEN) for code in ("CCCCC", "DDDDD", "FFFFF", "HHHHH")}
    scores = {code: (device.view["result"] or {}).get("scores") for code, device in devices.items()}
    assert scores == {"CCCCC": [1, 2], "DDDDD": [1, 13], "FFFFF": [5, 12], "HHHHH": None}
    assert all(device.view["seats"][0]["name"] == "Łucja" for device in devices.values())
    assert len(rig.observations()) == 5
    assert rig.play_out(devices["HHHHH"])
    rig.registry.close()


def test_a_version_2_database_opens_whole(old):
    """Every release must pass this with the file as it is."""
    run_sql(old, VERSION_2.read_text(encoding="utf-8"))
    with contextlib.closing(Database(old)) as opened:
        cheese, apple = lists.Dealing(opened, Random(0))("0123456789abcdef", 16).words
        assert (cheese.picture, apple.syllables) == ("cheese-wedge", ["jabł", "ko"])
        query = "SELECT type, length(content) FROM media WHERE 'media:' || id = ?"
        assert opened.rows(query, cheese.voice) == [("audio/wav", 46)]
        query = "SELECT name, animal, word, asked + 0, given + 0 FROM children JOIN rounds ON child = id"
        assert opened.rows(query) == [("Łucja", "owl", "jabłko", 2, 3)]


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: b"not a database " * 500,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-4096] + b"\xff" * 4096,
    ],
    ids=["garbage", "truncated", "one page"],
)
def test_a_damaged_file_is_left_alone(old, harm):
    (old / FILE_NAME).write_bytes(harm((old / FILE_NAME).read_bytes()))
    refused_and_untouched(old, "damaged")


def test_a_newer_database_is_left_alone(old):
    run_sql(old, f"PRAGMA user_version = {len(STEPS) + 1}")
    refused_and_untouched(old, "newer Hayloft")


@pytest.mark.parametrize("version", [-1, 0, 1, 99])
def test_another_programs_database_is_left_alone(tmp_path, version):
    run_sql(tmp_path, f"CREATE TABLE recipes (name); PRAGMA user_version = {version}")
    refused_and_untouched(tmp_path, "another program's")


def test_a_locked_database_opens_once_it_is_let_go(old, monkeypatch):
    monkeypatch.setattr(database, "OPENING_PATIENCE_SECONDS", 0)
    with contextlib.closing(sqlite3.connect(old / FILE_NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        refused_and_untouched(old, "locked")
    Database(old).close()


def test_a_migration_that_fails_half_way_changes_nothing(old, monkeypatch):
    Database(old).close()
    monkeypatch.setattr(
        database, "STEPS", (*STEPS, ("DELETE FROM moves",), ("DROP TABLE tables", "DROP TABLE hay"))
    )
    refused_and_untouched(old, "no such table: hay")


@pytest.mark.parametrize(
    ("harm", "said"),
    [
        ("UPDATE tables SET sheet = '{' WHERE {it}", "damaged"),
        ("UPDATE tables SET sheet = x'ff' WHERE {it}", "damaged"),
        ("UPDATE moves SET move = 'moo' WHERE {it} AND number = 1", "damaged"),
        ("UPDATE moves SET move = x'00' WHERE {it} AND number = 1", "move 1 is missing"),
        ("DELETE FROM moves WHERE {it} AND number = 1", "move 1 is missing"),
        ("UPDATE tables SET sheet = json_set(sheet, '$.rules', 99) WHERE {it}", f"rules 99 of '{COOKIES}'"),
        ("UPDATE tables SET sheet = json_set(sheet, '$.game', 'chess') WHERE {it}", "rules 1 of 'chess'"),
    ],
)
def test_a_table_that_cannot_be_read_is_named_and_kept_and_the_rest_open(old, harm, said):
    Database(old).close()
    run_sql(old, harm.replace("{it}", "code = 'HHHHH'"))
    before = (old / FILE_NAME).read_bytes()
    rig = Rig(old)
    (error,) = Device(rig, "HHHHH", TOKEN).heard
    assert error["code"] == "storage" and "HHHHH" in error["message"] and said in error["message"]
    assert Device(rig, "CCCCC", TOKEN).view["result"]
    rig.registry.close()
    assert (old / FILE_NAME).read_bytes() == before


@contextlib.contextmanager
def locked(rig):
    rig.registry.database.rows("PRAGMA busy_timeout = 0")
    with contextlib.closing(sqlite3.connect(rig.registry.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextlib.contextmanager
def full(rig):
    """The file may not grow, and each move needs it to."""
    rows = rig.registry.database.rows
    rows("CREATE TABLE ballast (weight)")
    rows("CREATE TRIGGER heavy AFTER INSERT ON moves BEGIN INSERT INTO ballast VALUES (zeroblob(9999)); END")
    rows("PRAGMA max_page_count = 1")
    yield
    rows("PRAGMA max_page_count = 1000000")


@pytest.mark.parametrize(("fault", "said"), [(full, "disk is full"), (locked, "locked")])
def test_a_move_that_cannot_be_saved_is_never_shown_and_play_goes_on_later(rig, fault, said):
    device = rig.host(COOKIES, people(2))
    shown, saved = device.view, rig.moves(device)
    with fault(rig):
        assert device.move(shown["legal"][0]) == "storage"
        assert said in device.heard[-2]["message"] and str(rig.folder) not in device.heard[-2]["message"]
        assert all(view["view"] == shown["view"] for view in device.views)
        assert rig.moves(device) == saved
    device.move(shown["legal"][0])
    rig.clock.run(RETRY_MS)
    assert rig.moves(device)[len(saved)] == shown["legal"][0]
    assert device.move(device.view["legal"][0]) is None and device.view["prompt"] == len(rig.moves(device))


def test_bots_on_a_full_disk_neither_spin_nor_flood_the_log(rig, caplog):
    device = rig.host(COOKIES, [{"bot": "clever"}] * 2)
    with full(rig):
        rig.clock.run(30 * RETRY_MS)
    assert 2 <= sum(message["type"] == "error" for message in device.heard) <= 31
    assert len(caplog.records) == 1 and FILE_NAME in caplog.text
    assert rig.play_out(device)
