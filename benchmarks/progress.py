"""The class's progress page and its exports, beside the first release's. Linux only.

python -m benchmarks.progress [--games 2000 20000]

See docs/contributors/speed.md.
"""

import argparse
import io
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from statistics import median

import httpx

from hayloft.engine.game import Chance, Over
from hayloft.engine.playout import draw
from hayloft.protocol import messages
from hayloft.server.key import HEADER, HouseKey
from hayloft.storage.database import FILE_NAME
from hayloft.tables import saved
from hayloft.tables.setup import new_setup
from tests.storage.test_released import like

RELEASED = "a6b9765"
ROOT = Path(__file__).resolve().parent.parent
PUPILS = [f"pupil-{number}" for number in range(24)]
YEAR = 365 * 86_400
VISITS = 3


def game_of_three(code, at, rng):
    """What stores a finished game of Moo's Code in which four answers of five are right."""
    seats = [messages.SeatRequest(child, child=child) for child in rng.sample(PUPILS, 3)]
    setup = new_setup(messages.NewTable("moos-code", seats), "host", rng)
    setup.stage, game = "over", setup.new_game()
    setup.most_tiles = game.most_tiles  # the first release needs a number here
    yield saved.add_table(code, setup, at)
    state, number, prompt = game.start(), 0, 0
    while not isinstance(turn := game.turn(state), Over):
        race = game.race(state)
        if isinstance(turn, Chance):
            move = draw(turn, rng)
        else:
            seat = rng.choice(turn.seats)
            move = rng.choice(game.legal(state, seat))
            if race and rng.random() < 0.8:
                move = game.parse(f"{seat} {race.answer}")
        if race:
            yield saved.add_observation(
                code, prompt, move.seat, "hand", str(move), rng.uniform(900, 6000), at
            )
        yield saved.add_move(code, number, str(move), at + number)
        state, number = game.apply(state, move), number + 1
        prompt = prompt if race else number


def fill(folder, games):
    rng, start = Random(1), time.time() - YEAR
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.executemany("INSERT INTO children VALUES (?1, ?1, 'pig', 0)", [[each] for each in PUPILS])
        for number in range(games):
            for write in game_of_three(f"G{number}", start + YEAR * number / games, rng):
                database.execute(*write)


@contextmanager
def serving(source, folder):
    """Gives a client of the Hayloft in `source`, and its process's folder under /proc."""
    command = [sys.executable, "-m", "hayloft", "play", "--no-browser", "--port", "0", "--host", "127.0.0.1"]
    environment = {**os.environ, "PYTHONPATH": str(source / "src"), "PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(
        [*command, "--data-dir", folder], env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = next(
                found[1] for line in server.stdout if (found := re.search(r"ready at (http://[^/\s]+)", line))
            )
            key = {HEADER: HouseKey(folder).read()}
            with httpx.Client(
                base_url=f"{url}/api/house/", headers=key, timeout=600, trust_env=False
            ) as client:
                client.get("key").raise_for_status()
                yield client, Path(f"/proc/{server.pid}")
        finally:
            server.terminate()


def cpu_seconds(process):
    return (
        sum(int((task / "schedstat").read_text().split()[0]) for task in (process / "task").iterdir()) / 1e9
    )


def measure(source, folder):
    with serving(source, folder) as (client, process):
        times = []
        for _ in range(VISITS):
            before = cpu_seconds(process)
            answers = [client.get("progress").raise_for_status().json()]
            times.append(cpu_seconds(process) - before)
        answers += [client.get(f"progress/{child}").json() for child in PUPILS[:2]]
        rows = client.get("progress.csv").raise_for_status().text.splitlines()
        client.get("progress.xlsx").raise_for_status()
        peak_mb = int(re.search(r"VmHWM:\s+(\d+)", (process / "status").read_text())[1]) / 1024
    return median(times), peak_mb, answers, rows


def compare(released, scratch, games):
    old, new = scratch / f"old-{games}", scratch / f"new-{games}"
    with serving(released, old):
        pass
    fill(old, games)
    shutil.copytree(old, new)
    with serving(ROOT, new) as (_, process):
        upgrade = cpu_seconds(process)
    old_cpu, old_mb, old_answers, old_rows = measure(released, old)
    cpu, mb, answers, rows = measure(ROOT, new)
    same_rows = all(row.startswith(before) for row, before in zip(rows, old_rows, strict=True))
    same = like(answers, old_answers) == old_answers and same_rows
    print(f"{games:,} games, {len(rows) - 1:,} rounds. The first start, with the upgrade: {upgrade:.1f} s")
    print(f"  the class's page: {cpu:.3f} s of CPU against {old_cpu:.3f}, or {cpu / old_cpu:.3f} times")
    print(f"  most memory, exports included: {mb:.0f} MB against {old_mb:.0f}. The figures are equal: {same}")
    return same and cpu <= old_cpu / 5 and mb < 150


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, nargs="+", default=[2000, 20_000])
    sizes = parser.parse_args().games
    with tempfile.TemporaryDirectory() as name:
        released = Path(name) / "released"
        packed = subprocess.check_output(["git", "archive", RELEASED, "src"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
            archive.extractall(released, filter="data")
        met = [compare(released, Path(name), games) for games in sizes]
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
