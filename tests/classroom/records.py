"""Hand-made games of Moo's Code, written straight into a database."""

from datetime import datetime
from random import Random

import msgspec

from hayloft.classroom.progress import recording, rounds
from hayloft.games.moos_code.pieces import CLASSIC_TILES
from hayloft.protocol import messages
from hayloft.tables import saved
from hayloft.tables.setup import new_setup

MONDAY = datetime(2026, 3, 2, 10).timestamp()
DAY = 86_400


def tile(counts):
    """The classic tile for counts written as "124"."""
    return counts if counts == "mouse" else CLASSIC_TILES.index(sorted(map(int, counts)))


def child(name, **more):
    return {"name": name, "child": f"id-{name}", **more}


class Record:
    def __init__(self, code, seats, *, at=MONDAY, shared=False, **settings):
        request = {"game": "moos-code", "seats": seats, "settings": settings}
        self.setup = new_setup(msgspec.convert(request, messages.NewTable), "host", Random(1))
        for number, seat in enumerate(self.setup.seats):
            if seat.child and not shared:
                seat.holder = f"device {number}"
        self.code, self.at = code, at
        self._writes, self._moves, self._prompt = [], 0, 0

    def _move(self, move):
        self._writes.append(saved.add_move(self.code, self._moves, move, self.at))
        self._moves += 1

    def note(self, seat, kind, detail=None, ms=None):
        self._writes.append(saved.add_observation(self.code, self._prompt, seat, kind, detail, ms, self.at))

    def call(self, seat, counts, *mistaps):
        self._move(f"* card {tile(counts)}")
        self._prompt = self._moves
        for mistap in mistaps:
            self.note(seat, "mistap", " ".join(mistap))
        self._move(f"{seat} shoo" if counts == "mouse" else f"{seat} tap {' '.join(counts)}")
        self._prompt = self._moves

    def hand(self, seat, counts, ms=1000, *, beaten=False, by_stand_in=False):
        move = f"{seat} hand {tile(counts)}" if counts else f"{seat} pass"
        if not by_stand_in:
            self.note(seat, "beaten" if beaten else "hand", move, ms)
        if not beaten:
            self._move(move)

    def save(self, database):
        database.commit([saved.add_table(self.code, self.setup, self.at), *self._writes])
        database.commit(recording.as_played(database, self.code, self.setup))


def enrol(database, id, name, animal="cat", practised=(), at=MONDAY):
    """`practised` holds (count, tapped) pairs."""
    answers = [
        rounds.Round(id, "practice", at, (count,), (tapped,), 2000, 1, "word", "practice", f"{at}", number)
        for number, (count, tapped) in enumerate(practised)
    ]
    database.commit(
        [
            (
                "INSERT OR IGNORE INTO children (id, name, animal, created) VALUES (?, ?, ?, 0)",
                [id, name, animal],
            ),
            *rounds.add(answers),
        ]
    )
