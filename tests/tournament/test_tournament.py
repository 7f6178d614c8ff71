import json
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import reduce
from pathlib import Path

import pytest

import hayloft
from hayloft.bots import Bot
from hayloft.cli import main
from hayloft.engine.record import replay
from hayloft.games import game_type
from hayloft.tournament import tournament
from hayloft.tournament.entrant import Process
from tests.games.nim import Nim

COOKIES = "milk-and-cookies"
PATIENT = 200
"""Seconds that no honest bot needs, however busy the machine is."""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "own.py").write_bytes(Path(__file__).with_name("entrants.py").read_bytes())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return tmp_path


@pytest.fixture
def asked(monkeypatch):
    """Notes each question's bot, verb and time limit. Only a bot that sleeps is held to the limit."""
    ask, noted = Process.ask, []

    def patiently(self, seconds, verb, *arguments):
        if verb == "load":
            self.bot = arguments[-1]
        noted.append((self.bot, verb, seconds))
        asleep = (self.bot, verb) in (("own:Sleeper", "choose"), ("own:NeverReady", "begin"))
        return ask(self, seconds if asleep else PATIENT, verb, *arguments)

    monkeypatch.setattr(Process, "ask", patiently)
    return noted


@pytest.fixture
def run(capfd, asked):
    def run(line):
        with pytest.raises(SystemExit) as stop:
            main(line.split())
        return stop.value.code, *capfd.readouterr()

    return run


def play(game, bots, games, **more):
    records = []
    more = {"move_time": PATIENT, "start_time": PATIENT, "workers": 1, **more}
    return tournament(game, bots, games, on_record=records.append, **more), records


def test_faulty_entrants_forfeit_the_honest_rank_as_in_the_ladder_and_workers_change_nothing(run):
    bots = "own:Crasher,random,own:Sleeper,clever,own:Exiter,forgetful,own:Cheater"
    line = f"tournament zoff-im-huehnerhof --bots {bots} --games 2 --move-time 0.02 --json --records"
    alone, together = run(f"{line} alone --workers 1"), run(f"{line} together --workers 3")
    assert alone == together
    assert Path("alone").read_text() == Path("together").read_text()
    summary = json.loads(alone[1])
    standings = summary["standings"]
    assert [row["bot"] for row in standings[:3]] == ["clever", "forgetful", "random"]
    assert [(row["wins"], row["forfeits"]) for row in standings] == [(12, 0), (10, 0), (8, 0), *[(3, 9)] * 4]
    assert all(row["interval"][0] < row["rating"] < row["interval"][1] for row in standings)
    forfeits = [(record["bots"], record["forfeit"]) for record in summary["forfeited"]]
    assert Counter((bots[forfeit["seat"]], forfeit["reason"]) for bots, forfeit in forfeits) == {
        ("own:Crasher", "exception"): 9,
        ("own:Sleeper", "timeout"): 9,
        ("own:Exiter", "exit"): 9,
        ("own:Cheater", "illegal"): 9,
    }
    for record in summary["forfeited"]:
        game, _, state = replay(record, game_type)
        assert game.turn(state).seats == (record["forfeit"]["seat"],)
    assert len(run("replay alone")[1].splitlines()) == 42


def test_seats_are_swapped_and_every_pairing_has_the_same_luck():
    _, records = play(hayloft.new("moos-code", 2, host_taps=True, target=2), ["best", "clever", "random"], 5)
    assert [record["bots"] for record in records[:2]] == [["best", "clever"], ["clever", "best"]]
    openings = [record["moves"][:2] for record in records]
    assert openings[:5] == openings[5:10] == openings[10:]
    assert openings[0] == openings[1] != openings[2] == openings[3]


def test_a_careless_bot_spoils_neither_the_output_nor_the_seed(run):
    line = f"tournament {COOKIES} --bots own:Careless,random --games 6 --json"
    (status, out, error), again = run(f"{line} --workers 1"), run(f"{line} --workers 2")
    assert (status, json.loads(out)["forfeited"]) == (0, [])
    assert out == again[1]
    assert "still thinking" in error


