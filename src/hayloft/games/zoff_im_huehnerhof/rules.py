"""The rules of Zoff im Hühnerhof. docs/rules/zoff-im-huehnerhof.md has them in words."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from hayloft.engine import options as check
from hayloft.engine.errors import BadOption, IllegalMove, quoted
from hayloft.engine.game import Ask, Chance, Event, Game, Over
from hayloft.engine.moves import NUMBER, Form, Move
from hayloft.games.zoff_im_huehnerhof import view as seen
from hayloft.games.zoff_im_huehnerhof import yard
from hayloft.games.zoff_im_huehnerhof.state import State
from hayloft.games.zoff_im_huehnerhof.timing import acting_ms
from hayloft.games.zoff_im_huehnerhof.yard import FEATHER, FLOWERS, HOME, LANDINGS, MISS, ROOF

GRAINS = 10
_SQUARE = f"{NUMBER},{NUMBER}"
_new = tuple.__new__
"""`_new(State, fields)` is `State(*fields)` at half the cost, which tells in a simulation."""


class ZoffImHuehnerhof(Game[State]):
    name = "zoff-im-huehnerhof"
    private_views = False
    defaults = MappingProxyType({"slats": 10, "scatter": 0.6, "up_to": False, "bare_yard": False})
    seat_options = ("scatter",)
    grammar = MappingProxyType(
        {
            "throw": Form(_SQUARE, "0 throw 3,2"),
            "land": Form(_SQUARE, "* land 3,3"),
            "miss": Form("", "* miss"),
            "walk": Form(f"(?:{_SQUARE} )*(?:{_SQUARE}|home)", "0 walk 1,1 2,1 2,2"),
            "stay": Form("", "0 stay"),
        }
    )

    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        super().__init__(check.whole("players", players, 2, 4), options)
        self.slats = check.whole("slats", self.options["slats"], 1, 1000)
        self.up_to = check.flag("up_to", self.options["up_to"])
        self.bare_yard = check.flag("bare_yard", self.options["bare_yard"])
        scatter = self.options["scatter"]
        if isinstance(scatter, list | tuple):
            if len(scatter) != players:
                raise BadOption(f"scatter must be one number or a list of {players}, not {quoted(scatter)}")
            self.options["scatter"] = list(scatter)
        else:
            scatter = [scatter] * players
        self.scatter = tuple(check.number("scatter", each, 0, 3) for each in scatter)

        seats = range(players)
        self._asks = [Ask((seat,)) for seat in seats]
        self._aims = [yard.throws(seat) for seat in seats]
        self._throws = [tuple(aims) for aims in self._aims]
        self._stays = [Move(seat, "stay") for seat in seats]
        self._after = [(*seats[seat + 1 :], *seats[: seat + 1]) for seat in seats]

    def start(self) -> State:
        grains = tuple(int(caterpillar and not self.bare_yard) for caterpillar in yard.CATERPILLAR)
        return State("throw", 0, 0, (GRAINS,) * self.players, (ROOF,) * self.players, grains, 0, False, ())

    def turn(self, state: State) -> Ask | Chance | Over:
        if state.phase == "flight":
            return yard.flight(state.square, self.scatter[state.seat])
        if state.phase == "over":
            # Of several with the most, max() keeps the first, who was first home.
            return Over(state.stores, (max(state.home, key=state.stores.__getitem__),))
        return self._asks[state.seat]

    def legal(self, state: State, seat: int | None) -> Sequence[Move]:
        if state.phase == "flight":
            return yard.flight(state.square, self.scatter[state.seat]).moves if seat is None else ()
        if seat != state.seat or state.phase == "over":
            return ()
        if state.phase == "throw":
            return self._throws[seat]
        start, flowers = state.hens[seat], FLOWERS[state.square]
        taken = yard.reach(start, flowers).intersection(state.hens)
        return yard.choices(seat, start, flowers, state.fox, self.up_to, taken)

    def apply(self, state: State, move: Move) -> State:
        phase, seat, square, stores, hens, grains, raven, fox, home = state
        if phase == "throw":
            aim = self._aims[seat].get(move)
            if aim is not None:
                return _new(State, ("flight", seat, aim, stores, hens, grains, raven, fox, home))
        elif phase == "flight":
            landing = LANDINGS.get(move)
            if landing is not None and (self.scatter[seat] or landing == square):
                return self._land(state, landing)
            if move == MISS and self.scatter[seat]:
                return _new(State, ("throw", seat, 0, stores, hens, grains, raven, fox, home))
        elif phase == "walk":
            path = self._walks(state).get(move)
            if path and (path[-1] not in hens or path[-1] in (hens[seat], HOME)):
                return self._end_turn(self._walk(state, path))
            if move == self._stays[seat]:
                return self._end_turn(state)
        raise IllegalMove(f"{quoted(str(move))} is not allowed: {self._objection(state, move)}")

    def view(self, state: State, seat: int | None = None) -> seen.View:
        return seen.view(state, self.slats)

    def event(self, before: State, move: Move, after: State, seat: int | None = None) -> seen.Event:
        return seen.event(before, move, after)

    def acting_ms(self, event: Event) -> int:
        return acting_ms(event)

    def _walks(self, state: State) -> Mapping[Move, tuple[int, ...]]:
        return yard.walks(state.seat, state.hens[state.seat], FLOWERS[state.square], state.fox, self.up_to)

    def _land(self, state: State, square: int) -> State:
        _, seat, _, stores, hens, grains, raven, fox, home = state
        stores = _add(stores, seat, -1)
        if square in hens and not fox:
            stores = _add(stores, hens.index(square), 1)
        else:
            grains = _add(grains, square, 1)
        landed = _new(State, ("walk", seat, square, stores, hens, grains, raven, fox, home))
        return landed if FLOWERS[square] else self._end_turn(landed)

    def _walk(self, state: State, path: tuple[int, ...]) -> State:
        phase, seat, square, stores, hens, grains, raven, fox, home = state
        if not fox:
            for step in path:
                if found := grains[step]:
                    stores, grains = _add(stores, seat, found), _add(grains, step, -found)
        elif path[-1] == HOME:
            home += (seat,)
        hens = (*hens[:seat], path[-1], *hens[seat + 1 :])
        return _new(State, (phase, seat, square, stores, hens, grains, raven, fox, home))

    def _end_turn(self, state: State) -> State:
        """The raven, then the fox, then the next player."""
        _, seat, square, stores, hens, grains, raven, fox, home = state
        if not fox:
            raven += FEATHER[square]
            fox = raven == self.slats or not any(stores)
        if fox:
            for other in self._after[seat]:
                if other not in home and (not stores[other] or hens[other] == ROOF):
                    home += (other,)
                    hens = (*hens[:other], HOME, *hens[other + 1 :])
        for other in self._after[seat]:
            if stores[other] and other not in home:
                return _new(State, ("throw", other, 0, stores, hens, grains, raven, fox, home))
        return _new(State, ("over", seat, 0, stores, hens, grains, raven, fox, home))

    def _objection(self, state: State, move: Move) -> str:
        """Why an illegal move is illegal."""
        if state.phase == "over":
            return "the game is over"
        if state.phase == "flight":
            if move in LANDINGS or move == MISS:
                return f"with no scatter the grain lands on {yard.NAMES[state.square]}, where it was aimed"
            return "the grain is in the air, and must land on a square of the yard or miss"
        if move.seat != state.seat:
            return f"it is seat {state.seat}'s turn to {state.phase}"
        if state.phase == "throw":
            return "a turn starts with a throw at a square of the yard"
        if move.verb != "walk":
            return "the chicken must walk or stay"
        if move in self._walks(state):
            return "a walk may not end on another chicken's square"
        if "home" in move.args and not state.fox:
            return "the coop is shut until the fox comes"
        flowers = FLOWERS[state.square]
        if len(move.args) > flowers or (
            len(move.args) < flowers and not self.up_to and "home" not in move.args
        ):
            steps = "1 step" if flowers == 1 else f"{flowers} steps"
            return f"the flowers allow {'at most' if self.up_to else 'exactly'} {steps}"
        return "a step goes up, down, left or right, and only the squares beside the coop lead to or from it"


def _add(counts: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    changed = list(counts)
    changed[index] += amount
    return tuple(changed)
