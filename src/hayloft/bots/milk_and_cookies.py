"""Bots for Milk & Cookies."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from hayloft.bots.solver import solve
from hayloft.engine.game import Event, Game, View
from hayloft.engine.moves import Move
from hayloft.engine.player import Bot


class Clever(Bot):
    """Never dunks a glass known to be dry, and always ends a cowbell with the fullest plate."""

    def __init__(self, game: Game[Any], seat: int, rng: Random) -> None:
        super().__init__(game, seat, rng)
        self.plates = [0] * game.players
        """Counted from the events, as the view hides the plates just when they matter."""

    def observe(self, event: Event) -> None:
        plates = self.plates
        if event["type"] == "dunk" and event["found"]:
            plates[event["seat"]] += 1
        elif event["type"] == "swap":
            one, other = event["seat"], event["other"]
            plates[one], plates[other] = plates[other], plates[one]
        for taker in event.get("gains", ()):
            plates[taker] += 1

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        if view["phase"] == "dunk":
            dry = self.recall_dry(view["dry"])
            return self.rng.choice([move for move in legal if move.args[0] not in dry])
        # Of equal plates the first wins: one's own, then that of the rival who dunks soonest.
        around = (*range(self.seat, len(self.plates)), *range(self.seat))
        fullest = max(around, key=self.recall_plate)
        return Move(self.seat, "keep") if fullest == self.seat else Move(self.seat, "swap", (fullest,))

    def recall_dry(self, dry: Sequence[int]) -> Sequence[int]:
        return dry

    def recall_plate(self, seat: int) -> float:
        return self.plates[seat]


class Forgetful(Clever):
    """Forgets most dry glasses and only guesses at a covered plate, so a child who attends can win."""

    RECALL = 0.35
    """The chance of remembering each dry glass."""
    MISCOUNT = 4.0
    """The standard deviation of a guess at a covered plate, in cookies."""

    def recall_dry(self, dry: Sequence[int]) -> Sequence[int]:
        return [glass for glass in dry if self.rng.random() < self.RECALL]

    def recall_plate(self, seat: int) -> float:
        return self.plates[seat] + (0 if seat == self.seat else self.rng.gauss(0, self.MISCOUNT))


class Best(Clever):
    """Makes the solver's move: perfect for two players, and for more the best if all play `clever` after it.

    It departs from that only to end a stand-off, so that no table waits for ever.
    """

    PATIENCE = 2
    """How often it stalls between one find and the next."""

    def __init__(self, game: Game[Any], seat: int, rng: Random) -> None:
        super().__init__(game, seat, rng)
        self.stalls = 0

    def observe(self, event: Event) -> None:
        super().observe(event)
        if event["type"] == "milk":
            self.stalls = 0

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        plates = self.plates[self.seat :] + self.plates[: self.seat]
        if view["phase"] == "swap":
            verb, _, places = solve(self.game, plates, swap=True).best.partition(" ")
            return Move(self.seat, verb, ((self.seat + int(places)) % len(plates),) if places else ())
        dry = view["dry"]
        possible = self.game.options["glasses"] - len(dry)
        if self.stalls < self.PATIENCE and solve(self.game, plates, possible).best == "stall":
            self.stalls += 1
            return self.rng.choice([move for move in legal if move.args[0] in dry])
        return super().choose(view, legal)


BOTS: Mapping[str, type[Bot]] = {"random": Bot, "forgetful": Forgetful, "clever": Clever, "best": Best}
