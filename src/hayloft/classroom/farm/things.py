"""What comes to a farm, in the order that it comes. Nothing is left to chance, and nothing is taken away."""

from functools import cache
from typing import Literal

from msgspec import Struct

from hayloft.words import library
from hayloft.words.deck import Word

Scene = Literal["yard", "pond", "garden", "woods", "playground", "fields", "shore", "snow"]

_SCENES: dict[Scene, str] = {
    # Three rows of four, from the horizon forwards, by their pictures in the word library.
    "yard": """barn rooster tractor windmill
        horse cow pig ewe
        dog baby-chick cat goat""",
    "pond": """dragonfly stork rainbow butterfly
        snail frog turtle beaver
        duck fish swan sailboat""",
    "garden": """honeybee sunflower birdhouse scarecrow
        rabbit watering-can wheelbarrow lady-beetle
        carrot mole pumpkin strawberry""",
    "woods": """owl deciduous-tree woodpecker bat
        deer fox bear wolf
        hedgehog mushroom mouse badger""",
    "playground": """kite balloon hot-air-balloon helicopter
        swing playground-slide seesaw trampoline
        teddy-bear drum kick-scooter rocking-horse""",
    "fields": """airplane tent locomotive beehive
        donkey llama peacock turkey
        goose guinea-pig chicken digger""",
    "shore": """lighthouse palm-tree parrot sun
        crab sandcastle flamingo pelican
        dolphin octopus whale seahorse""",
    "snow": """star christmas-tree castle rocket
        moose snowman-without-snow igloo unicorn
        penguin sled polar-bear dragon""",
}
_ARRIVALS = (5, 6, 8, 2, 4, 9, 0, 10, 7, 1, 11, 3)
"""The order in which a scene's places fill."""
_ORDER = [(scene, spot, rows.split()[spot]) for scene, rows in _SCENES.items() for spot in _ARRIVALS]
KINDS = len(_ORDER)


class FarmThing(Struct):
    word: Word
    scene: Scene
    spot: int
    """Its place in the scene, row by row."""
    many: int
    """Once a farm has one of everything, each thing in turn gets another of its kind."""


def gift(number: int, language: str) -> FarmThing:
    """A child's gift of this number. Number 0 is the cow, who is there from the start."""
    laps, place = divmod(number, KINDS)
    scene, spot, picture = _ORDER[place]
    return FarmThing(_words(library.library_language(language) or "en")[picture], scene, spot, laps + 1)


def after_gifts(count: int, language: str) -> list[FarmThing]:
    """All that is on a farm, in the order that it first came."""
    return [gift(count - (count - first) % KINDS, language) for first in range(min(count + 1, KINDS))]


@cache
def _words(language: str) -> dict[str, Word]:
    return {thing.picture: thing.word for thing in library.things(language)}
