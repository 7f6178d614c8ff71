"""Importing this registers every game with OpenSpiel, as `hayloft_…`.

docs/researchers/adapters.md is the manual.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from math import prod
from typing import Any, ClassVar, NamedTuple

try:
    import numpy as np
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'hayloft.openspiel needs {error.name}: in a checkout of Hayloft, run pip install ".[openspiel]"',
        name=error.name,
    ) from error

from hayloft.encodings import encoding_of
from hayloft.encodings.episode import MAX_MOVES, move_limit, payoffs
from hayloft.engine.belief import Belief
from hayloft.engine.errors import BadOption, IllegalMove, quoted
from hayloft.engine.game import Chance, Event, Game, Over
from hayloft.engine.moves import Move
from hayloft.engine.options import whole
from hayloft.games import NAMES, game_type, module_name, new

__all__ = ["HayloftGame", "HayloftState"]

_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)
_BY_SEAT = "_by_seat"
_MOST_CHANCE_IN_A_ROW = 3
"""As when the host draws a card and calls it, and chance picks the first hand."""


def _parameters(kind: type[Game[Any]]) -> dict[str, Any]:
    """OpenSpiel has no lists, so such an option is JSON text, and empty text leaves it at its default."""
    options = {key: value if isinstance(value, int | float) else "" for key, value in kind.defaults.items()}
    by_seat = {key + _BY_SEAT: "" for key in kind.seat_options}
    return {"players": kind.default_players, "max_moves": MAX_MOVES, **options, **by_seat}


def _options(kind: type[Game[Any]], params: Mapping[str, Any]) -> dict[str, Any]:
    options = {}
    for key in (*kind.defaults, *(key + _BY_SEAT for key in kind.seat_options)):
        value, option = params[key], key.removesuffix(_BY_SEAT)
        if value == "":
            continue
        if isinstance(value, str) and not isinstance(kind.defaults[option], str):
            try:
                value = json.loads(value.replace(";", ","))
            except (ValueError, RecursionError):
                raise BadOption(f"{key} must be a list such as [1;2;3], not {quoted(value)}") from None
        options[option] = value
    return options


def _type(game: Game[Any]) -> Any:
    kinds = pyspiel.GameType
    try:
        encoding = encoding_of(game)
        tables, perfect_information = encoding.tables, encoding.perfect_information
        finite = bool(encoding.history_parts)
    except BadOption:  # It is registered all the same, so that loading it gives this refusal.
        tables, perfect_information, finite = range(game.players, game.players + 1), False, False
    return kinds(
        short_name=f"hayloft_{module_name(game.name)}",
        long_name=f"Hayloft: {game.name}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            kinds.Information.PERFECT_INFORMATION
            if perfect_information
            else kinds.Information.IMPERFECT_INFORMATION
        ),
        utility=kinds.Utility.ZERO_SUM if game.players > 1 else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        min_num_players=tables[0],
        max_num_players=tables[-1],
        provides_information_state_string=True,
        provides_information_state_tensor=finite,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(type(game)),
    )


class HayloftGame(pyspiel.Game):  # type: ignore[misc]
    """Load one with `pyspiel.load_game`. `rules` is the Hayloft game behind it."""

    name: ClassVar[str]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        kind = game_type(self.name)
        # A comma would end the parameter in the game's string, which serialisation reads back.
        params = {
            key: value.replace(",", ";") if isinstance(value, str) else value
            for key, value in {**_parameters(kind), **(params or {})}.items()
        }
        rules = new(self.name, params["players"], **_options(kind, params))
        encoding, players = encoding_of(rules), rules.players
        max_moves = move_limit(params["max_moves"])
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.actions),
            max_chance_outcomes=len(encoding.chances) + players,
            num_players=players,
            min_utility=-1 / (players - 1) if players > 1 else 0.0,
            max_utility=1.0,
            utility_sum=0.0 if players > 1 else None,
            # OpenSpiel takes this as the bound on a Python game's chance nodes too.
            max_game_length=_MOST_CHANCE_IN_A_ROW * (max_moves + 1),
        )
        super().__init__(_type(rules), info, params)
        self.rules, self.encoding, self.max_moves = rules, encoding, max_moves
        self.outcomes = {move: number for number, move in enumerate(encoding.chances)}

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (str(self),)

    def new_initial_state(self) -> "HayloftState":
        return HayloftState(self)

    def state_after(self, moves: Iterable[Move], mover: int | None = None) -> "HayloftState":
        """The state that these moves lead to. If a race is then open, chance picks `mover` to go next."""
        state = HayloftState(self)

        def call_on(seat: int | None) -> None:
            if seat is not None and seat >= 0 and state.current_player() == _CHANCE:
                state.apply_action(len(self.outcomes) + seat)

        for move in moves:
            call_on(move.seat)
            state.apply_action(state.action_of(move))
        call_on(mover)
        return state

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if isinstance(iig_obs_type, dict):  # OpenSpiel asks for the default observer with `params` alone
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise BadOption(f"the observers take no parameters, not {quoted(params)}")
        return _Observer(self, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))


def _load(text: str) -> Any:
    """Unpickling this function imports the module, and so registers the games in a new process."""
    return pyspiel.load_game(text)


class _Node(NamedTuple):
    """All that a state holds. It never changes, so clones share it."""

    position: Any
    moves: tuple[Move, ...]
    moves_left: int
    player: int

    def __deepcopy__(self, memo: object) -> "_Node":
        return self


class HayloftState(pyspiel.State):  # type: ignore[misc]
    """A race is a chance node that picks the next hand: outcome `len(encoding.chances) + seat`."""

    def __init__(self, game: HayloftGame) -> None:
        super().__init__(game)
        self._arrive(game.rules, game.rules.start(), (), game.max_moves)
        # For each viewer: the node up to which their events have been written out, and that text.
        self._told: dict[int | None, tuple[_Node, str]] = {}
        # For each seat that has resampled: the node at which it last did, and what it could believe there.
        self._believed: dict[int, tuple[_Node, Belief]] = {}

    def _arrive(self, rules: Game[Any], position: Any, moves: tuple[Move, ...], moves_left: int) -> None:
        turn = rules.turn(position)
        if isinstance(turn, Chance):
            player = _CHANCE
        elif isinstance(turn, Over) or not moves_left:
            player = _TERMINAL
        else:
            player = turn.seats[0] if len(turn.seats) == 1 else _CHANCE
        self._node = _Node(position, moves, moves_left, player)

    def current_player(self) -> int:
        return self._node.player

    def is_terminal(self) -> bool:
        return self._node.player == _TERMINAL

    @property
    def moves(self) -> tuple[Move, ...]:
        """The Hayloft moves so far, secrets included."""
        return self._node.moves

    def action_of(self, move: Move) -> int:
        """The number that a legal move has here."""
        game = self.get_game()
        if move.seat is None:
            return int(game.outcomes[move])
        anchor = game.encoding.anchor(game.rules.view(self._node.position, move.seat), move.seat)
        return int(game.encoding.action(move, anchor))

    def _choices(self, seat: int) -> dict[int, Move]:
        game, position = self.get_game(), self._node.position
        anchor = game.encoding.anchor(game.rules.view(position, seat), seat)
        return {game.encoding.action(move, anchor): move for move in game.rules.legal(position, seat)}

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._choices(player))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self._node.player != _CHANCE:
            return []
        game = self.get_game()
        turn = game.rules.turn(self._node.position)
        if isinstance(turn, Chance):
            return sorted(zip(map(game.outcomes.__getitem__, turn.moves), turn.odds, strict=True))
        return [(len(game.outcomes) + seat, 1 / len(turn.seats)) for seat in sorted(turn.seats)]

    def _apply_action(self, action: int) -> None:
        game = self.get_game()
        position, moves, moves_left, player = self._node
        if player == _TERMINAL:
            raise IllegalMove(f"action {action} is not legal: the game is over")
        choices = dict(self.chance_outcomes()) if player == _CHANCE else self._choices(player)
        if action not in choices:
            raise IllegalMove(f"action {action} is not legal; the legal actions are {sorted(choices)}")
        if player != _CHANCE:
            move, moves_left = choices[action], moves_left - 1
        elif action < len(game.outcomes):
            move = game.encoding.chances[action]
        else:
            self._node = self._node._replace(player=action - len(game.outcomes))
            return
        assert isinstance(move, Move)
        self._arrive(game.rules, game.rules.apply(position, move), (*moves, move), moves_left)

    def _action_to_string(self, player: int, action: int) -> str:
        encoding = self.get_game().encoding
        if player != _CHANCE:
            return str(encoding.actions[action])
        seat = action - len(encoding.chances)
        return str(encoding.chances[action]) if seat < 0 else f"* seat {seat} is next"

    def returns(self) -> list[float]:
        """A game that is cut off at `max_moves` pays nothing."""
        rules = self.get_game().rules
        turn = rules.turn(self._node.position)
        return payoffs(turn) if isinstance(turn, Over) else [0.0] * int(rules.players)

    def _events(self, seat: int | None, since: _Node | None = None) -> Iterator[Event]:
        """What `seat` has been told, from the start or since an earlier node. None is an onlooker."""
        rules = self.get_game().rules
        after, played = (since.position, len(since.moves)) if since else (rules.start(), 0)
        for move in self._node.moves[played:]:
            before, after = after, rules.apply(after, move)
            yield rules.event(before, move, after, seat)

    def recalled(self, seat: int | None) -> str:
        """Every event that `seat` has been told of, one a line. None is an onlooker."""
        last, text = self._told.get(seat) or (None, "")
        lines = [text]
        for event in map(dict, self._events(seat, last)):
            lines.append(f"{event.pop('type')} {json.dumps(event, separators=(',', ':'))}\n")
        text = "".join(lines)
        self._told[seat] = self._node, text
        return text

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> Any:
        """A state that the player cannot tell from this one, drawn by the odds of chance's secret moves."""
        game = self.get_game()
        whole("player_id", player_id, 0, game.rules.players - 1)
        last, belief = self._believed.get(player_id) or (None, Belief.at_start(game.rules))
        for event in self._events(player_id, last):
            belief = belief.told(game.rules, player_id, event)
        self._believed[player_id] = self._node, belief
        world = belief.draw(probability_sampler())
        if world.moves == self.moves:
            return self.clone()
        return game.state_after(world.moves, self._node.player)

    def __str__(self) -> str:
        """The moves so far, secrets included, and who is next in a race."""
        node = self._node
        racing = node.player >= 0 and self.get_game().rules.race(node.position)
        return "\n".join((*map(str, node.moves), *([f"* seat {node.player} is next"] if racing else [])))


