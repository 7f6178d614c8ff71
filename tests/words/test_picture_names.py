import pytest

from hayloft.words import library
from hayloft.words.library.pictures import search_pictures, shared_pictures, suggest_picture

SUGGESTED = {
    "en-GB": {
        "an apple": "red-apple",
        "Apples": "red-apple",
        "boots": "hiking-boot",
        "knives": "table-knife",
        "the strawberries": "strawberry",
        "ducky": "duck",
        "sand pit": "sandpit",
        "lunchbox": "lunch-box",
        "tshirt": "t-shirt",
        "toy train": "locomotive",
        "eraser": "rubber",
        "glass": "drinking-glass",
        "glasses": "glasses",
        "snow": "cloud-with-snow",
        "snowflake": "snowflake",
        "tacos": "taco",
        "jump": "",
        "news": "",
        "beer": "",
        "?": "",
    },
    "pl": {
        "jabłka": "red-apple",
        "żabka": "frog",
        "liski": "fox",
        "ogórki": "cucumber",
        "poduszeczka": "pillow",
        "mały kotek": "cat",
        "piłka": "soccer-ball",
        "piła": "carpentry-saw",
        "kanapka": "sandwich",
        "półka": "bookshelf",
        "górnik": "",
    },
    "de": {
        "der Igel": "hedgehog",
        "die Äpfel": "red-apple",
        "Mäuse": "mouse",
        "Kätzchen": "cat",
        "Gabeln": "fork",
        "Busse": "bus",
        "Kinderstuhl": "chair",
        "Kinderwagen": "pram",
        "Drachen": "kite",
        "Drache": "dragon",
        "Eisen": "",
        "Fahrstuhl": "elevator",
        "Zigarette": "",
    },
    "fr": {"pizza": ""},
}


@pytest.mark.parametrize("language", SUGGESTED)
def test_suggestions_know_synonyms_plurals_articles_and_diminutives(language):
    assert {word: suggest_picture(word, language) for word in SUGGESTED[language]} == SUGGESTED[language]


@pytest.mark.parametrize("language", library.LANGUAGES)
def test_every_name_in_the_library_suggests_its_own_picture(language):
    for thing in library.things(language):
        for name in (thing.text, *thing.synonyms):
            assert suggest_picture(name.upper() if "ß" not in name else name, language) == thing.picture, name


@pytest.mark.parametrize(
    ("query", "language", "first", "also"),
    [
        ("apples", "en", "red-apple", "green-apple"),
        ("boots", "en", "hiking-boot", "wellies"),
        ("SUSSKARTOFFEL", "de", "roasted-sweet-potato", "roasted-sweet-potato"),
        ("die Mäuse", "de", "mouse", "mouse-face"),
        ("hustaw", "pl", "swing", "seesaw"),
        ("", "pl", "cow", "red-square"),
    ],
)
def test_a_search_puts_the_closest_first_and_finds_the_related(query, language, first, also):
    found = [each.picture for each in search_pictures(query, language)]
    assert found[0] == first and also in found
    assert len(set(found)) == len(found)


def test_a_search_finds_nothing_unfit_or_unknown():
    assert not {"beer-mug", "cigarette", "bomb"} & {each.picture for each in search_pictures("", "en")}
    assert search_pictures("xqzv", "en") == search_pictures("кот", "en") == search_pictures("cat", "fr") == []


def test_words_that_share_a_picture_are_grouped():
    words = [("cup", "mug"), ("up", ""), ("cat", "cat"), ("mug", "mug"), ("down", "")]
    assert shared_pictures(words) == [["cup", "mug"]]
