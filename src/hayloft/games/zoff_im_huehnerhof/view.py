"""What the players see and are told. This game has no secrets, so it is the same for all.

A place is written as in a move: "3,2" for row 3, column 2, or "roof" or "home".
"""

from typing import Literal, TypedDict

from hayloft.engine.moves import Move
from hayloft.games.zoff_im_huehnerhof.state import Phase, State
from hayloft.games.zoff_im_huehnerhof.yard import DOORS, FLOWERS, HOME, LANDINGS, LAYOUT, NAMES, PLACES


class View(TypedDict):
    yard: list[str]
    """A row a line, spaces between squares: `#` coop, a digit for flowers, `f` feather, `c` caterpillar."""
    doors: list[str]
    """The squares beside the coop."""
    slats: int
    phase: Phase
    turn: int | None
    aim: str | None
    """The square aimed at, while the grain is in the air."""
    landed: str | None
    """The square where the grain landed, while its walk is still to come."""
    flowers: int
    """The steps that this walk has, else 0."""
    stores: list[int]
    hens: list[str]
    grains: dict[str, int]
    """The squares that have any."""
    raven: int
    fox: bool
    home: list[int]
    """The seats in the coop, first home first."""


class Ending(TypedDict):
    """What follows a turn, in the order it happens."""

    raven: int | None
    """The slat that the raven moved to, if it moved."""
    fox: bool
    """The fox came just now."""
    cooped: list[int]
    """The seats whose chickens were put in the coop."""


class Step(TypedDict):
    to: str
    grains: int
    """How many the chicken picked up there."""


class Threw(TypedDict):
    type: Literal["throw"]
    seat: int
    aim: str


class Missed(TypedDict):
    type: Literal["miss"]
    seat: int
    aim: str


class Landed(TypedDict):
    type: Literal["land"]
    seat: int
    aim: str
    at: str
    fed: int | None
    """The seat that got the grain, as its chicken stood there. Otherwise the grain lies on the square."""
    flowers: int
    ending: Ending | None
    """None if a walk comes first."""


class Walked(TypedDict):
    type: Literal["walk"]
    seat: int
    steps: list[Step]
    ending: Ending


class Stayed(TypedDict):
    type: Literal["stay"]
    seat: int
    ending: Ending


Event = Threw | Missed | Landed | Walked | Stayed


def view(state: State, slats: int) -> View:
    walking = state.phase == "walk"
    return {
        "yard": list(LAYOUT),
        "doors": [NAMES[door] for door in DOORS],
        "slats": slats,
        "phase": state.phase,
        "turn": None if state.phase == "over" else state.seat,
        "aim": NAMES[state.square] if state.phase == "flight" else None,
        "landed": NAMES[state.square] if walking else None,
        "flowers": FLOWERS[state.square] if walking else 0,
        "stores": list(state.stores),
        "hens": [NAMES[place] for place in state.hens],
        "grains": {NAMES[square]: count for square, count in enumerate(state.grains) if count},
        "raven": state.raven,
        "fox": state.fox,
        "home": list(state.home),
    }


def event(before: State, move: Move, after: State) -> Event:
    seat = before.seat
    if move.verb == "throw":
        return {"type": "throw", "seat": seat, "aim": NAMES[after.square]}
    if move.verb == "miss":
        return {"type": "miss", "seat": seat, "aim": NAMES[before.square]}
    if move.verb == "land":
        square = LANDINGS[move]
        return {
            "type": "land",
            "seat": seat,
            "aim": NAMES[before.square],
            "at": NAMES[square],
            "fed": before.hens.index(square) if after.grains == before.grains else None,
            "flowers": FLOWERS[square],
            "ending": None if after.phase == "walk" else _ending(before, after),
        }
    if move.verb == "stay":
        return {"type": "stay", "seat": seat, "ending": _ending(before, after)}
    path = [PLACES[name] for name in str(move).split()[2:]]
    steps: list[Step] = []
    for index, place in enumerate(path):
        fresh = place != HOME and place not in path[:index]
        steps.append(
            {"to": NAMES[place], "grains": before.grains[place] - after.grains[place] if fresh else 0}
        )
    return {"type": "walk", "seat": seat, "steps": steps, "ending": _ending(before, after, path[-1] == HOME)}


def _ending(before: State, after: State, walked_home: bool = False) -> Ending:
    return {
        "raven": after.raven if after.raven != before.raven else None,
        "fox": after.fox and not before.fox,
        "cooped": list(after.home[len(before.home) + walked_home :]),
    }
