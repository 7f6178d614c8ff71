"""Races two devices through delaying proxies, against a real server: python -m benchmarks.race

Touches fall at true times on the machine's monotonic clock, which the server shares. A device has a clock
of its own, and must work out the opening from pings, so its error counts against the quicker hand.
"""

import argparse
import asyncio
import contextlib
import json
import os
import tempfile
import time
from collections.abc import AsyncIterator
from pathlib import Path
from random import Random
from typing import Any

from websockets.asyncio.client import connect

from hayloft.storage.database import Database
from hayloft.tables import saved
from hayloft.tables.referee import CAP_MS
from tests.serving import Server

MARGIN_MS = 30
JITTER_MS = 20
SLOWEST_MS = 300
RACES_A_TABLE = 5
PONG_BYTES = 45
"""A frame longer than this is a move."""


def now() -> float:
    return time.perf_counter() * 1000


async def until(ms: float) -> None:
    await asyncio.sleep(max(0, ms - now()) / 1000)


class ServerClock:
    """The same estimate as web/src/shared/table/clock.ts."""

    def __init__(self) -> None:
        self._last_gap: float | None = None
        self._samples: list[tuple[float, float]] = []

    def hear(self, ping: dict[str, Any], arrived: float) -> None:
        if ping["rtt"] is not None and self._last_gap is not None:
            self._samples = [*self._samples[-11:], (ping["rtt"], self._last_gap - ping["rtt"] / 2)]
        self._last_gap = arrived - ping["now"]

    def opening(self, view: dict[str, Any], arrived: float) -> float:
        """When the race in this view opens, on the device's clock."""
        opens_at: float = view["race"]["opens_at"]
        gap: float = arrived + view["opens_in"] - opens_at
        best = min(self._samples, default=(0, gap))[1]
        return opens_at + (best if -50 < gap - best < 2000 else gap)


class Proxy:
    """One device's link. Each leg takes half the round trip plus jitter, and keeps its order."""

    def __init__(self, port: int, rtt: float, rng: Random) -> None:
        self._port, self._rtt, self._rng = port, rtt, rng
        self.move_arrived = 0.0

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(self._leg(reader, far_writer, True), self._leg(far_reader, writer, False))

    async def _leg(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, up: bool) -> None:
        async def deliver(data: bytes, due: float, before: asyncio.Task[None] | None) -> None:
            await until(due)
            if before:
                await before
            if not data:
                writer.close()
            elif not writer.is_closing():
                writer.write(data)
                if up and len(data) > PONG_BYTES:
                    self.move_arrived = now()

        last, data = None, b"."
        while data:
            try:
                data = await reader.read(65536)
            except ConnectionError:
                data = b""
            due = now() + self._rtt / 2 + self._rng.uniform(0, JITTER_MS)
            last = asyncio.create_task(deliver(data, due, last))


class Device:
    def __init__(self, proxy: Proxy, socket: Any, skew: float, pong_delay: float) -> None:
        self.proxy, self._socket, self._skew, self._pong_delay = proxy, socket, skew, pong_delay
        self.races: asyncio.Queue[tuple[int, float, float]] = asyncio.Queue()
        """Each race's prompt, its true opening, and its opening as this device reckons it."""
        self.winners: asyncio.Queue[int] = asyncio.Queue()

    async def send(self, at: float = 0, **message: Any) -> None:
        await until(at)
        await self._socket.send(json.dumps(message))

    async def listen(self) -> None:
        clock, prompt = ServerClock(), None
        async with asyncio.TaskGroup() as pongs:
            async for text in self._socket:
                message, arrived = json.loads(text), now() + self._skew
                if message["type"] == "ping":
                    pongs.create_task(self.send(now() + self._pong_delay, type="pong", id=message["id"]))
                    clock.hear(message, arrived)
                elif message["type"] == "view":
                    for event in message["events"]:
                        if event.get("right"):
                            self.winners.put_nowait(event["seat"])
                    if "race" in message and message["prompt"] != prompt:
                        prompt, opening = message["prompt"], clock.opening(message, arrived)
                        self.races.put_nowait((prompt, message["race"]["opens_at"], opening))

    async def touch(self, race: tuple[int, float, float], move: str, ms: float, honest: bool = True) -> None:
        prompt, opens_at, reckoned = race
        claim = opens_at + ms + self._skew - reckoned if honest else 0
        await self.send(opens_at + ms, type="move", prompt=prompt, move=move, ms=claim)


