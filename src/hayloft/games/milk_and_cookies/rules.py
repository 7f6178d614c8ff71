"""The rules. Comments name the numbered rules of docs/rules/milk-and-cookies.md."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Final

from hayloft.engine.errors import BadOption, IllegalMove
from hayloft.engine.game import Ask, Chance, Event, Game, Over
from hayloft.engine.moves import NUMBER, Form, Move
from hayloft.engine.options import flag, number, whole
from hayloft.games.milk_and_cookies.state import COOKIES, GLASSES, SIMPLE_GOAL, State
from hayloft.games.milk_and_cookies.timing import acting_ms
from hayloft.games.milk_and_cookies.view import View, event_of, view_of

# `_new(State, fields)` is `State(*fields)` in half the time, and simulations make millions of them.
_new: Final = tuple.__new__


@cache
def _hiding_places(glasses: int) -> Mapping[int, Chance]:
    """By `dry`. At first any glass (C1); after a find, any but the one that the milk has left (C4)."""
    places = {}
    for dry in (0, *(1 << glass for glass in range(glasses))):
        moves = tuple(Move(None, "milk", (glass,)) for glass in range(glasses) if not dry >> glass & 1)
        places[dry] = Chance(moves, (1 / len(moves),) * len(moves))
    return places


@cache
def _dunks(seat: int, glasses: int, dry_dunks: bool) -> Sequence[tuple[Move, ...]]:
    """A seat's dunks, by `dry` (C2)."""
    every = [Move(seat, "dunk", (glass,)) for glass in range(glasses)]
    return [
        tuple(move for glass, move in enumerate(every) if dry_dunks or not dry >> glass & 1)
        for dry in range(1 << glasses)
    ]


class MilkAndCookies(Game[State]):
    name = "milk-and-cookies"
    private_views = False
    defaults: ClassVar[Mapping[str, Any]] = {
        "simple": False,
        "cowbell": 0.2,
        "cookies": COOKIES,
        "glasses": len(GLASSES),
        "dry_dunks": True,
    }
    later_options = ("cookies", "glasses", "dry_dunks")
    grammar: ClassVar[Mapping[str, Form]] = {
        "dunk": Form(NUMBER, "0 dunk 2"),
        "swap": Form(NUMBER, "0 swap 1"),
        "keep": Form("", "0 keep"),
        "milk": Form(NUMBER, "* milk 2"),
        "moo": Form("", "* moo"),
        "cowbell": Form("", "* cowbell"),
    }

    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        seats = range(whole("players", players, 2, 4))
        self.simple = flag("simple", self.options["simple"])
        self.cowbell = number("cowbell", self.options["cowbell"], 0, 1)
        self.cookies = whole("cookies", self.options["cookies"], 1, COOKIES)
        self.glasses = whole("glasses", self.options["glasses"], 2, len(GLASSES))
        self.dry_dunks = flag("dry_dunks", self.options["dry_dunks"])

        self._hide = _hiding_places(self.glasses)
        odds = {Move(None, "moo"): 1.0 - self.cowbell, Move(None, "cowbell"): float(self.cowbell)}
        sounds = tuple(sound for sound in odds if odds[sound] > 0)
        self._sound = Chance(sounds, tuple(odds[sound] for sound in sounds))
        self._ask = [Ask((seat,)) for seat in seats]
        self._left = [(seat + 1) % players for seat in seats]
        self._dunks = [_dunks(seat, self.glasses, self.dry_dunks) for seat in seats]
        self._swaps = [
            (Move(seat, "keep"), *(Move(seat, "swap", (other,)) for other in seats if other != seat))
            for seat in seats
        ]

    def start(self) -> State:
        return State("hide", seat=0, plates=(0,) * self.players, jar=self.cookies, milk=None, dry=0)

    def turn(self, state: State) -> Ask | Chance | Over:
        phase = state.phase
        if phase == "dunk" or phase == "swap":
            return self._ask[state.seat]
        if phase == "hide":
            return self._hide[state.dry]
        if phase == "sound":
            return self._sound
        most = max(state.plates)  # C7
        return Over(state.plates, tuple(seat for seat, n in enumerate(state.plates) if n == most))

    def legal(self, state: State, seat: int | None) -> Sequence[Move]:
        phase = state.phase
        if seat == state.seat:
            if phase == "dunk":
                return self._dunks[state.seat][state.dry]
            if phase == "swap":
                return self._swaps[state.seat]
        elif seat is None:
            if phase == "hide":
                return self._hide[state.dry].moves
            if phase == "sound":
                return self._sound.moves
        return ()

    def apply(self, state: State, move: Move) -> State:
        phase, seat, plates, jar, milk, dry = state
        args: tuple[Any, ...] = move.args

        if phase == "dunk" and move in self._dunks[seat][dry]:
            glass = args[0]
            if glass != milk:  # C2: boing
                return _new(State, ("dunk", self._left[seat], plates, jar, milk, dry | 1 << glass))
            filled = [*plates]  # C3
            filled[seat] += 1
            return _new(State, ("sound", seat, tuple(filled), jar - 1, None, 1 << glass))

        if phase == "hide" and move in self._hide[dry].moves:  # C1, C4
            return _new(State, ("dunk", seat, plates, jar, args[0], dry))

        if phase == "sound" and move in self._sound.moves:
            if move.verb == "moo":  # C3: the same player again
                return self._after_find(seat, plates, jar, dry)
            if not self.simple:  # C6
                return _new(State, ("swap", seat, plates, jar, None, dry))
            filled = [*plates]
            for taker in (*range(seat, self.players), *range(seat)):  # C8
                if jar and SIMPLE_GOAL not in filled:  # C7, C9
                    filled[taker] += 1
                    jar -= 1
            return self._after_find(self._left[seat], tuple(filled), jar, dry)

        if phase == "swap" and move in self._swaps[seat]:  # C6
            other = args[0] if move.verb == "swap" else seat
            swapped = [*plates]
            swapped[seat], swapped[other] = plates[other], plates[seat]
            return self._after_find(self._left[seat], tuple(swapped), jar, dry)

        raise IllegalMove(f"'{move}' is illegal: {self._expected(state)}")

    def _after_find(self, seat: int, plates: tuple[int, ...], jar: int, dry: int) -> State:
        """The game ends (C7, C9), or the milk hides again (C4) and `seat` dunks next."""
        over = jar == 0 or (self.simple and SIMPLE_GOAL in plates)
        return _new(State, ("over" if over else "hide", seat, plates, jar, None, dry))

    def _expected(self, state: State) -> str:
        moves = (*self.legal(state, state.seat), *self.legal(state, None))
        if not moves:
            return "the game is over"
        mover = "chance" if moves[0].seat is None else f"seat {state.seat}"
        return f"it is the turn of {mover}, with one of {', '.join(repr(str(move)) for move in moves)}"

    def view(self, state: State, seat: int | None = None) -> View:
        return view_of(state, self.simple)

    def secrets(self, state: State) -> Mapping[str, Any]:
        return {"milk": state.milk, "plates": list(state.plates), "jar": state.jar}

    def event(self, before: State, move: Move, after: State, seat: int | None = None) -> Event:
        return event_of(before, move, after)

    def check_board(self) -> None:
        for key in ("cookies", "glasses", "dry_dunks"):
            if self.options[key] != self.defaults[key]:
                given, usual = (str(options[key]).lower() for options in (self.options, self.defaults))
                raise BadOption(f"the board can draw only {key}={usual}, not {key}={given}")

    def acting_ms(self, event: Event) -> int:
        return acting_ms(event)
