import asyncio
import csv
import io
from datetime import date

import httpx
import openpyxl
import pytest

from hayloft.classroom import erasing, wiping
from hayloft.classroom.open_practices import Practice, Practices
from hayloft.classroom.practice import Sitting
from hayloft.classroom.progress import reports
from hayloft.classroom.progress.figures import MixUp, Tally
from hayloft.server.app import create_app
from tests.classroom.records import DAY, MONDAY, Record, child, enrol, tile

TRIO = [child("Ada"), child("Ben"), child("Cleo")]


def report_of(rig, name, *records):
    for record in records:
        record.save(rig.registry.database)
    return reports.of_child(rig.registry.database.path, f"id-{name}")


def test_a_wrong_tile_counts_against_the_counts_that_it_lacks(rig):
    game = Record("A", TRIO)
    for asked, given in [("124", "123"), ("223", "233"), ("112", "134"), ("124", "124"), ("344", "mouse")]:
        game.call(0, asked)
        game.hand(1, given)
    searcher = report_of(rig, "Ben", game).roles["searcher"]
    assert searcher.total == Tally(1, 5)
    assert searcher.counts == {1: Tally(2, 3), 2: Tally(2, 4), 3: Tally(1, 1), 4: Tally(1, 2)}
    assert searcher.mix_ups == [MixUp(2, 3, 1, 4), MixUp(4, 3, 1, 2)]


def test_being_beaten_passing_and_the_mouse_are_no_mistakes(rig):
    game = Record("A", TRIO)
    for beaten in ["124", "123", None]:
        game.call(0, "124")
        game.hand(2, "124")
        if beaten:
            game.hand(1, beaten, beaten=True)
    game.note(1, "beaten", "1 hand 99")
    game.call(0, "124")
    game.hand(1, None)
    game.call(0, "mouse", "123")
    game.hand(1, "123")
    assert report_of(rig, "Ben", game).roles["searcher"].total == Tally(1, 2)
    assert report_of(rig, "Ada").roles["tapper"].total == Tally(4, 4)


def test_a_tapper_is_judged_by_the_first_whole_try(rig):
    game = Record("A", TRIO)
    game.call(0, "124", "312", "112")
    game.call(0, "124", "", "12", "120")
    game.call(0, "124", "421")
    tapper = report_of(rig, "Ada", game).roles["tapper"]
    assert (tapper.total, tapper.mix_ups) == (Tally(2, 3), [MixUp(4, 3, 1, 3)])
    assert tapper.counts == {1: Tally(3, 3), 2: Tally(3, 3), 4: Tally(2, 3)}


def test_a_stand_in_is_not_the_child(rig):
    game, rematch, absent = (Record(code, TRIO) for code in "ABC")
    game.call(0, "112")
    game.note(0, "stand_in", "clever")
    game.call(0, "113")
    game.call(1, "113")
    game.hand(0, "114", by_stand_in=True)
    game.note(0, "hand_back")
    game.call(0, "112")
    rematch.call(0, "113")
    rematch.hand(1, "113")
    rematch.note(0, "hand_back")
    rematch.call(0, "112")
    absent.setup.seats[0].bot = "clever"
    absent.call(0, "113")
    roles = report_of(rig, "Ada", game, rematch, absent).roles
    assert roles["tapper"].counts == {1: Tally(3, 3), 2: Tally(3, 3)}
    assert (roles["searcher"].total.rounds, roles["searcher"].repeat_rounds) == (0, 0)


def test_time_leaves_out_the_wait_for_other_children(rig):
    seats = [child("Ada", help={"head_start": 5000}), child("Ben", help={"head_start": 2000}), child("Cleo")]
    race, calm = Record("A", seats), Record("B", seats, calm=True)
    for game, bens, cleos in [(race, 1000, 2500), (race, 1200, 2700), (calm, 9000, 12_000)]:
        game.call(0, "124")
        game.hand(1, "123", bens)
        game.hand(2, "124", cleos)
    ben, cleo = report_of(rig, "Ben", race, calm).roles["searcher"], report_of(rig, "Cleo").roles["searcher"]
    assert (ben.median_ms, ben.timed_rounds, cleo.median_ms, cleo.timed_rounds) == (1200, 3, 600, 2)