class Trial:
    def __init__(self, server: Server, database: Database) -> None:
        self.server, self.database = server, database
        self.judged: list[tuple[bool, bool]] = []
        """Whether the quicker hand won, and whether it arrived first."""
        self.gains: dict[float, list[float]] = {}
        """By how long its pongs were held back: how much earlier than its touch a lying hand was timed."""

    def lay(self, guests: int) -> tuple[str, list[str]]:
        seats = [{"name": "Ada"}, *[{"open": True}] * guests]
        code, host = self.server.create("moos-code", seats, options={"host_taps": True}, arrange=True)
        path = f"/api/tables/{code}/seats"
        joined = [self.server.request("POST", path, json={"name": "Ben"}) for _ in range(guests)]
        return code, [host, *(answer.json()["token"] for answer in joined)]

    def card(self, code: str) -> str:
        return [move for move in saved.load_moves(self.database, code) if " card " in move][-1].split()[-1]

    @contextlib.asynccontextmanager
    async def device(
        self, code: str, token: str, rtt: float, rng: Random, pong_delay: float = 0
    ) -> AsyncIterator[Device]:
        proxy = Proxy(self.server.port, rtt, Random(rng.random()))
        door = await asyncio.start_server(proxy.serve, "127.0.0.1", 0)
        url = f"ws://127.0.0.1:{door.sockets[0].getsockname()[1]}/api/tables/{code}/socket"
        async with connect(url, proxy=None, ping_interval=None) as socket:
            door.close()
            device = Device(proxy, socket, rng.uniform(-1e6, 1e6), pong_delay)
            listening = asyncio.create_task(device.listen())
            await device.send(type="hello", token=token, screen=True)
            yield device
            listening.cancel()

    async def honest(self, code: str, tokens: list[str], rng: Random) -> None:
        await asyncio.sleep(rng.uniform(0, 20))
        rtts = rng.sample([0, rng.uniform(0, SLOWEST_MS)], 2)
        async with (
            self.device(code, tokens[0], rtts[0], rng) as host,
            self.device(code, tokens[1], rtts[1], rng) as guest,
        ):
            devices = host, guest
            await host.send(now() + 2000, type="control", action="start")
            for _ in range(RACES_A_TABLE):
                races = [await device.races.get() for device in devices]
                quick, ms, card = rng.randrange(2), rng.uniform(500, 1200), self.card(code)
                for seat, late in (quick, 0), (1 - quick, MARGIN_MS):
                    await devices[seat].touch(races[seat], f"{seat} hand {card}", ms + late)
                winner = await host.winners.get()
                await until(races[0][1] + ms + MARGIN_MS + SLOWEST_MS)  # the other hand is through by now
                first = devices[quick].proxy.move_arrived < devices[1 - quick].proxy.move_arrived
                self.judged.append((winner == quick, first))

    async def lying(self, code: str, token: str, rtt: float, pong_delay: float, rng: Random) -> None:
        async with self.device(code, token, rtt, rng, pong_delay) as device:
            await device.send(now() + 3000, type="control", action="start")
            for _ in range(RACES_A_TABLE):
                race = await device.races.get()
                await device.touch(race, f"0 hand {self.card(code)}", 1500, honest=False)
                await device.winners.get()
        timed = self.database.rows("SELECT ms FROM observations WHERE code = ? AND kind = 'hand'", code)
        self.gains.setdefault(pong_delay, []).extend(1500 - ms for (ms,) in timed)

    async def run(self, races: int, rng: Random) -> None:
        pairs = [self.lay(1) for _ in range(races // RACES_A_TABLE)]
        liars = [(self.lay(0), rtt, delay) for rtt in (0, 100, 200, 300) for delay in (0, 1000)]
        async with asyncio.timeout(120), asyncio.TaskGroup() as group:
            for code, tokens in pairs:
                group.create_task(self.honest(code, tokens, Random(rng.random())))
            for (code, tokens), rtt, delay in liars:
                group.create_task(self.lying(code, tokens[0], rtt, delay, Random(rng.random())))
        await asyncio.sleep(1)  # lets the proxies pass the goodbyes on


def main(races: int, seed: int) -> bool:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), seed=seed, pace=0.3) as server:
        server.request("GET", "/")  # the server makes the database
        with contextlib.closing(Database(Path(folder))) as database:
            trial = Trial(server, database)
            asyncio.run(trial.run(races, Random(seed)))
    won, first = map(sum, zip(*trial.judged, strict=True))
    print(f"Of {len(trial.judged)} hands {MARGIN_MS} ms quicker, {won} won and {first} arrived first.")
    for delay, gains in sorted(trial.gains.items()):
        print(
            f"Claiming 0 ms, pongs {delay} ms late: gained at most {max(gains):.0f} ms in {len(gains)} races."
        )
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")
    return won >= 0.99 * len(trial.judged) and max(map(max, trial.gains.values())) <= CAP_MS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    raise SystemExit(not main(**vars(parser.parse_args())))
