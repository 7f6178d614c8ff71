"""`hayloft join`, against a real server."""

import json
import subprocess
import sys
from contextlib import contextmanager
from functools import reduce

import pytest
from websockets.sync.client import connect

import hayloft
from hayloft.cli import main
from tests.serving import Server

COOKIES, OPEN = "milk-and-cookies", {"open": True}
OWN = """
import json
from hayloft.bots import Bot

class Witness(Bot):
    def observe(self, event):
        with open("told", "a") as file:
            print(json.dumps(event), file=file)

    def reaction_ms(self, view):
        return 0

    def choose(self, view, legal):
        if view["phase"] != "search":
            return super().choose(view, legal)
        tiles = [sorted(counts) for counts in view["tiles"]]
        tile = "mouse" if view["call"] == "mouse" else tiles.index(sorted(view["call"]))
        return self.game.parse(f"{self.seat} hand {tile}")

class Crasher(Bot):
    def choose(self, view, legal):
        return 1 / 0
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), pace=0.001) as running:
        yield running


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    (tmp_path / "guests.py").write_text(OWN)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])

    def run(*words):
        with pytest.raises(SystemExit) as stop:
            main(["join", *words])
        return stop.value.code, *capsys.readouterr()

    return run


@contextmanager
def device(server, code, token):
    with connect(f"ws://127.0.0.1:{server.port}/api/tables/{code}/socket", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        yield socket


def views(socket):
    return (message for message in map(json.loads, socket) if message["type"] == "view")


def play(socket):
    """Plays the host's seat, and yields each view before answering it."""
    for view in views(socket):
        yield view
        if view["stage"] == "over":
            return
        if view["legal"]:
            fresh = [move for move in view["legal"] if move[-1] not in map(str, view["view"]["dry"])]
            move = (fresh or view["legal"])[0]
            socket.send(json.dumps({"type": "move", "prompt": view["prompt"], "move": move}))


def get(server, path, token):
    return server.request("GET", f"/api/tables/{path}", headers={"authorization": f"Bearer {token}"})


def events_of(server, code, token, seat):
    record = get(server, f"{code}/record", token).json()
    game = hayloft.new(record["game"], record["players"], **record["options"])
    moves = list(map(game.parse, record["moves"]))
    states = [reduce(game.apply, moves[:n], game.start()) for n in range(len(moves) + 1)]
    return [game.event(*step, seat) for step in zip(states, moves, states[1:], strict=False)]


def told(folder):
    return [json.loads(line) for line in (folder / "told").read_text().splitlines()]


def test_a_bot_taps_races_and_is_told_its_own_seats_events(server, run, tmp_path):
    code, token = server.create("moos-code", [OPEN, *[{"bot": "forgetful"}] * 2], options={"target": 2})
    status, out, _ = run(f" 127.0.0.1:{server.port}/t/{code.lower()}/ ", "--bot", "guests:Witness")
    assert (status, out.count("The game is over: Witness ")) == (0, 1)
    assert told(tmp_path) == events_of(server, code, token, 0)
    assert "card" in told(tmp_path)[0]


def test_it_comes_back_after_a_restart_misses_no_event_and_stays_for_a_rematch(server, run, tmp_path):
    code, token = server.create(COOKIES, [{"name": "Ada"}, OPEN], options={"simple": True, "cowbell": 1})
    line = f"-m hayloft join {server.url}/t/{code} --bot guests:Witness --stay"
    with subprocess.Popen([sys.executable, *line.split()], stdout=subprocess.PIPE, text=True) as guest:
        try:
            with device(server, code, token) as socket:
                next(view for view in play(socket) if any(event.get("seat") for event in view["events"]))
            server.restart()
            with device(server, code, token) as socket:
                list(play(socket))
                said = []
                while not said or not said[-1].startswith("The game is over"):
                    said.append(next(guest.stdout))
                assert "Back at the table.\n" in said
                assert told(tmp_path) == events_of(server, code, token, 1)
                socket.send(json.dumps({"type": "control", "action": "rematch"}))
                again = next(view["next"] for view in views(socket) if "next" in view)
            with device(server, again, token) as socket:
                assert list(play(socket))[-1]["result"]
        finally:
            guest.kill()


def test_a_bot_that_does_not_load_takes_no_seat_and_one_that_fails_is_named(server, run):
    code, _ = server.create("zoff-im-huehnerhof", [OPEN, {"bot": "random"}])
    for bot, cause in (
        ("guests:Nobody", "has no 'Nobody'"),
        ("sly", "no bot 'sly'"),
        ("guests:Crasher", "raised ZeroDivisionError"),
        ("clever", "every seat at this table is taken"),
    ):
        status, _, error = run(f"{server.url}/t/{code}", "--bot", bot)
        assert (status, error.count("\n")) == (1, 1)
        assert cause in error


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("ABCD", "address of an invitation"),
        ("{url}", "address of an invitation"),
        ("ftp://127.0.0.1/t/ABCD", "address of an invitation"),
        ("http://127.0.0.1:port/t/ABCD", "address of an invitation"),
        ("{url}/t/ZZZZZZ", "there is no table"),
    ],
)
def test_a_bad_address_ends_in_one_line(server, run, address, cause):
    status, out, error = run(address.format(url=server.url), "--bot", "clever")
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert cause in error


def test_only_a_seats_own_token_gets_its_history(server):
    code, host = server.create("moos-code", [OPEN, {"name": "Ada"}, {"bot": "random"}])
    guest = server.request("POST", f"/api/tables/{code}/seats", json={"name": "Ben"}).json()["token"]
    own, other = get(server, f"{code}/seats/0", guest).json(), get(server, f"{code}/seats/1", host).json()
    assert own["events"][0]["card"] == own["view"]["card"]
    assert (other["events"], other["legal"]) == ([{"type": "card", "spoon": 0}], [])
    assert "card" not in other["view"]
    assert get(server, f"{code}/seats/0?since=1", guest).json()["events"] == []
    asked = ("0", "2", "9", "x", "1?since=-1")
    assert [get(server, f"{code}/seats/{end}", host).status_code for end in asked] == [
        403,
        403,
        403,
        400,
        400,
    ]


@pytest.mark.parametrize("options", [{"cookies": 2}, {"glasses": 3}, {"dry_dunks": False}], ids=str)
def test_a_table_and_a_replay_refuse_options_that_the_board_cannot_draw(server, options):
    table = {"game": COOKIES, "seats": [OPEN, OPEN], "options": options}
    record = {"format": 1, "game": COOKIES, "players": 2, "options": options, "moves": ["* milk 0"]}
    for path, body in (("tables", table), ("views", table | {"moves": []}), ("replay", record)):
        answer = server.request("POST", f"/api/{path}", json=body)
        assert answer.status_code == 400
        assert f"the board can draw only {next(iter(options))}=" in answer.json()["message"]
