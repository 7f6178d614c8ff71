"""What a signal means. The games say so."""

from functools import cache

from hayloft import games
from hayloft.engine.errors import quoted
from hayloft.engine.word_game import SignalRole, WordGame
from hayloft.protocol.refusal import Refusal


@cache
def _roles() -> dict[str, SignalRole]:
    kinds = [kind for kind in map(games.game_type, games.NAMES) if issubclass(kind, WordGame)]
    return {signal: role for kind in kinds for signal, role in kind.signals.items()}


def signal_role(kind: str) -> SignalRole:
    """The protocol lets any table carry any game's signals. Raises Refusal."""
    if kind not in _roles():
        raise Refusal("bad_message", f"there is no signal {quoted(kind)}; there are {', '.join(_roles())}")
    return _roles()[kind]