def test_weeks_start_on_monday_and_a_shared_screen_counts_no_repeats(rig):
    days = {"A": 0, "B": 6, "C": 7}
    games = [Record(code, TRIO, at=MONDAY + day * DAY, shared=code == "B") for code, day in days.items()]
    for game in games:
        game.call(0, "124")
        game.note(None if game.code == "B" else 1, "again")
        game.hand(1, "124")
    enrol(rig.registry.database, "id-Ben", "Benek", practised=[(3, 2)] * 4 + [(3, 3), (1, 2)])
    ben = report_of(rig, "Ben", *games)
    searching = [(week.monday, week.roles["searcher"]) for week in ben.weeks]
    assert [(day, each.total.rounds, each.repeats, each.repeat_rounds) for day, each in searching] == [
        (date(2026, 3, 2), 2, 1, 1),
        (date(2026, 3, 9), 1, 1, 1),
    ]
    assert ben.roles["practice"].counts == {1: Tally(0, 1), 3: Tally(1, 5)}
    rig.registry.database.commit([("INSERT INTO tables VALUES ('X', 0, ?)", ['{"child":"id-Ben"'])])
    everyone = reports.of_class(rig.registry.database.path)
    assert [(each.child.name, each.child.listed, each.rounds, each.shaky) for each in everyone] == [
        ("Benek", True, 9, [3]),
        ("Ada", False, 3, []),
        ("Cleo", False, 0, []),
    ]


def lay_table(rig, seats):
    """Returns each seat's device, and the counts on the first card."""
    host = rig.host("moos-code", [seats[0], {"open": True}, {"open": True}])
    devices = [host, *(rig.guest(host.code, **seat) for seat in seats[1:])]
    rig.clock.run()
    return devices, "".join(host.view["legal"][0].split()[2:])


def test_a_round_at_a_real_table_is_read_as_it_was_played(rig):
    (ada, ben, cleo), counts = lay_table(rig, TRIO)
    ada.send("signal", kind="mistap", counts=[9, 9, 9])
    ada.move(ada.view["legal"][0])
    rig.clock.run(30_000)
    prompt = cleo.view["prompt"]
    ben.send("signal", kind="again")
    ben.move(f"1 hand {tile(counts)}")
    rig.clock.run(500)
    assert cleo.move(f"2 hand {tile(counts)}", prompt=prompt) == "stale"
    assert report_of(rig, "Ada").roles["tapper"].total == Tally(0, 1)
    searchers = [report_of(rig, name).roles["searcher"] for name in ("Ben", "Cleo")]
    assert [(each.total, each.repeats) for each in searchers] == [(Tally(1, 1), 1), (Tally(1, 1), 0)]


def test_levels_are_kept_apart_and_a_call_that_was_shown_counts_as_see(rig, tmp_path):
    helped = {**TRIO[2], "help": {"see_call": True}}
    seats, cards = [TRIO[0], {"open": True}, {"open": True}], [tile("124")] * 200
    ada = rig.host("moos-code", seats, options={"cards": cards}, settings={"level": "know"})
    ben, cleo = (rig.guest(ada.code, **seat) for seat in (TRIO[1], helped))
    ada.move("0 tap 1 2 4")
    cleo.move("2 hand mouse")
    ben.move(f"1 hand {tile('124')}")
    rig.clock.run(500)
    old = Record("A", TRIO)
    for _ in range(5):
        old.call(0, "124")
        old.hand(1, "123")

    def totals(name, role, *records):
        levels = report_of(rig, name, *records).levels
        return [levels[level].roles[role].total for level in ("see", "listen", "know")]

    assert totals("Ben", "searcher", old) == [Tally(0, 5), Tally(), Tally(1, 1)]
    assert totals("Cleo", "searcher") == [Tally(0, 1), Tally(), Tally()]
    assert totals("Ada", "tapper") == [Tally(5, 5), Tally(), Tally(1, 1)]
    path, file = rig.registry.database.path, tmp_path / "export.xlsx"
    (glance,) = (each for each in reports.of_class(path) if each.child.name == "Ben")
    assert glance.shaky_at == {"see": [4], "listen": [], "know": []}
    reports.write_export(path, file, "xlsx", "id-Ben", "en")
    weeks = [(row[5], row[6], row[-1]) for row in openpyxl.load_workbook(file)["By week"].values]
    assert weeks[1:] == [(5, 0, "See: matching dots"), (1, 1, "Know: hearing syllables")]


