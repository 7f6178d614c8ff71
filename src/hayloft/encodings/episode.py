"""What the adapters agree on: when an episode is cut off, and what its end pays."""

from hayloft.engine.game import Over
from hayloft.engine.options import whole

MAX_MOVES = 2000
"""The players' moves after which an episode is cut off, unless the user says otherwise."""


def move_limit(max_moves: object) -> int:
    return whole("max_moves", max_moves, 1, 100_000_000)


def payoffs(over: Over) -> list[float]:
    """1 for a sole winner, paid by the others in equal parts. Tied winners share. Zero-sum unless solo."""
    players = len(over.scores)
    if players == 1:
        return [float(len(over.winners))]
    shares = (1 / len(over.winners) if seat in over.winners else 0 for seat in range(players))
    return [(players * share - 1) / (players - 1) for share in shares]
