"""The rules of Moo's Code. docs/rules/moos-code.md has them in words."""

from collections.abc import Mapping, Sequence
from itertools import compress, permutations
from typing import Any, ClassVar, NamedTuple

from hayloft.engine import game
from hayloft.engine.errors import BadOption, IllegalMove, quoted
from hayloft.engine.game import Ask, Chance, Over, Race
from hayloft.engine.moves import NUMBER, Form, Move
from hayloft.engine.options import flag, whole
from hayloft.engine.word_game import SignalRole, WordGame
from hayloft.games.moos_code import pieces
from hayloft.games.moos_code.pieces import MOUSE, Tile
from hayloft.games.moos_code.timing import SHOO_BEATS, STIR_BEATS, acting_ms, lesson_ms
from hayloft.games.moos_code.view import Call, Event, Phase, RoundEnd, View

# `_new(State, fields)` is `State(*fields)` in half the time, which tells in a simulation.
_new = tuple.__new__

Hands = tuple[tuple[int, Tile | None], ...]
"""Each seat that has moved this round, in order, with its tile, or None for a pass."""


class State(NamedTuple):
    phase: Phase
    spoon: int | None
    stack: tuple[int, ...]
    """How many cards show each tile, the mouse last. The stack has no order: chance draws from it."""
    box: tuple[Tile, ...]
    won: tuple[tuple[Tile, ...], ...]
    """Each seat's cards, the latest last."""
    card: Tile | None = None
    call: tuple[int, ...] = ()
    """The knocks heard, once the search is on. None are heard for the mouse."""
    hands: Hands = ()
    searching: tuple[int, ...] = ()