def test_erasing_leaves_no_trace_in_memory_or_on_disk_and_play_goes_on(rig, monkeypatch):
    database, seats = rig.registry.database, [child("Ada"), child("Zbyszek"), child("Cleo")]
    database.rows("PRAGMA secure_delete = OFF")
    enrol(database, "id-Zbyszek", "Zbyszek", practised=[(2, 3)] * 200)
    for code in "ABCDEFGH":
        game = Record(code, seats)
        game.call(0, "124")
        game.hand(1, "123")
        game.hand(2, "124")
        game.save(database)
    database.commit(
        [("DELETE FROM tables WHERE code > 'B'", []), ("DELETE FROM observations WHERE code > 'B'", [])]
    )
    (ada, *_), _ = lay_table(rig, seats)
    before, wipe = report_of(rig, "Cleo"), wiping.wipe

    def traces():
        return sum(file.read_bytes().count(b"Zbyszek") for file in rig.folder.iterdir())

    def move_during(path):
        told = len(ada.views)
        assert ada.move(ada.view["legal"][0]) is None
        assert len(ada.views) == told
        wipe(path)

    monkeypatch.setattr(wiping, "wipe", move_during)
    assert traces()
    assert asyncio.run(erasing.erase(rig.registry, ["id-Zbyszek"])).children
    assert " tap " in rig.moves(ada)[-1]
    ada.send("control", action="pause")
    assert not traces()
    assert "Zbyszek" not in str(ada.view) + str(rig.again(ada).heard)
    assert [seat for _, seat, _, _ in rig.observations()] == [2, 2]
    assert report_of(rig, "Cleo") == before


def test_erasing_ends_the_childs_practice():
    shared = Practice("en", [], None, 0, {name: Sitting(name, []) for name in ("Ada", "Ben")})
    practices = Practices(None, None, None)
    practices.by_token = {"shared": shared, "own": Practice("en", [], "Ada", 0)}
    practices.end_for("Ada")
    assert (list(practices.by_token), list(shared.sittings)) == (["shared"], ["Ben"])


@pytest.fixture
def ask(tmp_path):
    app = create_app(tmp_path)
    enrol(app.state.registry.database, "one", "=1+1", practised=[(3, 2)])
    enrol(app.state.registry.database, "two", "Żaneta", practised=[(2, 2)])

    async def request(method, route, key):
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as http:
            return await http.request(method, f"/api/house/{route}", headers={"x-hayloft-key": key})

    yield lambda route, method="GET", key=None: asyncio.run(
        request(method, route, key or app.state.key.read())
    )
    app.state.registry.close()


def test_a_name_like_a_formula_stays_text_in_both_exports(ask):
    text = ask("progress.csv?language=pl").content.decode()
    assert text.startswith("\ufeffDziecko;")
    _, first, second = csv.reader(io.StringIO(text), delimiter=";")
    assert first == [
        "'=1+1",
        "kot",
        "one",
        "ćwiczenie",
        "2026-03-02 10:00:00",
        "word",
        "3",
        "2",
        "0",
        "1",
        "2000",
        "Widzę: dopasowanie kropek",
        "ćwiczenie",
    ]
    assert second[0] == "Żaneta"
    book = openpyxl.load_workbook(io.BytesIO(ask("progress.xlsx?child=one").content))
    assert [(page["A2"].value, page["A2"].data_type, page.max_row) for page in book] == [("=1+1", "s", 2)] * 4
    assert [cell.value for cell in book["By syllables"][2]][3:] == ["practice", 3, 1, 0, "See: matching dots"]


def test_the_routes_need_the_key_and_name_what_is_wrong(ask):
    assert ask("children/one", "DELETE", key="wrong").json()["code"] == "bad_key"
    assert ask("children/one", "DELETE").status_code == 200
    assert [each["child"]["id"] for each in ask("progress").json()["children"]] == ["two"]
    gone = [ask("progress/one"), ask("progress.csv?child=one"), ask("children/one", "DELETE")]
    assert [each.json()["code"] for each in gone] == ["no_child"] * 3
    assert "csv and xlsx" in ask("progress.pdf").json()["message"]
    assert "en, pl, de" in ask("progress.csv?language=fr").json()["message"]
