"""Moo's Code as a game on paper."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from hayloft.classroom import lists
from hayloft.games.moos_code import pieces
from hayloft.storage.database import Database
from hayloft.tables.decks import LIST, built_in_deck, list_deck
from hayloft.words.deck import Deck


class DeckQuery(Struct):
    deck: str = "classic"
    language: str = "en"
    tiles: Annotated[int, Meta(ge=1, le=pieces.MOST_TILES)] = pieces.MOST_TILES


class PaperGame(Struct):
    name: str
    deck: Deck
    cards: list[int]
    """The tile that each card shows."""
    mice: int


def paper_game(database: Database, asked: DeckQuery, rng: Random) -> PaperGame:
    """Its words do not count as dealt."""
    if asked.deck.startswith(LIST):
        name = lists.load(database, asked.deck.removeprefix(LIST)).name
        drawn = list_deck(asked.deck, asked.tiles, rng, lists.Dealing(database, rng))
    else:
        # The lowest counts first, so that a small deck has the short words.
        tiles = sorted(sorted(pieces.CLASSIC_TILES, key=max)[: asked.tiles])
        name, drawn = asked.deck, built_in_deck(asked.deck, asked.language, tiles, rng)
    return PaperGame(name, drawn, pieces.spread(len(drawn.tiles)), pieces.MOUSE_CARDS)
