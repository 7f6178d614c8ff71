"""The path's steps, and the rules for moving on and easing off. docs/families/path.md has them in words."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from hayloft.protocol.messages import Level

Kind = Literal["echo", "knock", "sort", "game"]
"""Knock a word after the cow, knock it unaided, sort pictures into pots, or play Moo's Code."""


class Step(Struct, frozen=True):
    kind: Kind
    level: Level
    counts: tuple[int, ...] = ()
    """The syllable counts of its words."""
    tiles: int = 0


STEPS = (
    Step("echo", "see", (1, 2, 3)),
    Step("echo", "listen", (1, 2, 3, 4)),
    Step("knock", "know", (1, 2)),
    Step("knock", "know", (1, 2, 3, 4)),
    Step("sort", "know", (1, 3)),
    Step("sort", "know", (1, 2, 3)),
    Step("sort", "know", (1, 2, 3, 4)),
    Step("game", "see", tiles=4),
    Step("game", "see", tiles=8),
    Step("game", "listen", tiles=8),
    Step("game", "listen", tiles=16),
    Step("game", "know", tiles=4),
    Step("game", "know", tiles=8),
    Step("game", "know", tiles=16),
)
LAST = len(STEPS) - 1
FIRSTS = tuple(n for n, step in enumerate(STEPS) if all(step.kind != other.kind for other in STEPS[:n]))
"""The easiest step of each kind."""

RECENT = 10
MOSTLY_RIGHT = 8
"""Of the `RECENT` answers."""
FEWEST = 4
"""Fewer answers than this decide nothing."""
FLAWLESS = 5
"""A turn of so many answers, all right, is enough by itself."""
CHANGE_EVERY = 5
"""While no new step is reached, one turn in so many is something else, with help."""


class Task(NamedTuple):
    """What one turn on the path asks."""

    step: int
    helped: bool

    @property
    def level(self) -> Level:
        return "see" if self.helped else STEPS[self.step].level

    @property
    def guided(self) -> bool:
        """The easiest task of all, in which the pot takes just the right number of knocks."""
        return self.helped and self.step == 0


class Place(Struct, frozen=True):
    step: int = 0
    helped: bool = False
    stumbled: bool = False
    """This step has needed help. If it goes badly again, the child goes back one."""
    reached: int = 0
    """The furthest step so far. The child sees only this, so easing off does not show."""
    recent: tuple[bool, ...] = ()
    """Whether each of the last answers at this step was right."""
    waited: int = 0
    """Turns since `reached` last grew."""

    @property
    def task(self) -> Task:
        changes, turn = divmod(self.waited + 1, CHANGE_EVERY)
        if turn or (self.step == LAST and not self.helped):
            return Task(self.step, self.helped)
        # Every child comes to every kind of play. Past the first game, only right answers open a step.
        if self.reached < FIRSTS[-1]:
            return Task(self.reached + 1, True)
        near = {step.kind for step in STEPS[self.step : self.step + 2]}
        others = [first for first in FIRSTS[1:] if STEPS[first].kind not in near]
        return Task(others[changes % len(others)], True)


def after(place: Place, answers: Sequence[bool]) -> Place:
    """Where a child stands once they have given these answers to `place.task`."""
    task = place.task
    moved = _judged(place, answers) if task == (place.step, place.helped) else place
    reached = max(place.reached, moved.step, task.step)
    return replace(moved, reached=reached, waited=0 if reached > place.reached else place.waited + 1)


def goes_badly(answers: Sequence[bool]) -> bool:
    return len(answers) >= FEWEST and sum(answers) < len(answers) / 2


def _judged(place: Place, answers: Sequence[bool]) -> Place:
    recent = (*place.recent, *answers)[-RECENT:]
    mostly_right = sum(recent) * RECENT >= len(recent) * MOSTLY_RIGHT
    fresh = replace(place, recent=())
    if goes_badly(answers):
        if place.step and place.stumbled:
            return replace(fresh, step=place.step - 1, stumbled=place.helped)
        return replace(fresh, helped=True, stumbled=True)
    if place.helped:
        if mostly_right and len(recent) >= FEWEST:
            return replace(fresh, helped=False)
    elif (mostly_right and len(recent) == RECENT) or (all(answers) and len(answers) >= FLAWLESS):
        return replace(fresh, step=min(LAST, place.step + 1), stumbled=False)
    return replace(place, recent=recent)