class _Observer:
    """OpenSpiel's `PyObserver`. With perfect recall there is a tensor only if the game must end."""

    def __init__(self, game: HayloftGame, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise BadOption("an observer sees the public facts, with one player's private ones or with none")
        self._rules, self._encoding = game.rules, game.encoding
        self._recalls = kind.perfect_recall
        self._private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        shapes = {**game.encoding.parts, **(game.encoding.history_parts if self._recalls else {})}
        sizes = [prod(shape) for shape in shapes.values()]
        self._row = np.zeros(sum(sizes), np.float32)
        parts = zip(shapes.items(), np.split(self._row, np.cumsum(sizes[:-1])), strict=True)
        self.tensor: Any = self._row
        self.dict = {name: part.reshape(shape) for (name, shape), part in parts}
        if self._recalls and not game.encoding.history_parts:
            self.tensor, self.dict = None, {}

    def set_from(self, state: HayloftState, player: int) -> None:
        seat, size = player if self._private else None, self._encoding.size
        self._row[:size] = self._encoding.observe(self._rules.view(state._node.position, seat), player)
        if len(self._row) > size:
            self._row[size:] = 0
            for part, place in self._encoding.history(state._events(seat)):
                self.dict[part][place] = 1

    def string_from(self, state: HayloftState, player: int) -> str:
        seat = player if self._private else None
        past = state.recalled(seat) if self._recalls else ""
        now = self._encoding.describe(self._rules.view(state._node.position, seat))
        return f"{'an onlooker' if seat is None else f'seat {seat}'} sees\n{past}{now}"


# A class for each game, not a closure: OpenSpiel drops its factories after Python has shut down, and
# freeing one then is a crash.
for _name in NAMES:
    pyspiel.register_game(_type(new(_name)), type("HayloftGame", (HayloftGame,), {"name": _name}))
