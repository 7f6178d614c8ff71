import pytest

import hayloft
from hayloft.words.classic import classic


@pytest.mark.parametrize("language", ["en", "pl", "de"])
def test_each_tiles_words_have_its_counts_from_top_to_bottom(language):
    tiles = [*hayloft.new("moos-code").options["tiles"], [4, 1, 2]]
    deck = classic(language, tiles)
    assert [[len(deck.words[word].syllables) for word in tile] for tile in deck.tiles] == tiles
    assert len({word.picture for word in deck.words}) == 4


def test_the_polish_words_are_the_rulebooks():
    assert [word.text for word in classic("pl", []).words] == ["ser", "jabłko", "truskawka", "winogrono"]


@pytest.mark.parametrize(
    ("language", "count", "named"), [("en", 5, "no word of 5"), ("en", 0, "no word of 0"), ("fr", 1, "'fr'")]
)
def test_a_count_or_language_with_no_word_is_refused(language, count, named):
    with pytest.raises(hayloft.BadOption, match=named):
        classic(language, [[1, 2, count]])
