"""The tiles and cards, and the checks on a set of one's own. The rules know counts, never words."""

from itertools import combinations_with_replacement
from typing import Final, Literal

from hayloft.engine.errors import BadOption, quoted
from hayloft.engine.options import whole

Tile = int | Literal["mouse"]
"""An ingredient tile's number, or the mouse. A card goes by the tile that it shows."""

MOUSE: Final = "mouse"
MOUSE_CARDS = 5
INGREDIENT_CARDS = 20
MOST_CARDS = 200
MOST_TILES = 16
MOST_SYLLABLES = 12

CLASSIC_TILES = [
    list(counts) for counts in combinations_with_replacement((1, 2, 3, 4), 3) if len(set(counts)) > 1
]


def spread(tiles: int, at_least: int = 0) -> list[int]:
    """The usual ingredient cards, dealt evenly over this many tiles."""
    return [card % tiles for card in range(max(INGREDIENT_CARDS, at_least))]


def checked_tiles(value: object) -> list[list[int]]:
    """A copy of the `tiles` option, in which every call fits one tile only. Raises BadOption."""
    if not isinstance(value, list | tuple) or not 1 <= len(value) <= MOST_TILES:
        raise BadOption(f"tiles must be a list of 1 to {MOST_TILES} tiles, not {quoted(value)}")
    tiles = []
    seen: dict[tuple[int, ...], int] = {}
    for number, tile in enumerate(value):
        if not isinstance(tile, list | tuple) or len(tile) != 3:
            raise BadOption(f"tiles[{number}] must be a list of three syllable counts, not {quoted(tile)}")
        counts = [whole(f"each count of tiles[{number}]", count, 1, MOST_SYLLABLES) for count in tile]
        twin = seen.setdefault(tuple(sorted(counts)), number)
        if twin != number:
            raise BadOption(f"tiles {twin} and {number} have the same counts, so one call would fit both")
        tiles.append(counts)
    return tiles


def checked_cards(value: object, tiles: int) -> list[int]:
    """A copy of the `cards` option. Raises BadOption."""
    if not isinstance(value, list | tuple) or not 1 <= len(value) <= MOST_CARDS:
        raise BadOption(f"cards must be a list of 1 to {MOST_CARDS} tile numbers, not {quoted(value)}")
    return [
        whole(f"cards[{number}], a tile's number,", card, 0, tiles - 1) for number, card in enumerate(value)
    ]
