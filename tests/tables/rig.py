"""A registry with no network, on a clock that the test turns."""

import heapq
import itertools
import json
import sqlite3
from concurrent.futures import Future
from contextlib import closing
from random import Random

import msgspec

from hayloft.classroom.lists import Dealing
from hayloft.classroom.progress.recording import as_played
from hayloft.protocol import messages
from hayloft.storage.database import Database
from hayloft.tables.clock import Clock
from hayloft.tables.connection import Connection
from hayloft.tables.registry import Registry
from hayloft.tables.setup import fingerprint, new_token


class Alarm:
    def __init__(self, action):
        self.action = action

    def cancel(self):
        self.action = None


class HandClock(Clock):
    def __init__(self):
        self.ms = 1000.0
        self._alarms = []
        self._order = itertools.count()

    def now(self):
        return self.ms

    def date(self):
        return 1_700_000_000 + self.ms / 1000

    def after(self, ms, action):
        alarm = Alarm(action)
        heapq.heappush(self._alarms, (self.ms + max(ms, 0), next(self._order), alarm))
        return alarm

    def aside(self, work):
        done = Future()
        done.set_result(work())
        return done

    def run(self, ms=0):
        end = self.ms + ms
        while self._alarms and self._alarms[0][0] <= end:
            self.ms, _, alarm = heapq.heappop(self._alarms)
            if alarm.action:
                alarm.action()
        self.ms = end


class Device:
    """Answers each ping after `rtt`. Its other messages arrive the moment that they are sent."""

    def __init__(self, rig, code, token, *, rtt=0, screen=False):
        self.rig, self.code, self.token, self.rtt = rig, code, token, rtt
        self.heard = []
        self.closed = None
        self.connection = Connection(rig.clock, self._receive, self._close)
        rig.registry.enter(self.connection)
        self.send("hello", token=token, screen=screen)

    def _receive(self, text):
        message = json.loads(text)
        if message["type"] != "ping":
            self.heard.append(message)
        elif self.rtt is not None:
            self.rig.clock.after(self.rtt, lambda: self.post("pong", id=message["id"]))

    def _close(self, code):
        self.closed = code
        self.rig.clock.after(0, lambda: self.rig.registry.leave(self.connection))

    def post(self, type, **fields):
        if self.closed is None:
            self.rig.registry.hear(self.code, self.connection, json.dumps({"type": type, **fields}))

    def send(self, type, **fields):
        """Returns the code of the error that it drew, if any."""
        before = len(self.heard)
        self.post(type, **fields)
        self.rig.clock.run()
        return next((each["code"] for each in self.heard[before:] if each["type"] == "error"), None)

    def move(self, move, **fields):
        return self.send("move", **{"prompt": self.view["prompt"], "move": move, **fields})

    def leave(self):
        self._close(1000)
        self.rig.clock.run()

    @property
    def views(self):
        return [message for message in self.heard if message["type"] == "view"]

    @property
    def view(self):
        return self.views[-1]


class Rig:
    def __init__(self, folder, seed=1):
        self.folder, self.seed = folder, seed
        self._open()

    def _open(self):
        self.clock = HandClock()
        self.registry = Registry(
            Database(self.folder), self.clock, Random(self.seed), Dealing, results=as_played
        )

    def restart(self):
        """As after a crash: what is not committed is gone."""
        self.registry.database.close()
        self._open()

    def create(self, game, seats, **more):
        table, token = self.registry.create(
            msgspec.convert({"game": game, "seats": seats, **more}, messages.NewTable)
        )
        self.clock.run()
        return table.code, token

    def host(self, game, seats, rtt=0, screen=False, **more):
        return Device(self, *self.create(game, seats, **more), rtt=rtt, screen=screen)

    def guest(self, code, rtt=0, **person):
        token = new_token()
        self.registry.find(code).join(
            msgspec.convert({"name": "Guest", **person}, messages.Person), fingerprint(token)
        )
        return Device(self, code, token, rtt=rtt)

    def again(self, device):
        return Device(self, device.code, device.token, rtt=device.rtt)

    def moves(self, device):
        """The moves on disk."""
        with closing(sqlite3.connect(self.registry.database.path)) as disk:
            query = "SELECT move FROM moves WHERE code = ? ORDER BY number"
            return [move for (move,) in disk.execute(query, [device.code])]

    def observations(self):
        return self.registry.database.rows("SELECT kind, seat, detail, ms FROM observations ORDER BY rowid")

    def play_out(self, *devices):
        rng = Random(self.seed)
        for _ in range(20_000):
            if devices[0].view["result"]:
                return devices[0].view["result"]
            self.clock.run(500)
            for device in devices:
                if device.view["legal"]:
                    device.move(rng.choice(device.view["legal"]))
        raise AssertionError("the game did not end")


def people(count):
    return [{"name": name} for name in ["Ada", "Ben", "Cleo", "Dan", "Ewa", "Finn"][:count]]
