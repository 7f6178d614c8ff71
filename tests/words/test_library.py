import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from hayloft.words import library
from hayloft.words.builder import prospect
from hayloft.words.library.forms import tidy
from hayloft.words.library.ready import LOOKALIKES, deal_ready, ready_id, ready_list
from hayloft.words.library.themes import THEMES

WEB = Path(__file__).parents[2] / "web"
DRAWINGS = {file.stem for file in (WEB / "drawings").glob("*.svg")}
EMOJI = WEB / "node_modules/@iconify-json/fluent-emoji-flat/chars.json"
each_language = pytest.mark.parametrize("language", library.LANGUAGES)


def test_every_picture_exists_once_and_every_drawing_is_used():
    pictures = [thing.picture for thing in library.things("en")]
    covers = {theme.picture for theme in THEMES.values()}
    assert len(set(pictures)) == len(pictures) >= 600
    assert {*pictures, *covers} - set(json.loads(EMOJI.read_text("utf-8")).values()) == DRAWINGS
    assert set().union(*LOOKALIKES) <= set(pictures)
    assert {theme for thing in library.things("en") for theme in thing.themes} == {*THEMES, "pantry"}


@each_language
def test_splits_spell_their_words_and_no_name_has_two_pictures(language):
    things = library.things(language)
    for thing in things:
        assert "".join(thing.syllables) == re.sub("[- ]", "", thing.text)
        assert re.fullmatch(r"[^\W\d_][\w' -]*", thing.text)
        if thing.text not in ("T-shirt", "T-Shirt"):
            assert all(re.search("[aąäeęioóöuüy]", part.lower()) for part in thing.syllables), thing
    names = Counter(name for thing in things for name in set(map(tidy, [thing.text, *thing.synonyms])))
    assert [name for name, uses in names.items() if uses > 1] == []


@each_language
def test_four_hundred_words_may_be_dealt_and_long_ones_are_among_them(language):
    counts = Counter(len(word.syllables) for word in library.words(language))
    assert counts.total() >= 400
    assert counts[3] >= 75 and counts[4] >= 18 and counts[5] >= 1


def test_words_are_chosen_by_theme_and_count_and_doubtful_ones_are_not_dealt():
    assert [word.text for word in library.words("en-GB", "vehicles", 4)] == [
        "cement mixer",
        "helicopter",
        "hot-air balloon",
    ]
    assert library.words("fr") == []
    doubtful = {"en": "squirrel", "pl": "kot", "de": "Karotte"}
    for language, text in doubtful.items():
        assert text in {thing.text for thing in library.things(language)}
        assert text not in {word.text for word in library.words(language)}


@each_language
def test_every_theme_deals_ten_tiles_or_more_of_pictures_that_cannot_be_confused(language):
    for theme in THEMES:
        ready = ready_list(ready_id(theme, language))
        assert len(ready.entries) >= 12
        for seed in range(4):
            deck = deal_ready(ready, Random(seed))
            assert len(deck.tiles) == prospect(ready).tiles >= 10, theme
            pictures = {word.picture for word in deck.words}
            assert "" not in pictures and len(pictures) == len(deck.words) >= 11, theme
            assert all(len(pictures & group) <= 1 for group in LOOKALIKES)


def test_a_small_deck_has_the_short_words_and_each_game_draws_others():
    decks = [deal_ready(ready_list("ready-garden-de"), Random(seed), 4) for seed in range(10)]
    assert {len(deck.tiles) for deck in decks} == {4}
    assert {len(word.syllables) for deck in decks for word in deck.words} == {1, 2, 3}
    assert len({word.text for deck in decks for word in deck.words}) > 20


@pytest.mark.parametrize("list_id", ["farm-en", "ready-farm", "ready-farm-fr", "ready-pantry-en", "ready-"])
def test_other_ids_name_no_ready_list(list_id):
    assert ready_list(list_id) is None
