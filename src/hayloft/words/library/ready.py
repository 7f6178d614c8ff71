"""The ready lists: one for each theme and language. An id such as `ready-farm-pl` names one."""

from itertools import zip_longest
from random import Random

from msgspec import structs

from hayloft.games.moos_code.pieces import MOST_TILES
from hayloft.words import library
from hayloft.words.builder import WORDS_A_GAME, build
from hayloft.words.deck import Deck
from hayloft.words.foods import LOOKALIKES as ALIKE_FOODS
from hayloft.words.library.themes import THEMES
from hayloft.words.wordlist import Entry, WordList

PREFIX = "ready-"
SHORT_DECK = 7
"""Three syllable counts make this many tiles without one that shows the same count three times."""

LOOKALIKES = (
    *ALIKE_FOODS,
    {"red-apple", "peach", "tangerine", "pumpkin"},
    {"blueberries", "grapes", "blackberry"},
    {"raspberry", "strawberry"},
    {"radish", "beetroot"},
    {"cabbage", "leafy-green"},
    {"onion", "garlic"},
    {"bread", "bread-roll", "toast"},
    {"jam", "honey-pot", "yoghurt"},
    {"soup", "cereal"},
    {"duck", "goose"},
    {"tiger", "leopard"},
    {"koala", "panda", "polar-bear"},
    {"hippopotamus", "rhinoceros"},
    {"crocodile", "chameleon"},
    {"beaver", "squirrel"},
    {"wolf", "raccoon"},
    {"whale", "dolphin", "fish"},
    {"seal", "walrus"},
    {"crab", "lobster"},
    {"ant", "spider", "fly"},
    {"mushroom", "brown-mushroom"},
    {"acorn", "chestnut", "walnut"},
    {"deciduous-tree", "bush"},
    {"cloud", "cloud-with-rain", "cloud-with-lightning-and-rain"},
    {"cloud-with-lightning-and-rain", "high-voltage"},
    {"sun", "star"},
    {"umbrella", "umbrella-on-ground"},
    {"automobile", "taxi", "police-car"},
    {"bus", "tram-car"},
    {"bicycle", "tricycle"},
    {"pencil", "pen", "crayon", "felt-tip", "paintbrush"},
    {"closed-book", "ledger"},
    {"table", "desk"},
    {"shirt", "t-shirt", "jumper"},
    {"leg", "knee"},
    {"raised-hand", "index-pointing-up", "thumbs-up"},
    {"mouth", "tongue"},
    {"hair", "beard", "moustache", "plait"},
    {"person-with-crown", "princess"},
    {"guitar", "violin"},
    {"trumpet", "postal-horn"},
    {"ladder", "climbing-frame"},
    {"sink", "tap"},
)
"""Pictures that a hurried child could take for each other. A game has at most one of each group."""


def ready_id(theme: str, language: str) -> str:
    return f"{PREFIX}{theme}-{language}"


def ready_list(list_id: str) -> WordList | None:
    """None for any other id, such as a stored list's."""
    theme, _, language = list_id.removeprefix(PREFIX).partition("-")
    if not list_id.startswith(PREFIX) or theme not in THEMES or language not in library.LANGUAGES:
        return None
    words = library.words(language, theme)
    entries = [Entry(word.text, word.syllables, picture=word.picture) for word in words]
    return WordList(THEMES[theme].names[language], language, entries, pictures_only=True)


def deal_ready(ready: WordList, rng: Random, most: int = MOST_TILES) -> Deck:
    """One game's deck. Each count gets its share of the words, and a small deck has only the short ones."""
    piles: dict[int, list[Entry]] = {}
    for entry in rng.sample(ready.entries, len(ready.entries)):
        piles.setdefault(len(entry.syllables), []).append(entry)
    counts = sorted(piles)[: 3 if most <= SHORT_DECK else 4 if most < MOST_TILES else None]
    chosen: list[Entry] = []
    shut_out = {"mouse"}  # it has a tile and a call of its own
    # The scarcest counts choose first, so that a lookalike cannot shut out their few words.
    for turn in zip_longest(*sorted((piles[count] for count in counts), key=len)):
        for entry in filter(None, turn):
            if entry.picture not in shut_out and len(chosen) < WORDS_A_GAME:
                chosen.append(entry)
                shut_out.update(*(group for group in LOOKALIKES if entry.picture in group))
    return build(structs.replace(ready, entries=chosen), rng, most)
