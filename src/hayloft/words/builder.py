"""Makes a deck from a teacher's list.

A call is three syllable counts in any order, so only the number of different counts in a list bounds its
deck: two make 4 tiles, three make 10, four or more make 16. To get there, a small list shows a word twice on
one tile, and has tiles whose three counts are equal.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations_with_replacement
from math import comb
from random import Random

from msgspec import Struct, structs

from hayloft.engine.errors import BadOption, quoted
from hayloft.games.moos_code.pieces import MOST_TILES
from hayloft.words.deck import Deck, Word
from hayloft.words.pantry import lay_out
from hayloft.words.wordlist import Entry, WordList

WORDS_A_GAME = 16
"""As many as the cheat sheet shows at once."""
EASY_COUNTS = (1, 2, 3, 4)


class Advice(Struct, frozen=True):
    """Add this many words, each with a different one of these counts."""

    words: int
    counts: list[int]

    def __str__(self) -> str:
        *others, last = map(str, self.counts)
        counts = f"{', '.join(others)} or {last}" if others else last
        words = "one more word with" if self.words == 1 else "two words of different lengths, with"
        return f"{words} {counts} syllables"


class Prospect(Struct, frozen=True, omit_defaults=True):
    tiles: int
    """The size of the largest deck; 0 if there is no game."""
    advice: Advice | None
    """What would make a game, or a larger one."""
    needs_reading: bool = False
    """The list asks for pictures only, but those alone make no game, so written words are dealt too."""


def prospect(words: WordList) -> Prospect:
    entries = playable(words)
    counts = _counts(entries)
    tiles = min(_calls(len(counts)), MOST_TILES) if len(counts) > 1 else 0
    missing = [count for count in EASY_COUNTS if count not in counts]
    advice = None if tiles == MOST_TILES else Advice(1 if counts else 2, missing)
    return Prospect(tiles, advice, bool(tiles) and words.pictures_only and entries != _pictured(entries))


def build(words: WordList, rng: Random, most: int = MOST_TILES, dealt: Mapping[str, int] = {}) -> Deck:
    """The largest deck of at most `most` tiles. Words that were `dealt` least often go first.

    Raises BadOption, with what to add, if the list cannot make a game.
    """
    if not 1 <= most <= MOST_TILES:
        raise BadOption(f"a deck has from 1 to {MOST_TILES} tiles, not {most}")
    found = prospect(words)
    if not found.tiles:
        raise BadOption(f"the list {quoted(words.name)} cannot make a game yet: add {found.advice}")
    size = min(most, found.tiles)
    queue = sorted(playable(words), key=lambda entry: (dealt.get(entry.word, 0), rng.random()))
    tiles, placed = _choose_tiles(_choose_words(queue, size), size, rng)
    placed.sort(key=lambda word: len(word.syllables))
    return Deck(words.language, placed, lay_out(placed, tiles, rng))


def tile_counts(deck: Deck) -> list[list[int]]:
    """The `tiles` option that goes with this deck."""
    return [[len(deck.words[index].syllables) for index in tile] for tile in deck.tiles]


def _calls(counts: int) -> int:
    return comb(counts + 2, 3)


def _counts(entries: Iterable[Entry]) -> set[int]:
    return {len(entry.syllables) for entry in entries}


def playable(words: WordList) -> list[Entry]:
    """The words that a game may use."""
    entries = _distinct(words.entries)
    pictured = _pictured(entries)
    return pictured if words.pictures_only and len(_counts(pictured)) > 1 else entries


def _pictured(entries: Iterable[Entry]) -> list[Entry]:
    """The words that a child can know by their picture. A picture keeps the count of its first word."""
    meanings: dict[str, int] = {}
    return [
        entry
        for entry in entries
        if entry.picture and meanings.setdefault(entry.picture, len(entry.syllables)) == len(entry.syllables)
    ]


def _distinct(entries: Iterable[Entry]) -> list[Entry]:
    """A repeated word counts as it first stands, or one word could have two calls."""
    first: dict[str, Entry] = {}
    for entry in entries:
        first.setdefault(entry.word.lower(), entry)
    return list(first.values())


def _choose_words(queue: Sequence[Entry], size: int) -> list[Word]:
    """The front of the queue, in order, with enough different counts for `size` tiles.

    One picture never stands for two counts: the later word waits for another game, or goes without its
    picture if the deck needs it.
    """
    chosen: dict[int, Word] = {}
    meanings: dict[str, int] = {}

    def clashes(entry: Entry) -> bool:
        count = len(entry.syllables)
        return bool(entry.picture) and meanings.get(entry.picture, count) != count

    def take(place: int, entry: Entry) -> None:
        word = Word(entry.word, entry.syllables, entry.picture, entry.voice)
        chosen[place] = structs.replace(word, picture="") if clashes(entry) else word
        meanings.setdefault(entry.picture, len(entry.syllables))

    counts: set[int] = set()
    while len(counts) < 2 or _calls(len(counts)) < size:
        new = [pair for pair in enumerate(queue) if len(pair[1].syllables) not in counts]
        place, entry = min(new, key=lambda pair: clashes(pair[1]))
        take(place, entry)
        counts.add(len(entry.syllables))
    for place, entry in enumerate(queue):
        if len(chosen) < WORDS_A_GAME and place not in chosen and not clashes(entry):
            take(place, entry)
    return [chosen[place] for place in sorted(chosen)]


def _choose_tiles(words: Sequence[Word], size: int, rng: Random) -> tuple[list[tuple[int, ...]], list[Word]]:
    """The tiles' counts, and the words that they have room for. Earlier words get room first."""
    ranks: dict[int, list[int]] = {}
    for rank, word in enumerate(words):
        ranks.setdefault(len(word.syllables), []).append(rank)
    places: Counter[int] = Counter()

    def cost(tile: tuple[int, ...]) -> tuple[int, bool, float, float]:
        housed = [rank for count in set(tile) for rank in ranks[count][places[count] :][: tile.count(count)]]
        crowding = sum((places[count] + tile.count(count)) / len(ranks[count]) for count in tile)
        # Each word outweighs all those behind it in the queue.
        return -sum(1 << (len(words) - rank) for rank in housed), len(set(tile)) == 1, crowding, rng.random()

    spare = list(combinations_with_replacement(sorted(ranks), 3))
    if len(mixed := [tile for tile in spare if len(set(tile)) > 1]) >= size:
        spare = mixed
    tiles = []
    for _ in range(size):
        tiles.append(min(spare, key=cost))
        spare.remove(tiles[-1])
        places.update(tiles[-1])
    return sorted(tiles), [words[rank] for count in ranks for rank in ranks[count][: places[count]]]
