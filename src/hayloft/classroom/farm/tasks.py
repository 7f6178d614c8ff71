"""Turns a task of the path into words or a game, from the word library."""

from itertools import cycle, islice
from random import Random
from typing import Any

from hayloft.classroom.farm.path import STEPS, Task
from hayloft.games.moos_code.pieces import CLASSIC_TILES
from hayloft.games.moos_code.rules import MoosCode
from hayloft.protocol.messages import NewTable, SeatRequest, Settings
from hayloft.tables.decks import LIST
from hayloft.words import library
from hayloft.words.builder import prospect
from hayloft.words.deck import Word
from hayloft.words.library.ready import ready_id, ready_list
from hayloft.words.library.themes import THEMES

WORDS = 6
"""In one turn."""
SMALL_GAME = 8
"""Up to so many tiles, the cow knocks slowly and in the tile's own order."""


def words_for(task: Task, language: str, rng: Random) -> list[Word]:
    """Different words, with each of the step's counts about equally often."""
    counts = STEPS[task.step].counts
    piles = {count: rng.sample(_plain_words(language, count), WORDS) for count in counts}
    wanted = list(islice(cycle(rng.sample(counts, len(counts))), WORDS))
    return [piles[count].pop() for count in rng.sample(wanted, WORDS)]


def _plain_words(language: str, count: int) -> list[Word]:
    """The commonest things, which are those with a theme. A name of several words is harder to count."""
    return [
        thing.word
        for thing in library.things(language)
        if thing.dealt and thing.themes and thing.text.isalpha() and len(thing.syllables) == count
    ]


def game_for(task: Task, seat: SeatRequest, language: str, rng: Random) -> NewTable:
    """The usual four foods while their counts are on show, and a theme of the library at Know."""
    step = STEPS[task.step]
    small = step.tiles <= SMALL_GAME
    options: dict[str, Any] = {"host_taps": True, "ordered": small}
    if step.level == "know":
        deck = LIST + rng.choice(_themes(step.tiles, language))
        options["tiles"] = step.tiles
    else:
        deck = "classic"
        options["tiles"] = sorted(CLASSIC_TILES, key=lambda tile: (max(tile), sum(tile)))[: step.tiles]
    settings = Settings(language, deck, beat_ms=750 if small or task.helped else 600, level=task.level)
    return NewTable(MoosCode.name, [seat], options, settings, arrange=True)


def _themes(tiles: int, language: str) -> list[str]:
    """The ready lists that make so many tiles."""
    lists = (ready_id(theme, language) for theme in THEMES)
    return [each for each in lists if (ready := ready_list(each)) and prospect(ready).tiles >= tiles]
