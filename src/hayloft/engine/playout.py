"""Playing a game out, with dice and bots."""

from collections.abc import Sequence
from random import Random
from typing import Any

from hayloft.engine.game import Ask, Chance, Game, Over
from hayloft.engine.moves import Move
from hayloft.engine.player import Bot
from hayloft.engine.record import Played

MOVE_LIMIT = 20_000
"""Stubborn players can make any of the games last for ever, so play without people stops here."""


def draw(chance: Chance, rng: Random) -> Move:
    """One of chance's moves, by its odds."""
    return rng.choices(chance.moves, chance.odds)[0]


def play_out(
    game: Game[Any], bots: Sequence[Bot], dice: Random, limit: int = MOVE_LIMIT, log: list[Move] | None = None
) -> Played:
    """Plays a bot in each seat until the game is over, or has `limit` moves, chance's included.

    An empty list given as `log` gets each move as it is played, and so outlasts a bot's exception.
    """
    state = game.start()
    moves = [] if log is None else log
    reactions: dict[int, float] = {}
    while len(moves) < limit and not isinstance(turn := game.turn(state), Over):
        if isinstance(turn, Ask) and len(turn.seats) > 1:
            # Each racer's time is drawn once, as the race opens.
            for seat in turn.seats:
                if seat not in reactions:
                    reactions[seat] = bots[seat].reaction_ms(game.view(state, seat))
        else:
            reactions.clear()
        if isinstance(turn, Chance):
            move = draw(turn, dice)
        else:
            seat = min(turn.seats, key=reactions.__getitem__) if reactions else turn.seats[0]
            reactions.pop(seat, None)
            move = bots[seat].choose(game.view(state, seat), game.legal(state, seat))
        before, state = state, game.apply(state, move)
        moves.append(move)
        for seat, bot in enumerate(bots):
            bot.observe(game.event(before, move, state, seat))
    return Played(game, moves, state)
