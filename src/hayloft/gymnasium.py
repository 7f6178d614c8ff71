"""Every game as a Gymnasium environment: one learner against bots. See docs/researchers/gymnasium.md."""

from collections.abc import Sequence
from operator import index
from random import Random
from typing import Any

try:
    import numpy as np
    from gymnasium import Env, logger, spaces
    from gymnasium.envs.registration import EnvSpec
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'hayloft.gymnasium needs {error.name}: in a checkout of Hayloft, run pip install ".[gymnasium]"',
        name=error.name,
    ) from error

from hayloft import rendering
from hayloft.encodings import encoding_of
from hayloft.encodings.episode import MAX_MOVES, move_limit, payoffs
from hayloft.encodings.menu import menu
from hayloft.engine.errors import BadOption, HayloftError
from hayloft.engine.game import Ask, Chance, Game, Over
from hayloft.engine.moves import Move
from hayloft.engine.options import whole
from hayloft.engine.player import Bot
from hayloft.engine.playout import MOVE_LIMIT, draw
from hayloft.games import new
from hayloft.simulation.plugins import maker

__all__ = ["HayloftEnv", "env"]

Opponents = str | type[Bot] | Sequence[str | type[Bot]]
Observation = NDArray[np.float32]

_NOT_RESET = "there is no game under way: call reset() first"


class HayloftEnv(Env[Observation, Any]):
    """The environment plays chance and the opponents, and picks the next hand in a race."""

    def __init__(
        self,
        game: Game[Any],
        opponents: Opponents = "clever",
        seat: int | None = None,
        max_moves: int = MAX_MOVES,
        render_mode: str | None = None,
    ) -> None:
        rendering.check_mode(game, render_mode)
        self.game = game
        self.encoding = encoding_of(game)
        self.max_moves = move_limit(max_moves)
        self.render_mode = render_mode
        self.metadata = {"render_modes": list(rendering.MODES), "render_fps": rendering.FPS}
        self.action_space = spaces.Discrete(len(self.encoding.actions))
        self.observation_space = spaces.Box(0, 1, (self.encoding.size,), np.float32)
        self._fixed_seat = None if seat is None else whole("seat", seat, 0, game.players - 1)
        given: list[Any] = list(opponents) if isinstance(opponents, list | tuple) else [opponents]
        rivals = game.players - 1
        if len(given) not in (1, rivals):
            raise BadOption(f"{len(given)} opponents for {rivals} other seats: name one, or one for each")
        self._opponents = given if len(given) == rivals else given * rivals
        for opponent in given:
            maker(game.name, opponent)
        self._state: Any = None
        self._ended = True
        self._choices: dict[int, Move] = {}
        self._mask = np.zeros(len(self.encoding.actions), np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Plays up to the learner's first move. `options` is unused: give them to `env()`."""
        super().reset(seed=None if seed is None else index(seed))
        game, luck = self.game, int(self.np_random.integers(2**63))
        self._dice = Random(f"{luck} dice")
        self.seat = luck % game.players if self._fixed_seat is None else self._fixed_seat
        self._bots: dict[int, Bot] = {}
        for places, opponent in enumerate(self._opponents, 1):
            seat = (self.seat + places) % game.players
            self._bots[seat] = maker(game.name, opponent)(game, seat, Random(f"{luck} {seat}"))
        self._state, self._moves_left, self._ended = game.start(), self.max_moves, False
        self._go_on()
        if not self._choices:
            # The game ended before the learner's turn. Dealing again would bias the results, and an
            # episode needs a step, so any action collects the reward.
            self._mask = np.ones_like(self._mask)
        return self._report({})

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action outside the mask changes nothing, but it counts towards `max_moves`."""
        if self._ended:
            raise HayloftError(_NOT_RESET)
        try:
            move = self._choices.get(index(action))
        except TypeError:
            move = None
        info: dict[str, Any] = {"illegal_action": move is None and bool(self._choices)}
        self._moves_left -= 1
        if move is not None:
            self._play(move)
            self._go_on()
        turn, reward = self.game.turn(self._state), 0.0
        terminated = isinstance(turn, Over)
        if isinstance(turn, Over):
            reward, info["score"] = payoffs(turn)[self.seat], turn.scores[self.seat]
            self._mask = np.zeros_like(self._mask)
        truncated = not terminated and not (self._moves_left and self._choices)
        self._ended = terminated or truncated
        observation, info = self._report(info)
        return observation, reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. MaskablePPO looks for a method of this name."""
        return self._mask.copy()

    def render(self) -> Any:
        """What an onlooker sees: text in mode `ansi`, printed in `human`, a picture in `rgb_array`."""
        if self.render_mode is None:
            logger.warn("render() shows nothing: pass a render_mode to env()")
            return None
        if self._state is None:
            raise HayloftError(_NOT_RESET)
        return rendering.render(self.game, self.encoding, self.game.view(self._state), self.render_mode)

    def _play(self, move: Move) -> None:
        before, self._state = self._state, self.game.apply(self._state, move)
        for seat, bot in self._bots.items():
            bot.observe(self.game.event(before, move, self._state, seat))

    def _go_on(self) -> None:
        """Plays up to the learner's next move. With the game over, or stalled, it is left no choices."""
        game = self.game
        self._choices, self._mask = {}, np.zeros_like(self._mask)
        for _ in range(MOVE_LIMIT):
            turn = game.turn(self._state)
            if isinstance(turn, Chance):
                self._play(draw(turn, self._dice))
                continue
            if not isinstance(turn, Ask):
                return
            seat = turn.seats[0] if len(turn.seats) == 1 else self._dice.choice(turn.seats)
            view, legal = game.view(self._state, seat), game.legal(self._state, seat)
            if seat == self.seat:
                self._choices, mask = menu(self.encoding, tuple(legal), self.encoding.anchor(view, seat))
                self._mask = mask.astype(np.bool_)
                return
            self._play(self._bots[seat].choose(view, legal))

    def _report(self, info: dict[str, Any]) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        row = self.encoding.observe(self.game.view(self._state, self.seat), self.seat)
        # `Discrete.sample` takes a mask only as int8.
        told = {"seat": self.seat, "action_mask": self._mask.astype(np.int8), **info}
        return np.array(row, np.float32), told


def env(
    game: str,
    opponents: Opponents = "clever",
    players: int | None = None,
    *,
    seat: int | None = None,
    max_moves: int = MAX_MOVES,
    render_mode: str | None = None,
    **options: Any,
) -> HayloftEnv:
    """The game with these options, truncated after `max_moves` of the learner's steps. Raises BadOption.

    `opponents` is a level, a `module:name` or a class; or a list of them, in playing order after the
    learner, which then sets `players`. Without `seat`, each episode draws the learner's seat.
    """
    if players is None and isinstance(opponents, list | tuple) and len(opponents) > 1:
        players = len(opponents) + 1
    made = HayloftEnv(new(game, players, **options), opponents, seat, max_moves, render_mode)
    given = {"game": game, "opponents": opponents, "players": players, "seat": seat, "max_moves": max_moves}
    made.spec = EnvSpec(
        f"hayloft/{game}-v{made.game.rules}",
        f"{__name__}:env",
        kwargs={**given, "render_mode": render_mode, **options},
    )
    return made
