"""Kills a busy server again and again, and checks that nothing shown was lost: python -m benchmarks.kills"""

import argparse
import asyncio
import contextlib
import json
import os
import shutil
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from hayloft.storage.database import FILE_NAME, Database
from hayloft.tables import saved
from hayloft.tables.match import Match
from tests.serving import Server

GAMES = ("moos-code", "zoff-im-huehnerhof", "milk-and-cookies")


@dataclass
class Party:
    """Two devices and a bot at one table."""

    code: str
    tokens: list[str]
    shown: list[dict[str, Any]] = field(default_factory=list)
    """The views that either device was sent since the last kill."""
    moving: asyncio.Event = field(default_factory=asyncio.Event)


def seat_party(server: Server, game: str) -> Party:
    code, host = server.create(game, [{"name": "Ada"}, {"open": True}, {"bot": "clever"}])
    guest = server.request("POST", f"/api/tables/{code}/seats", json={"name": "Ben"}).json()["token"]
    return Party(code, [host, guest])


async def play(port: int, party: Party, token: str, rng: Random) -> None:
    """Comes back to its seat, and plays at random until the server dies."""
    async with connect(f"ws://127.0.0.1:{port}/api/tables/{party.code}/socket", proxy=None) as socket:
        with contextlib.suppress(ConnectionClosed):
            await socket.send(json.dumps({"type": "hello", "token": token}))
            view, wait = {}, None
            while True:
                try:
                    message = json.loads(await asyncio.wait_for(socket.recv(), wait))
                except TimeoutError:
                    move, wait = {"prompt": view["prompt"], "move": rng.choice(view["legal"])}, None
                    with contextlib.suppress(ConnectionClosed):  # views may still be waiting to be read
                        await socket.send(json.dumps({"type": "move", **move}))
                    continue
                if message["type"] == "view":
                    party.shown.append(view := message)
                    pause = max(0, view.get("opens_in", 0)) + rng.uniform(2, 20)
                    wait = pause / 1000 if view["legal"] else None
                    if view["events"] or view["result"]:
                        party.moving.set()
                elif message["type"] == "error":
                    assert message["code"] in ("stale", "early", "not_playing"), message
                    if message["code"] == "early" and view["legal"]:
                        wait = 0.01


def unsaved(database: Database, party: Party) -> int:
    """Replays the stored moves, and counts the views shown whose position or events are not among them."""
    setup = saved.load_setup(database, party.code)
    assert setup, f"table {party.code} is gone"
    game = setup.new_game()
    match = Match(game, {}, [], Random())
    events, positions = [], {}
    for move in [None, *saved.load_moves(database, party.code)]:
        if move:
            events.append(match.play(game.parse(move)))
        positions.setdefault(match.prompt, []).append((len(events), match.state))

    def same(ours: Any, theirs: Any) -> bool:
        return json.loads(msgspec.json.encode(ours)) == theirs

    return sum(
        not any(
            same(game.view(state, None), view["view"])
            and same(events[count - len(view["events"]) : count], view["events"])
            for count, state in positions.get(view["prompt"], [])
        )
        for view in party.shown
    )


async def one_life(server: Server, parties: list[Party], rng: Random) -> None:
    """Every table must carry on from the last kill before the next one falls."""
    async with asyncio.timeout(120), asyncio.TaskGroup() as devices:
        for party in parties:
            party.shown, party.moving = [], asyncio.Event()
            for token in party.tokens:
                devices.create_task(play(server.port, party, token, Random(rng.random())))
        for party in parties:
            await party.moving.wait()
        while not all(sum("table" in view for view in party.shown) >= 2 for party in parties):
            await asyncio.sleep(0.005)
        await asyncio.sleep(rng.uniform(0, 0.2))
        server.kill()


def trial(folder: Path, kills: int, tables: int, seed: int) -> Counter[str]:
    rng, tally, retired = Random(seed), Counter[str](), []
    with Server(folder / "live", seed=seed, pace=0.002) as server:
        parties = [seat_party(server, GAMES[number % len(GAMES)]) for number in range(tables)]
        for life in range(kills):
            asyncio.run(one_life(server, parties, rng))
            # A copy is checked, so that the next server has to recover the files just as they were left.
            copy = folder / "copy"
            shutil.rmtree(copy, ignore_errors=True)
            shutil.copytree(server.folder, copy, ignore=shutil.ignore_patterns(f"{FILE_NAME}-shm"))
            server.seed = seed + life + 1
            server.start()
            tally["kills"] += 1
            with contextlib.closing(Database(copy)) as database:
                for number, party in enumerate(parties):
                    tally["views shown"] += len(party.shown)
                    tally["views lost"] += unsaved(database, party)
                    tally["races cut short"] += "race" in party.shown[-1]
                    if party.shown[-1]["result"]:
                        retired.append(party)
                        parties[number] = seat_party(server, GAMES[number % len(GAMES)])
        for party in retired + parties:
            bearer = {"authorization": f"Bearer {party.tokens[0]}"}
            answer = server.request("GET", f"/api/tables/{party.code}/record", headers=bearer)
            tally["tables"] += 1
            tally["tables unreadable"] += answer.status_code not in (
                (200,) if party in retired else (200, 409)
            )
    tally["games finished"] = len(retired)
    with contextlib.closing(Database(server.folder)) as database:
        tally["moves stored"] = database.rows("SELECT count(*) FROM moves")[0][0]
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"kills": 100, "tables": 12, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    with tempfile.TemporaryDirectory() as scratch:
        found = trial(Path(scratch), **vars(parser.parse_args()))
    print(*(f"{name}: {count}" for name, count in found.items()), sep="\n")
    print(f"load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    raise SystemExit(bool(found["views lost"] or found["tables unreadable"]))
