"""Bots that cross between Hayloft and OpenSpiel. docs/researchers/adapters.md is the manual."""

import json
from collections.abc import Sequence
from random import Random
from typing import Any

from hayloft.openspiel import HayloftGame, HayloftState  # isort: split

import pyspiel

from hayloft.engine.belief import Belief
from hayloft.engine.errors import BadOption, IllegalMove
from hayloft.engine.game import Event, Game, View
from hayloft.engine.moves import Move
from hayloft.engine.options import whole
from hayloft.engine.player import Bot
from hayloft.games import module_name
from hayloft.policy import chosen
from hayloft.simulation.plugins import maker

__all__ = ["OpenSpielBot", "StateBot"]

_NO_LIMIT = 100_000_000


class OpenSpielBot(pyspiel.Bot):  # type: ignore[misc]
    """A Hayloft bot as a `pyspiel.Bot`. It is told only its seat's view and events.

    It catches up from whatever state it is given, so it needs no `inform_action`.
    """

    def __init__(
        self, game: HayloftGame, player: int, bot: str | type[Bot] = "clever", seed: int = 0
    ) -> None:
        """`bot` is a level, a `module:name` or a class. Raises BadOption."""
        pyspiel.Bot.__init__(self)
        if not isinstance(game, HayloftGame):
            raise BadOption(f"a Hayloft bot plays only Hayloft's games, not {game}")
        self._rules = game.rules
        self._seat = whole("player", player, 0, game.rules.players - 1)
        self._make = maker(game.rules.name, bot)
        self._rng = Random(f"{seed} {player}")
        self.restart()

    def player_id(self) -> int:
        return self._seat

    def restart(self) -> None:
        self._bot = self._make(self._rules, self._seat, self._rng)
        self._heard: tuple[Move, ...] = ()
        self._position = self._rules.start()

    def restart_at(self, state: HayloftState) -> None:
        self.restart()

    def step(self, state: HayloftState) -> int:
        rules, seat, moves = self._rules, self._seat, state.moves
        if state.current_player() != seat:
            raise IllegalMove(f"it is not the turn of player {seat}")
        if moves[: len(self._heard)] != self._heard:
            self.restart()
        for move in moves[len(self._heard) :]:
            before, self._position = self._position, rules.apply(self._position, move)
            self._bot.observe(rules.event(before, move, self._position, seat))
        self._heard = moves
        view, legal = rules.view(self._position, seat), rules.legal(self._position, seat)
        return state.action_of(self._bot.choose(view, legal))


class StateBot(Bot):
    """An OpenSpiel policy or bot as a Hayloft bot. Write `act`. `spiel` is the OpenSpiel game."""

    def __init__(self, game: Game[Any], seat: int, rng: Random) -> None:
        super().__init__(game, seat, rng)
        self.spiel = _load(game)
        self._belief = Belief.at_start(game)

    def act(self, state: HayloftState) -> Any:
        """One of `state.legal_actions()`. The state fits what this seat knows; its secrets are guesses."""
        raise NotImplementedError("a StateBot needs an act(state) method")

    def observe(self, event: Event) -> None:
        self._belief = self._belief.told(self.game, self.seat, event)

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        state = self.spiel.state_after(self._belief.draw(self.rng.random()).moves, self.seat)
        choices = {state.action_of(move): move for move in legal}
        return chosen(choices, self.act(state))


def _load(game: Game[Any]) -> Any:
    """The OpenSpiel game with these rules. Whoever runs a bot decides when a game is cut off."""
    params: dict[str, Any] = {"players": game.players, "max_moves": _NO_LIMIT}
    for key, value in game.options.items():
        if isinstance(value, list | tuple):
            params[f"{key}_by_seat" if key in game.seat_options else key] = json.dumps(value)
        else:
            params[key] = float(value) if isinstance(game.defaults[key], float) else value
    return pyspiel.load_game(f"hayloft_{module_name(game.name)}", params)