def test_an_entrant_is_told_its_seats_events_and_its_start_has_a_time_limit_of_its_own(asked):
    game = hayloft.new(COOKIES, cookies=3)
    _, (record,) = play(game, ["own:Witness", "clever"], 1, move_time=1, start_time=9)
    moves = list(map(game.parse, record["moves"]))
    states = [reduce(game.apply, moves[:n], game.start()) for n in range(len(moves) + 1)]
    events = [f"0 {game.event(*step, 0)}" for step in zip(states, moves, states[1:], strict=False)]
    assert Path("told").read_text().splitlines() == events
    assert {each[1:] for each in asked} == {("load", 9), ("begin", 9), ("choose", 1), ("observe", 1)}


def test_one_that_cannot_start_forfeits_every_game_and_is_not_waited_for_again(run, asked):
    Path("broken.py").write_text("def oops(:")
    bots = "broken:Bot,own:NeverReady,clever"
    status, out, error = run(f"tournament moos-code --bots {bots} --games 4 --start-time 0.02 --workers 1")
    assert status == 0
    assert ["1", "clever", "-", "4", "4"] in [line.split() for line in out.splitlines()]
    assert "broken:Bot, exception, 6: importing 'broken' raised SyntaxError" in out
    assert "own:NeverReady, timeout, 6: it took more than 0.02 s to start" in out
    assert [verb for bot, verb, _ in asked if bot != "clever"] == ["load", "load", "begin"]
    assert run(f"replay {error.split()[-1]}")[1] == "moos-code, 0 moves: unfinished\n" * 12


def test_a_game_of_ones_own_needs_no_registering_and_one_that_is_cut_off_is_a_tie():
    summary, _ = play(Nim(), ["own:Stubborn", Bot], 2, max_moves=1)
    assert (summary["cut_off"], summary["forfeited"]) == (2, [])
    assert [(row["wins"], row["ties"], row["rating"]) for row in summary["standings"]] == [(1, 2, 1500)] * 2


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bots clever", "needs 2 to 200 bots"),
        ("--bots clever,clever", "entered twice"),
        ("--bots sly,clever", "no bot 'sly'"),
        ("--bots owl:Bot,clever", "no module 'owl'"),
        ("--bots random,clever --games 0", "games must be"),
        ("--bots random,clever --workers 0", "workers must be"),
        ("--bots random,clever --move-time nan", "move time"),
        ("--bots random,clever --records nowhere/r", "cannot write nowhere"),
    ],
)
def test_bad_input_ends_in_one_line_and_leaves_the_records_alone(run, flags, cause):
    Path("kept").write_text("earlier games")
    status, out, error = run(f"tournament {COOKIES} --records kept {flags}")
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert cause in error
    assert Path("kept").read_text() == "earlier games"


def test_the_records_replace_an_earlier_file(run):
    Path("kept").write_text("earlier games")
    run(f"tournament {COOKIES} --bots random,clever --games 2 --workers 1 --records kept")
    assert [json.loads(line)["number"] for line in Path("kept").read_text().splitlines()] == [0, 1]


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_no_entrant_outlives_a_run_that_is_stopped(folder, stop):
    line = f"-m hayloft tournament {COOKIES} --bots own:Sleeper,clever --move-time 3600 --workers 1 --json"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, *line.split()], **pipes) as running:
        while not list(folder.glob("asleep-*")) and running.poll() is None:
            time.sleep(0.02)
        running.send_signal(getattr(signal, stop))
        # The entrants share its standard error, so this returns only once they have all gone.
        out, error = running.communicate()
    if stop == "SIGINT":
        assert (running.returncode, error, json.loads(out)["games"]) == (130, b"Stopped after 0 games.\n", 0)
    else:
        assert (running.returncode, error) == (-signal.SIGKILL, b"")
