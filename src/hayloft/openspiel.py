"""Importing this registers every game with OpenSpiel, as `hayloft_…`.

docs/researchers/adapters.md is the manual.
"""

import json
from collections.abc import Mapping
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
from hayloft.engine.errors import BadOption, IllegalMove, quoted
from hayloft.engine.game import Chance, Game, Over
from hayloft.engine.moves import Move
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
    except BadOption:  # It is registered all the same, so that loading it gives this refusal.
        tables, perfect_information = range(game.players, game.players + 1), False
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
        provides_information_state_tensor=False,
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

    def recalled(self, seat: int | None) -> str:
        """Every event that `seat` has been told of, one a line. None is an onlooker."""
        rules, node = self.get_game().rules, self._node
        last, text = self._told.get(seat) or (_Node(rules.start(), (), 0, 0), "")
        after, lines = last.position, [text]
        for move in node.moves[len(last.moves) :]:
            before, after = after, rules.apply(after, move)
            event = dict(rules.event(before, move, after, seat))
            lines.append(f"{event.pop('type')} {json.dumps(event, separators=(',', ':'))}\n")
        text = "".join(lines)
        self._told[seat] = node, text
        return text

    def __str__(self) -> str:
        """The moves so far, secrets included, and who is next in a race."""
        node = self._node
        racing = node.player >= 0 and self.get_game().rules.race(node.position)
        return "\n".join((*map(str, node.moves), *([f"* seat {node.player} is next"] if racing else [])))


class _Observer:
    """OpenSpiel's `PyObserver`. With perfect recall there is text only, as a game's length has no bound."""

    def __init__(self, game: HayloftGame, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise BadOption("an observer sees the public facts, with one player's private ones or with none")
        self._rules, self._encoding = game.rules, game.encoding
        self._recalls = kind.perfect_recall
        self._private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._row = np.zeros(game.encoding.size, np.float32)
        self.tensor = None if self._recalls else self._row
        parts = np.split(self._row, list(game.encoding.starts.values())[1:])
        shapes = zip(game.encoding.parts.items(), parts, strict=True)
        self.dict = {} if self._recalls else {name: part.reshape(shape) for (name, shape), part in shapes}

    def set_from(self, state: HayloftState, player: int) -> None:
        view = self._rules.view(state._node.position, player if self._private else None)
        self._row[:] = self._encoding.observe(view, player)

    def string_from(self, state: HayloftState, player: int) -> str:
        seat = player if self._private else None
        past = state.recalled(seat) if self._recalls else ""
        now = self._encoding.describe(self._rules.view(state._node.position, seat))
        return f"{'an onlooker' if seat is None else f'seat {seat}'} sees\n{past}{now}"


# A class for each game, not a closure: OpenSpiel drops its factories after Python has shut down, and
# freeing one then is a crash.
for _name in NAMES:
    pyspiel.register_game(_type(new(_name)), type("HayloftGame", (HayloftGame,), {"name": _name}))
