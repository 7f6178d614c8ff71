import asyncio
import re
import socket
import sqlite3
import sys
import threading
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from hayloft.classroom import child_data, erasing, wiping
from hayloft.storage.database import FILE_NAME, Database
from tests.classroom.records import Record, child, enrol
from tests.classroom.term import NAME, Teacher, Term, files_in
from tests.classroom.test_lists import API, picture, recording, refusal, word_list
from tests.serving import Server

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it limits or measures another process")


def until(condition):
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.02)


def kill_during_a_backup(teacher):
    """The file is too large for the sockets' buffers, and nobody reads it."""
    for seed in range(10, 14):
        teacher.upload(recording() + Random(seed).randbytes(2_000_000))
    server, (key,) = teacher.server, teacher.key.values()
    with socket.socket() as reader:
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        reader.connect(("127.0.0.1", server.port))
        reader.sendall(
            f"GET /api/house/backup HTTP/1.1\r\nHost: localhost\r\nX-Hayloft-Key: {key}\r\n\r\n".encode()
        )
        assert b"200 OK" in reader.recv(100)
        server.kill()


def test_after_a_term_an_erased_child_and_their_photo_are_in_no_file(tmp_path):
    with Server(tmp_path, pace=0.001) as server:
        term = Term(server)
        teacher = term.teacher
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
            unused = [
                table
                for table, column, _ in child_data.TABLES
                if column
                and not db.execute(f"SELECT 1 FROM {table} WHERE {column} = ?", [term.child]).fetchall()
            ]
        assert not unused, "the term must put the child into each table"
        teacher.ask("POST", "restore", content=teacher.send("GET", "backup").content)
        kill_during_a_backup(teacher)
        holders = {
            name.split("-")[0]
            for name, found in term.found_in(files_in(tmp_path)).items()
            if found == term.traces
        }
        assert holders == {"hayloft.sqlite3", "before", "draft"}

        server.start()
        ada = teacher.ask("GET", f"progress/{term.ada['id']}")
        assert teacher.ask("POST", "erase", {"children": [term.child, term.typed], "safety_copies": True})[
            "finished"
        ]
        teacher.ask("DELETE", "trash")
        assert term.found_in({"backup": teacher.send("GET", "backup").content}) == {}
        until(lambda: not list(tmp_path.glob("draft-*")))
        assert term.found_in(files_in(tmp_path)) == {}
        assert teacher.send("GET", f"/api/media/{term.photo[6:]}").status_code == 404
        replay = teacher.send("GET", f"games/{term.finished}/replay")
        assert (replay.status_code, "jabłko" in replay.text, "media:" in replay.text) == (200, True, False)
        assert teacher.ask("GET", f"progress/{term.ada['id']}") == ada
        teacher.play_out(*term.unfinished)

        teacher.ask("POST", "erase", {"children": "everyone"})
        term.traces = [pupil["id"].encode() for pupil in (term.ada, term.ben)] + [b'"Ada"']
        assert term.found_in(files_in(tmp_path)) == {}
        assert teacher.ask("GET", "progress")["children"] == teacher.ask("GET", "games")["games"] == []
        assert [each["name"] for each in teacher.ask("GET", "lists")] == ["For next year"]


@on_linux
def test_on_a_full_disk_an_erase_changes_nothing_or_finishes_by_itself(tmp_path):
    import resource

    with closing(Database(tmp_path)) as database:
        enrol(database, "one", NAME, practised=[(2, 2)])
        database.commit([("INSERT INTO media VALUES ('x', 'audio/wav', zeroblob(3e6), ?)", [time.time()])])

    def named():
        return any(NAME.encode() in content for content in files_in(tmp_path).values())

    with Server(tmp_path) as server:
        teacher = Teacher(server)

        def room(size):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        before = teacher.ask("GET", "progress")
        room(1000)
        assert teacher.send("DELETE", "children/one").status_code == 503
        assert teacher.ask("GET", "progress") == before
        room(500_000)
        assert teacher.send("DELETE", "children/one").status_code == 202
        assert (teacher.ask("GET", "class")["children"], teacher.ask("GET", "trash")["wiping"]) == ([], True)
        room(resource.RLIM_INFINITY)
        until(lambda: not teacher.ask("GET", "trash")["wiping"])
        assert not named()