class MoosCode(WordGame[State]):
    name = "moos-code"
    default_players = 3
    duel_options: ClassVar[Mapping[str, Any]] = {"host_taps": True}
    most_tiles = pieces.MOST_TILES
    signals: ClassVar[Mapping[str, SignalRole]] = {
        "tap": "perform",
        "stir": "perform",
        "restart": "perform",
        "mistap": "slip",
        "again": "repeat",
        "buzz": "claim",
    }
    defaults: ClassVar[Mapping[str, Any]] = {
        "target": 5,
        "ordered": False,
        "mouse_penalty": False,
        "host_taps": False,
        "tiles": pieces.CLASSIC_TILES,
        "cards": pieces.spread(len(pieces.CLASSIC_TILES)),
    }
    grammar: ClassVar[Mapping[str, Form]] = {
        "hand": Form(f"{NUMBER}|mouse", "1 hand 7"),
        "pass": Form("", "1 pass"),
        "card": Form(f"{NUMBER}|mouse", "* card 7"),
        "tap": Form(f"{NUMBER} {NUMBER} {NUMBER}", "0 tap 2 1 4"),
        "shoo": Form("", "0 shoo"),
    }

    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        self.target = whole("target", self.options["target"], 1, pieces.MOST_CARDS)
        self.ordered = flag("ordered", self.options["ordered"])
        self.mouse_penalty = flag("mouse_penalty", self.options["mouse_penalty"])
        self.host_taps = flag("host_taps", self.options["host_taps"])
        whole(
            "players" if self.host_taps else "without host_taps, players",
            players,
            1 if self.host_taps else 3,
            6,
        )
        self.tiles = pieces.checked_tiles(self.options["tiles"])
        cards = pieces.checked_cards(options.get("cards", pieces.spread(len(self.tiles))), len(self.tiles))
        self.options.update(tiles=self.tiles, cards=cards)
        mice: list[Tile] = [MOUSE] * pieces.MOUSE_CARDS
        self.cards: tuple[Tile, ...] = (*cards, *mice)
        if players * (self.target - 1) >= len(self.cards):
            raise BadOption(
                f"target {self.target} is too high: {players} players could hold all {len(self.cards)} cards "
                f"with no winner; the most is {(len(self.cards) - 1) // players + 1}"
            )

        # Every move is built once, here.
        seats = range(players)
        spoons = [None] if self.host_taps else list(seats)
        self._faces: tuple[Tile, ...] = (*range(len(self.tiles)), MOUSE)
        self._draws = tuple(Move(None, "card", (face,)) for face in self._faces)
        self._slots = {draw: slot for slot, draw in enumerate(self._draws)}
        self._calls = {
            (spoon, card): self._ways_to_call(spoon, card) for spoon in spoons for card in self._faces
        }
        self._searchers = {spoon: tuple(seat for seat in seats if seat != spoon) for spoon in spoons}
        self._hands: dict[Move, tuple[int, Tile | None]] = {}
        for seat in seats:
            self._hands |= {Move(seat, "hand", (face,)): (seat, face) for face in self._faces}
            self._hands[Move(seat, "pass")] = (seat, None)
        self._hands_of = {seat: tuple(move for move in self._hands if move.seat == seat) for seat in seats}

    @classmethod
    def team_options(cls, options: Mapping[str, Any], teams: int, children: int) -> dict[str, Any]:
        """The winners have a go for each card, and no other team has had more than one go fewer."""
        target = min(max(3, children + 1), pieces.MOST_CARDS // teams)
        cards = pieces.spread(cls.tiles_wanted(options), teams * target)
        return {**options, "host_taps": True, "target": target, "cards": cards}

    @classmethod
    def tiles_wanted(cls, options: Mapping[str, Any]) -> int:
        asked = options.get("tiles", cls.most_tiles)
        number = len(asked) if isinstance(asked, list) else asked
        return whole("the number of tiles", number, 1, cls.most_tiles)

    @classmethod
    def with_tiles(cls, options: Mapping[str, Any], tiles: list[list[int]]) -> dict[str, Any]:
        """The cards are spread over the new tiles, and a larger stack than the usual one keeps its size."""
        cards = options.get("cards")
        count = min(len(cards), pieces.MOST_CARDS) if isinstance(cards, list | tuple) else 0
        return {**options, "tiles": tiles, "cards": pieces.spread(len(tiles), count)}

    def _ways_to_call(self, spoon: int | None, card: Tile) -> dict[Move, tuple[int, ...]]:
        if card == MOUSE:
            return {Move(spoon, "shoo"): ()}
        counts = tuple(self.tiles[card])
        orders = [counts] if self.ordered else permutations(counts)
        return {Move(spoon, "tap", order): order for order in orders}

    def _stacked(self, cards: tuple[Tile, ...]) -> tuple[int, ...]:
        stack = dict.fromkeys(self._faces, 0)
        for card in cards:
            stack[card] += 1
        return tuple(stack.values())

    def start(self) -> State:
        return State(
            "draw", None if self.host_taps else 0, self._stacked(self.cards), (), ((),) * self.players
        )

    def turn(self, state: State) -> Ask | Chance | Over:
        if state.phase == "search":
            return _new(Ask, (state.searching,))
        if state.phase == "draw":
            stack, size = state.stack, sum(state.stack)
            odds = [copies / size for copies in stack if copies]
            return _new(Chance, (tuple(compress(self._draws, stack)), tuple(odds)))
        if state.phase == "call":
            if state.spoon is not None:
                return _new(Ask, ((state.spoon,),))
            calls = tuple(self.legal(state, None))
            return Chance(calls, (1 / len(calls),) * len(calls))
        scores = tuple(map(len, state.won))
        return Over(scores, (scores.index(self.target),))

    def legal(self, state: State, seat: int | None) -> Sequence[Move]:
        if seat in state.searching:
            return self._hands_of[seat]
        if state.phase == "call" and seat == state.spoon and state.card is not None:
            return tuple(self._calls[seat, state.card])
        if state.phase == "draw" and seat is None:
            return tuple(compress(self._draws, state.stack))
        return ()

    def apply(self, state: State, move: Move) -> State:
        phase, spoon, stack, box, won, card, call, hands, searching = state
        if card is None:
            slot = self._slots.get(move)
            if phase == "draw" and slot is not None and stack[slot]:
                left = list(stack)
                left[slot] -= 1
                return _new(State, ("call", spoon, tuple(left), box, won, self._faces[slot], (), (), ()))
        elif phase == "call":
            knocks = self._calls[spoon, card].get(move)
            if knocks is not None:
                searching = self._searchers[spoon]
                return _new(State, ("search", spoon, stack, box, won, card, knocks, (), searching))
        elif (hand := self._hands.get(move)) and hand[0] in searching:
            seat, tile = hand
            hands += (hand,)
            everyone_must_move = card == MOUSE and self.mouse_penalty
            if len(searching) == 1 or (tile == card and not everyone_must_move):
                return self._end_round(state, card, hands)
            place = searching.index(seat)
            others = searching[:place] + searching[place + 1 :]
            return _new(State, ("search", spoon, stack, box, won, card, call, hands, others))
        raise IllegalMove(f"{quoted(str(move))} is not allowed: {self._objection(state, move)}")

    def _end_round(self, state: State, card: Tile, hands: Hands) -> State:
        _, spoon, stack, box, won, _, _, _, _ = state
        phase: Phase = "draw"
        winner = _first_on(card, hands)
        if winner is None:
            box += (card,)
        else:
            piles = list(won)
            piles[winner] += (card,)
            for seat in self._penalised(state, hands, winner):
                box += (piles[seat][-1],)
                piles[seat] = piles[seat][:-1]
            won = tuple(piles)
            if not self.host_taps:
                spoon = winner
            if len(won[winner]) == self.target:
                phase = "over"
        if phase == "draw" and not any(stack):
            stack, box = self._stacked(box), ()
        return _new(State, (phase, spoon, stack, box, won, None, (), (), ()))

    def _penalised(self, state: State, hands: Hands, winner: int) -> list[int]:
        """The seats that give a card back after a round that `winner` won."""
        if not (self.mouse_penalty and state.card == MOUSE):
            return []
        last = sorted(seat for seat, tile in hands if tile != MOUSE) or [hands[-1][0]]
        return [seat for seat in last if seat != winner and state.won[seat]]

    def _objection(self, state: State, move: Move) -> str:
        """Why `move` is illegal. It tells nothing of the card to a seat that may not know it."""
        if state.phase == "over":
            return "the game is over"
        if state.phase == "draw":
            drawing = move.seat is None and move.verb == "card"
            return "the stack holds no such card" if drawing else "a card must be drawn first"
        if state.phase == "call":
            if move.seat != state.spoon or move.verb not in ("tap", "shoo"):
                return f"{'the host' if state.spoon is None else f'seat {state.spoon}'} must call first"
            return f"the call must fit the card{', from top to bottom' if self.ordered else ''}"
        if move.seat is None or move.verb not in ("hand", "pass"):
            return "it is time for the searchers' hands"
        if move.seat == state.spoon:
            return "the spoon player does not search"
        if move.seat not in range(self.players):
            return f"the seats are 0 to {self.players - 1}"
        if move.seat not in state.searching:
            return f"seat {move.seat} has already moved this round"
        return f"the tiles are 0 to {len(self.tiles) - 1} and the mouse"

    def view(self, state: State, seat: int | None = None) -> View:
        view: View = {
            "phase": state.phase,
            "tiles": [counts.copy() for counts in self.tiles],
            "target": self.target,
            "ordered": self.ordered,
            "spoon": state.spoon,
            "scores": list(map(len, state.won)),
            "stack": sum(state.stack),
            "box": len(state.box),
            "call": _heard(state) if state.phase == "search" else None,
            "hands": [{"seat": who, "tile": tile, "right": tile == state.card} for who, tile in state.hands],
            "searching": list(state.searching),
        }
        if state.card is not None and seat is not None and seat == state.spoon:
            view["card"] = state.card
        return view

    def host_view(self, state: State) -> View | None:
        if not self.host_taps or state.phase != "call" or state.card is None:
            return None
        view = self.view(state)
        view["card"] = state.card
        return view

    def secrets(self, state: State) -> Mapping[str, Any]:
        return {"card": state.card}

    def event(self, before: State, move: Move, after: State, seat: int | None = None) -> Event:
        if before.card is None:
            if after.card is not None and seat is not None and seat == after.spoon:
                return {"type": "card", "spoon": after.spoon, "card": after.card}
            return {"type": "card", "spoon": after.spoon}
        if before.phase == "call":
            return {"type": "call", "seat": move.seat, "call": _heard(after)}
        who, tile = hand = self._hands[move]
        end: RoundEnd | None = None
        if after.phase != "search":
            end = {
                "card": before.card,
                "winner": _first_on(before.card, (*before.hands, hand)),
                "losers": [s for s in range(self.players) if len(after.won[s]) < len(before.won[s])],
                "reshuffled": sum(after.stack) > sum(before.stack),
                "scores": list(map(len, after.won)),
                "spoon": after.spoon,
            }
        if tile is None:
            return {"type": "pass", "seat": who, "end": end}
        return {"type": "hand", "seat": who, "tile": tile, "right": tile == before.card, "end": end}

    def acting_ms(self, event: game.Event) -> int:
        return acting_ms(event)

    def lesson_ms(self, event: game.Event) -> int:
        end = event.get("end")
        return lesson_ms(self.tiles[end["card"]]) if end and end["card"] != MOUSE else 0

    def race(self, state: State) -> Race | None:
        if state.phase != "search":
            return None
        # A person taps before their call is a move; "Mouse! Shoo!" is said by the device afterwards.
        tapped = state.card != MOUSE
        beats = sum(state.call) + STIR_BEATS * (len(state.call) - 1) if tapped else SHOO_BEATS
        return Race(beats, performed_by_caller=tapped, answer=f"hand {state.card}", forfeit="pass")


def _first_on(card: Tile, hands: Hands) -> int | None:
    for seat, tile in hands:
        if tile == card:
            return seat
    return None


def _heard(state: State) -> Call:
    return list(state.call) or MOUSE
