from collections import Counter
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from msgspec import structs

import hayloft
from hayloft.engine.errors import BadOption
from hayloft.words.builder import WORDS_A_GAME, build, prospect, tile_counts
from hayloft.words.wordlist import MOST_SYLLABLES, Entry, WordList


def word_list(rows):
    """From (a number that names the word, its count, its picture)."""
    entries = [
        Entry(f"{n}{'a' * (count - 1)}", [str(n), *"a" * (count - 1)], picture=p) for n, count, p in rows
    ]
    return WordList("Week 1", "en", entries)


def plain(counts):
    return word_list((number, count, "") for number, count in enumerate(counts))


COUNTS = st.integers(1, 4) | st.integers(1, MOST_SYLLABLES)
ROWS = st.lists(st.tuples(st.integers(0, 30), COUNTS, st.sampled_from(["", "cow", "hen"])), max_size=50)


@settings(
    derandomize=True, database=None, deadline=None, max_examples=80, suppress_health_check=list(HealthCheck)
)
@given(ROWS, st.just(16) | st.integers(1, 16), st.integers(0, 99))
@example([(0, 5, "cow"), (1, 6, "cow")], 16, 0)
@example([(number, number % 12 + 1, "") for number in range(2000)], 16, 0)
def test_every_deck_is_the_largest_has_one_tile_for_each_call_and_plays_to_the_end(rows, most, seed):
    words, rng, counts = word_list(rows), Random(seed), {count for _, count, _ in rows}
    if len(counts) < 2:
        with pytest.raises(BadOption, match=r"add .* syllables"):
            build(words, rng, most)
        return
    deck = build(words, rng, most)
    tiles = tile_counts(deck)
    assert len(tiles) == min(most, len(list(combinations_with_replacement(counts, 3))))
    assert len(tiles) == min(most, prospect(words).tiles)
    assert {index for tile in deck.tiles for index in tile} == set(range(len(deck.words)))
    assert len({word.text for word in deck.words}) == len(deck.words) <= WORDS_A_GAME
    meanings = {(word.picture, len(word.syllables)) for word in deck.words if word.picture}
    assert len(dict(meanings)) == len(meanings)

    game = hayloft.new("moos-code", players=3, tiles=tiles)
    state = game.start()
    while not isinstance(turn := game.turn(state), hayloft.Over):
        if isinstance(turn, hayloft.Chance):
            move = rng.choice(turn.moves)
        elif call := game.view(state)["call"]:  # a searcher goes by the call alone
            fitting = [number for number, tile in enumerate(tiles) if sorted(tile) == sorted(call)]
            (tile,) = ["mouse"] if call == "mouse" else fitting
            assert tile == state.card
            move = game.parse(f"{rng.choice(turn.seats)} hand {tile}")
        else:
            move = rng.choice(game.legal(state, turn.seats[0]))
        state = game.apply(state, move)
    assert max(turn.scores) == 5


@pytest.mark.parametrize(
    ("counts", "most", "games"),
    [
        ([1, 2, 3, 4, 5, 6] * 8, 16, 3),
        ([2] * 30 + [1, 3, 6], 16, 3),
        ([2] * 18 + [5], 16, 3),
        ([1, 2, 3] * 8, 4, 4),
    ],
)
def test_a_few_games_use_every_word(counts, most, games):
    words, rng, dealt = plain(counts), Random(1), Counter()
    for _ in range(games):
        dealt.update(word.text for word in build(words, rng, most, dealt).words)
    assert len(dealt) == len(counts)


@pytest.mark.parametrize("counts", [[], [2, 2], [5], [1, 6], [2, 3, 4]])
def test_following_the_advice_makes_a_larger_game(counts):
    before = prospect(plain(counts))
    for added in combinations(before.advice.counts, before.advice.words):
        assert prospect(plain([*counts, *added])).tiles > before.tiles
    assert len(before.advice.counts) >= before.advice.words


def test_a_word_listed_twice_has_one_count():
    twice = [Entry("Fire", ["Fire"]), Entry("fire", ["fi", "re"])]
    assert prospect(WordList("Week 1", "en", twice)).tiles == 0


def for_non_readers(*rows):
    return structs.replace(word_list(rows), pictures_only=True)


def test_a_list_for_children_who_cannot_read_deals_only_words_with_a_picture_of_their_own():
    words = for_non_readers((1, 1, "cow"), (2, 2, "hen"), (3, 3, ""), (4, 4, "cow"), (5, 1, ""))
    assert (prospect(words).tiles, prospect(words).needs_reading) == (4, False)
    for seed in range(10):
        assert [(word.text, word.picture) for word in build(words, Random(seed)).words] == [
            ("1", "cow"),
            ("2a", "hen"),
        ]
    assert prospect(structs.replace(words, pictures_only=False)).tiles == 16


def test_written_words_are_dealt_when_the_pictures_alone_make_no_game():
    words = for_non_readers((1, 1, "cow"), (2, 1, "hen"), (3, 2, ""))
    assert (prospect(words).tiles, prospect(words).needs_reading) == (4, True)
    assert {word.text for word in build(words, Random(1)).words} == {"1", "2", "3a"}
    assert not prospect(for_non_readers((1, 1, ""))).needs_reading
