import io
import json
import os
import signal
import statistics
import subprocess
import sys
from collections import Counter
from concurrent.futures import Executor, Future
from pathlib import Path

import pytest

import hayloft
from hayloft.cli import main
from hayloft.simulation import Interrupted, Simulation, simulate
from hayloft.simulation.chart import save_chart
from hayloft.simulation.tally import interval, spread

COOKIES = "milk-and-cookies"
OWN = """
import os, threading
from hayloft import Move
from hayloft.bots import Bot
class Fine(Bot): pass
class Cheat(Bot):
    def choose(self, view, legal): return Move(self.seat, "dunk", (99,))
class Mute(Bot):
    def choose(self, view, legal): pass
class Crash(Bot):
    def observe(self, event): 1 / 0
class Stuck(Bot):
    games = 0
    def __init__(self, *args):
        super().__init__(*args)
        Stuck.games += 1
        if Stuck.games == 100:
            print("stuck", flush=True)
            threading.Event().wait()
number = 3
"""


@pytest.fixture
def own(tmp_path, monkeypatch):
    (tmp_path / "own.py").write_text(OWN)
    (tmp_path / "needy.py").write_text("import absent_library")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("own", None)


def run(bots=("clever", "random", "random"), games=60, **how):
    records = io.StringIO()
    series = Simulation(hayloft.new(COOKIES, len(bots)), bots, seed=3, rotate=True)
    return simulate(series, games, records=records, **how), records.getvalue()


def test_rotated_bots_get_the_wins_that_the_records_show():
    summary, text = run()
    records = [json.loads(line) for line in text.splitlines()]
    assert [record["bots"].index("clever") for record in records] == [0, 1, 2] * 20
    won = [(record["bots"].index("clever"), record["result"]["winners"]) for record in records]
    share = sum((seat in winners) / len(winners) for seat, winners in won) / 60
    assert summary["by_bot"]["clever"]["wins"] == pytest.approx(share)
    assert summary["by_bot"]["random"]["wins"] == pytest.approx(1 - share)
    assert summary["moves"]["sd"] == pytest.approx(statistics.stdev(len(r["moves"]) for r in records))


def test_intervals_and_percentiles_match_known_values():
    assert interval(0.5, 100) == pytest.approx([0.4038, 0.5962], abs=1e-4)
    assert interval(0, 10) == pytest.approx([0, 0.2775], abs=1e-4)
    found = spread(Counter(range(1, 101)))
    assert [found[key] for key in ("min", "p5", "median", "p95", "max")] == [1, 5, 50, 95, 100]


def test_workers_find_an_own_bot_and_change_neither_result_nor_records(own):
    assert run(["own:Fine", "clever"], workers=2) == run(["own:Fine", "clever"], workers=1)


def test_a_dask_cluster_gives_the_same_result_and_records():
    from distributed import Client

    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}  # its health routes still listen
    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": scheduler}
    # Over TCP every task is pickled, as on a real cluster, without the wait for a process to start.
    with Client(n_workers=1, processes=False, protocol="tcp://", timeout=200, **local) as client:
        assert run(executor=client.get_executor(), workers=2) == run(workers=1)


def test_an_endless_run_keeps_few_chunks_in_hand_and_stops_with_the_games_so_far():
    held, taken = [], []

    class Inline(Executor):
        def submit(self, work, *args):
            held.append(len(held) + 1 - len(taken))
            future = Future()
            future.set_result(work(*args))
            return future

    def progress(done):
        taken.append(done)
        if len(taken) == 8:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stop:
        run(games=10**12, executor=Inline(), workers=1, progress=progress)
    assert max(held) == 4
    assert stop.value.summary == run(games=taken[-1], workers=1)[0]


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_ends_even_a_stuck_worker_and_leaves_whole_records_and_their_result(own):
    line = f"-m hayloft simulate {COOKIES} --bots own:Stuck --games 9999 --workers 2 --records r --json"
    with subprocess.Popen(
        [sys.executable, *line.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        assert process.stderr.readline().startswith("stuck")
        os.killpg(process.pid, signal.SIGINT)
        out, errors = process.communicate()  # the pipes close only when every worker has gone
    summary = json.loads(out)
    assert process.returncode == 130
    assert errors.replace("stuck", "").strip() == f"Stopped after {summary['games']} of 9,999 games."
    assert len([json.loads(line) for line in Path("r").read_text().splitlines()]) == summary["games"] > 0


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("absent:Fine", "no module 'absent'"),
        ("needy:Fine", "No module named 'absent_library'"),
        ("own.py:Fine", "as module:name"),
        ("own:Absent", "'own' has no 'Absent'"),
        ("own:number", "subclass of hayloft.bots.Bot, not 3"),
        ("own:Cheat", "game 0: bot own:Cheat in seat 0 chose the illegal move '0 dunk 99'"),
        ("own:Mute", "must return a Move"),
        ("own:Crash", r"ZeroDivisionError.*own.py, line 11"),
    ],
)
def test_a_faulty_bot_gets_an_error_that_names_the_cause(own, bot, cause):
    with pytest.raises(hayloft.HayloftError, match=cause):
        run([bot, bot], workers=1)


def test_a_chart_shows_the_figures(tmp_path):
    summary = run()[0]
    save_chart(summary, tmp_path / "wins.svg")
    assert f"{summary['by_bot']['clever']['wins']:.1%}" in (tmp_path / "wins.svg").read_text("utf-8")


def test_without_matplotlib_no_game_is_played_and_the_error_says_what_to_install(own, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(SystemExit):
        main(["simulate", COOKIES, "--chart", "wins.png", "--records", "r"])
    assert "pip install matplotlib" in capsys.readouterr().err
    assert not Path("r").exists()
