"""Three farmyard board games. A game is a list of moves, chance included.

>>> import hayloft
>>> game = hayloft.new("milk-and-cookies", players=3, simple=True)
>>> state = game.apply(game.start(), game.parse("* milk 2"))
>>> game.turn(state)
Ask(seats=(0,))
"""

from hayloft.engine.errors import BadOption, BadRecord, HayloftError, IllegalMove, MalformedMove
from hayloft.engine.game import Ask, Chance, Game, Over
from hayloft.engine.moves import Move
from hayloft.games import new

__all__ = [
    "Ask",
    "BadOption",
    "BadRecord",
    "Chance",
    "Game",
    "HayloftError",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "Over",
    "new",
]