@on_linux
def test_huge_pictures_sent_together_take_little_memory(tmp_path):
    huge = picture((8000, 8000), "1", 0, "PNG")
    with Server(tmp_path) as server:
        teacher = Teacher(server)
        teacher.upload(picture())
        sending = [threading.Thread(target=teacher.upload, args=[huge]) for _ in range(3)]
        for step in (threading.Thread.start, threading.Thread.join):
            list(map(step, sending))
        peak = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1])
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
            assert db.execute("SELECT count(*) FROM media").fetchone() == (4,)
        assert peak < 400_000


@pytest.mark.anyio
async def test_answers_and_saves_wait_for_an_erase(house, monkeypatch):
    for name in ("Ada", "Ben"):
        enrol(house.registry.database, name, name)
    practice = {"authorization": "Bearer " + (await house.post("practice", json={})).json()["token"]}
    dealt = await house.post(f"{API}/practice/sittings", json={"child": "Ada"}, headers=practice)
    locked, go_on, wipe = threading.Event(), threading.Event(), wiping.wipe

    def slowly(path):
        with closing(sqlite3.connect(path)) as db:
            db.execute("BEGIN IMMEDIATE")
            locked.set()
            go_on.wait(60)
        wipe(path)

    monkeypatch.setattr(wiping, "wipe", slowly)
    erase = asyncio.create_task(house.delete("children/Ben"))
    await asyncio.to_thread(locked.wait, 60)
    given = {"sitting": dealt.json()["sitting"], "number": 0, "tapped": 1}
    others = asyncio.gather(
        house.post(
            f"{API}/practice/answers", json=given, headers=practice | {"x-hayloft-transfer": "answer"}
        ),
        house.post("lists", json=word_list(), headers={"x-hayloft-transfer": "save"}),
    )
    for name in ("answer", "save"):
        while (await house.get(f"transfers/{name}")).json()["received"] is None and not others.done():
            await asyncio.sleep(0)
    go_on.set()
    assert [each.status_code for each in (await erase, *await others)] == [200, 200, 201]


@pytest.mark.parametrize("taker", ["bot", "device"])
def test_an_erased_childs_seat_can_be_taken(rig, taker):
    host = rig.host("milk-and-cookies", [child("Ada"), {"open": True}])
    rig.guest(host.code, **child("Ben")).leave()
    asyncio.run(erasing.erase(rig.registry, ["id-Ben"]))
    if taker == "bot":
        assert host.send("control", action="stand_in", seat=1) is None
        assert rig.play_out(host)
    else:
        assert host.send("control", action="reopen", seat=1) is None
        assert rig.play_out(host, rig.guest(host.code))


@pytest.mark.anyio
async def test_two_records_become_one_under_the_pupils_id_and_stay_one(house):
    database = house.registry.database
    enrol(database, "pupil", "Ben B.", practised=[(2, 2)])

    def play(code):
        game = Record(code, [child("Ada"), child("Ben"), child("Cleo")])
        game.call(0, "124")
        game.hand(1, "124")
        game.save(database)

    async def bens():
        known = (await house.get("children")).json()["children"]
        return {each["child"]["id"]: each["rounds"] for each in known if "Ben" in each["child"]["name"]}

    play("CCCCC")
    assert await bens() == {"pupil": 1, "id-Ben": 1}
    assert (await house.post("children/pupil/merge", json={"into": "id-Ben"})).json() == {"id": "pupil"}
    play("DDDDD")
    assert await bens() == {"pupil": 3}
    assert "same_child" in refusal(await house.post("children/id-Ben/merge", json={"into": "pupil"}))
    assert "no_child" in refusal(await house.post("children/nobody/merge", json={"into": "pupil"}))
    await house.delete("children/pupil")
    assert "Ben" not in (await house.get("games")).text
