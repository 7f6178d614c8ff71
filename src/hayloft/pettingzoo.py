"""Every game as a PettingZoo AEC environment. docs/researchers/adapters.md is the manual."""

from operator import index
from random import Random
from typing import Any

try:
    import numpy as np
    from gymnasium import logger, spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'hayloft.pettingzoo needs {error.name}: in a checkout of Hayloft, run pip install ".[pettingzoo]"',
        name=error.name,
    ) from error

from hayloft import rendering
from hayloft.encodings import encoding_of
from hayloft.encodings.episode import MAX_MOVES, move_limit, payoffs
from hayloft.encodings.menu import menu
from hayloft.engine.errors import HayloftError, IllegalMove, quoted
from hayloft.engine.game import Ask, Chance, Game, Over
from hayloft.engine.playout import draw
from hayloft.games import new

__all__ = ["HayloftEnv", "env"]

_NOT_RESET = "there is no game under way: call reset() first"


class _Actions(spaces.Discrete[np.int64]):
    """`Discrete`, with the same draws for a seed. Its own masked `sample` costs more than a whole step."""

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if probability is None and type(mask) is np.ndarray and mask.dtype == np.int8 and mask.ndim == 1:
            legal = mask.nonzero()[0]
            if len(mask) == self.n and 0 < len(legal) == mask.tobytes().count(1):
                drawn: np.int64 = legal[self.np_random.integers(len(legal))]
                return drawn
        return super().sample(mask, probability)


class HayloftEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_N` has seat N. The environment plays chance, and picks the next hand in a race.

    It makes its own checks of actions and of the order of calls, and so needs none of PettingZoo's wrappers.
    """

    def __init__(self, game: Game[Any], max_moves: int = MAX_MOVES, render_mode: str | None = None) -> None:
        super().__init__()
        rendering.check_mode(game, render_mode)
        self.game = game
        self.encoding = encoding_of(game)
        self.max_moves = move_limit(max_moves)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"hayloft_{game.name.replace('-', '_')}_v{game.rules}",
            "render_modes": list(rendering.MODES),
            "render_fps": rendering.FPS,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        actions = len(self.encoding.actions)
        self.action_spaces = {agent: _Actions(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self.encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self._seats
        }
        self.agents: list[str] = []
        self._dice = Random()
        self._state: Any = None
        self._mover: int | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game. Without a seed the dice roll on. `options` is unused: give them to `env()`."""
        if seed is not None:
            self._dice = Random(index(seed))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._moves_left = self.max_moves
        self._go_on(self.game.start())

    def step(self, action: Any) -> None:
        """Raises IllegalMove, and changes nothing, for an action that the mask rules out."""
        if self._mover is None:
            if not self.agents:
                raise HayloftError(_NOT_RESET)
            self._was_dead_step(action)
            return
        try:
            move = self._choices[index(action)]
        except (KeyError, TypeError):
            legal = ", ".join(f"{n} ({self.encoding.actions[n]})" for n in sorted(self._choices))
            raise IllegalMove(
                f"{self.agent_selection} may not take action {quoted(action)}; the legal actions are {legal}"
            ) from None
        self._moves_left -= 1
        self._go_on(self.game.apply(self._state, move))

    def _go_on(self, state: Any) -> None:
        """Plays chance up to the next decision, or to the end."""
        game = self.game
        while isinstance(turn := game.turn(state), Chance):
            state = game.apply(state, draw(turn, self._dice))
        self._state = state
        if isinstance(turn, Ask) and self._moves_left:
            seat = self._mover = turn.seats[0] if len(turn.seats) == 1 else self._dice.choice(turn.seats)
            self.agent_selection = self.possible_agents[seat]
            self._view = view = game.view(state, seat)
            legal = tuple(game.legal(state, seat))
            self._choices, self._mask = menu(self.encoding, legal, self.encoding.anchor(view, seat))
        else:
            self._finish(turn)
        if self.render_mode == "human":
            self.render()

    def _finish(self, turn: Ask | Over) -> None:
        self._mover = None
        self.agent_selection = self.agents[0]
        if isinstance(turn, Over):
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, payoffs(turn), strict=True))
            self._accumulate_rewards()
            self.infos = {agent: {"score": turn.scores[self._seats[agent]]} for agent in self.agents}
        else:
            self.truncations = dict.fromkeys(self.agents, True)

    def last(self, observe: bool = True) -> Any:
        if not self.agents:
            raise HayloftError(_NOT_RESET)
        return super().last(observe)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """The arrays are the caller's own. The mask is all zeros unless `agent` is to move."""
        seat = self._seats[agent]
        if seat == self._mover:
            view, mask = self._view, self._mask.copy()
        else:
            view, mask = self._seen_by(seat), np.zeros(len(self.encoding.actions), np.int8)
        row = self.encoding.observe(view, seat)
        return {"observation": np.frombuffer(row, np.float32), "action_mask": mask}

    def _seen_by(self, seat: int | None) -> Any:
        if self._state is None:
            raise HayloftError(_NOT_RESET)
        return self.game.view(self._state, seat)

    def render(self) -> Any:
        """What an onlooker sees: text in mode `ansi`, printed in `human`, a picture in `rgb_array`."""
        if self.render_mode is None:
            logger.warn("render() shows nothing: pass a render_mode to env()")
            return None
        return rendering.render(self.game, self.encoding, self._seen_by(None), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""


def env(
    game: str,
    players: int | None = None,
    *,
    max_moves: int = MAX_MOVES,
    render_mode: str | None = None,
    **options: Any,
) -> HayloftEnv:
    """The game with these options, truncated after `max_moves` of the players' moves. Raises BadOption."""
    return HayloftEnv(new(game, players, **options), max_moves, render_mode)
