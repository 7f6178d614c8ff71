import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import hayloft
from hayloft.words.classic import classic
from hayloft.words.foods import FOODS, LOOKALIKES
from hayloft.words.names import sure_count
from hayloft.words.pantry import pantry

TILES = hayloft.new("moos-code").options["tiles"]
PICTURES = Path(__file__).parents[2] / "web/node_modules/@iconify-json/fluent-emoji-flat/chars.json"
each_language = pytest.mark.parametrize("language", ["en", "pl", "de"])


@each_language
def test_thirty_foods_have_a_picture_on_the_page_and_a_vowel_in_each_syllable(language):
    drawn = set(json.loads(PICTURES.read_text(encoding="utf-8")).values())
    assert len({word.text for word in FOODS[language]}) >= 30
    for word in [*FOODS[language], *classic(language, []).words]:
        assert word.picture in drawn
        assert all(re.search("[aäeioóuy]", part.lower()) for part in word.syllables), word


def test_words_whose_count_depends_on_the_speaker_are_left_out():
    texts = {word.text for words in FOODS.values() for word in words}
    assert not texts & {"chocolate", "strawberry", "orange", "broccoli", "Kakao", "Orange"}


@each_language
def test_a_full_deck_fits_its_tiles_with_no_repeat_or_lookalike_and_thirty_foods_come_up(language):
    seen = set()
    for seed in range(100):
        deck = pantry(language, TILES, Random(seed))
        assert [[len(deck.words[word].syllables) for word in tile] for tile in deck.tiles] == [
            list(tile) for tile in TILES
        ]
        assert all(len(set(tile)) == 3 for tile in deck.tiles)
        assert {word for tile in deck.tiles for word in tile} == set(range(len(deck.words)))
        assert 14 <= len(deck.words) <= 16
        assert min(Counter(len(word.syllables) for word in deck.words).values()) >= 2
        pictures = {word.picture for word in deck.words}
        assert all(len(pictures & group) <= 1 for group in LOOKALIKES)
        seen |= pictures
    assert len(seen) >= 30


def test_lookalikes_are_pictures_of_the_pantry():
    assert set().union(*LOOKALIKES) <= {word.picture for words in FOODS.values() for word in words}


def test_a_word_repeats_on_a_tile_only_when_its_count_has_no_other():
    deck = pantry("en", [[4, 4, 4], [1, 1, 1]], Random(1))
    assert [len(set(tile)) for tile in deck.tiles] == [2, 3]


@pytest.mark.parametrize(("language", "count", "named"), [("en", 5, "no word of 5"), ("fr", 1, "'fr'")])
def test_a_count_or_language_with_no_word_is_refused(language, count, named):
    with pytest.raises(hayloft.BadOption, match=named):
        pantry(language, [[1, 2, count]], Random(1))


@pytest.mark.parametrize(
    ("language", "counts"),
    [
        ("en", {"Tom": 1, "Max": 1, "Amy": None, "Barbara": None, "Kate": None, "AJ": None, "": None}),
        ("pl", {"Zosia": 2, "Staś": 1, "Bartek": 2, "Małgorzata": 4, "Maria": None, "Mike": None}),
        ("de", {"Anna": 2, "Jörg": 1, "Katharina": 4, "Julia": None, "James": None, "Anna 2": None}),
        ("fr", {"Tom": None}),
    ],
)
def test_a_name_is_counted_only_where_its_spelling_leaves_no_doubt(language, counts):
    assert {name: sure_count(name, language) for name in counts} == counts
