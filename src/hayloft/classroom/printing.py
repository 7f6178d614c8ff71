"""What is printed from a deck: Moo's Code as a game on paper, and activities with its words."""

from collections.abc import Iterable
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from hayloft.classroom import lists
from hayloft.games.moos_code import pieces
from hayloft.storage.database import Database
from hayloft.tables.decks import LIST, built_in_deck, list_deck
from hayloft.words.activities import Bingo, PaperWord, Sorting, bingo, sorting
from hayloft.words.builder import build, playable, prospect
from hayloft.words.deck import Deck
from hayloft.words.library.ready import deal_ready, ready_list
from hayloft.words.wordlist import Entry

MOST_SETS = 999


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


class PrintoutQuery(Struct):
    deck: str = "classic"
    language: str = "en"
    set: Annotated[int, Meta(ge=1, le=MOST_SETS)] = 1


class Printout(Struct):
    """All that can be printed from one deck."""

    name: str
    words: list[PaperWord]
    game: PaperGame | None
    """None for a list that cannot make a game."""
    sorting: Sorting
    bingo: Bingo | None


def paper_game(database: Database, asked: DeckQuery, rng: Random) -> PaperGame:
    """Its words do not count as dealt."""
    if not asked.deck.startswith(LIST):
        return _built_in_game(asked, rng)
    name = lists.load(database, asked.deck.removeprefix(LIST)).name
    return _game(name, list_deck(asked.deck, asked.tiles, rng, lists.Dealing(database, rng)))


def printout(database: Database, asked: PrintoutQuery) -> Printout:
    """It depends only on the words and the set's number, so that a lost page can be printed again."""

    def dice(part: str) -> Random:
        return Random(f"{part} {asked.set}")

    game: PaperGame | None = None
    if asked.deck.startswith(LIST):
        list_id = asked.deck.removeprefix(LIST)
        found = lists.load(database, list_id)
        name, words, known = found.name, _on_paper(found.entries), _on_paper(playable(found))
        if prospect(found).tiles:
            # Not by what tables have been dealt, which changes with every game.
            deal = deal_ready if ready_list(list_id) else build
            game = _game(name, deal(found, dice("game")))
    else:
        game = _built_in_game(DeckQuery(asked.deck, asked.language), dice("game"))
        # A deck lists its words by count, which would give a worksheet's answers away.
        drawn = sorted(game.deck.words, key=lambda word: word.text.lower())
        words = known = [PaperWord(word.text, word.syllables, word.picture, False) for word in drawn]
        name = game.name
    return Printout(name, words, game, sorting(known, dice("sorting")), bingo(known, dice("bingo")))


def _on_paper(entries: Iterable[Entry]) -> list[PaperWord]:
    return [PaperWord(entry.word, entry.syllables, entry.picture, entry.guessed) for entry in entries]


def _built_in_game(asked: DeckQuery, rng: Random) -> PaperGame:
    # The lowest counts first, so that a small deck has the short words.
    tiles = sorted(sorted(pieces.CLASSIC_TILES, key=max)[: asked.tiles])
    return _game(asked.deck, built_in_deck(asked.deck, asked.language, tiles, rng))


def _game(name: str, deck: Deck) -> PaperGame:
    return PaperGame(name, deck, pieces.spread(len(deck.tiles)), pieces.MOUSE_CARDS)
