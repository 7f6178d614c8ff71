"""The pantry deck: several foods for each syllable count, drawn afresh for each game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from hayloft.engine.errors import BadOption, quoted
from hayloft.words.deck import Deck, Word
from hayloft.words.foods import FOODS, LOOKALIKES

WORDS_A_COUNT = 4
"""With four counts, this is as many as the cheat sheet shows at once."""


def pantry(language: str, tiles: Sequence[Sequence[int]], rng: Random) -> Deck:
    """A deck for these tiles' syllable counts. Raises BadOption for a language or count that it lacks."""
    places = Counter(count for counts in tiles for count in counts)
    wanted = [count for count, uses in places.items() for _ in range(min(uses, WORDS_A_COUNT))]
    words = sorted(draw_foods(language, wanted, rng), key=lambda word: len(word.syllables))
    return Deck(language, words, lay_out(words, tiles, rng))


def draw_foods(language: str, counts: Iterable[int], rng: Random) -> list[Word]:
    """A different food for each of `counts`, no two alike; fewer where a count's foods run out."""
    if language not in FOODS:
        raise BadOption(f"the pantry deck has no language {quoted(language)}; it has {', '.join(FOODS)}")
    shelf = rng.sample(FOODS[language], len(FOODS[language]))
    stock = Counter(len(word.syllables) for word in shelf)
    drawn: dict[int, Word] = {}
    # The scarcest counts choose first, so that a lookalike cannot shut out their few foods.
    for place, count in sorted(enumerate(counts), key=lambda pair: stock[pair[1]]):
        if not stock[count]:
            raise BadOption(
                f"the pantry deck has no word of {quoted(count)} syllables; "
                f"each count in tiles must be from 1 to {max(stock)}"
            )
        if word := next((word for word in shelf if len(word.syllables) == count), None):
            drawn[place] = word
            alike = {word.picture}.union(*(group for group in LOOKALIKES if word.picture in group))
            shelf = [other for other in shelf if other.picture not in alike]
    return [drawn[place] for place in sorted(drawn)]


def lay_out(words: Sequence[Word], tiles: Sequence[Sequence[int]], rng: Random) -> list[list[int]]:
    """Lays the words on the tiles evenly, and twice on one tile only where its count has no other."""
    uses: Counter[int] = Counter()
    laid: list[list[int]] = []
    for counts in tiles:
        tile: list[int] = []
        for count in counts:
            fitting = [index for index, word in enumerate(words) if len(word.syllables) == count]
            *_, pick = min((tile.count(index), uses[index], rng.random(), index) for index in fitting)
            tile.append(pick)
            uses[pick] += 1
        laid.append(tile)
    return laid
