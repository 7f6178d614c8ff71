"""Turns rounds into figures, each with the number of rounds that it rests on."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache
from statistics import median

from msgspec import Struct

from hayloft.classroom.progress.history import Child, History, Records
from hayloft.classroom.progress.rounds import ROLES, Counts, Role, Round

ENOUGH_ROUNDS = 5
"""No share is shown for fewer."""
RECENT_ROUNDS = 60
SHAKY_SHARE = 0.7


class Tally(Struct):
    right: int = 0
    rounds: int = 0

    def add(self, right: bool, times: int = 1) -> None:
        self.right += right * times
        self.rounds += times


class MixUp(Struct):
    asked: int
    given: int
    times: int
    rounds: int
    """Those with a word of `asked` syllables."""


class Figures(Struct):
    total: Tally
    counts: dict[int, Tally]
    mix_ups: list[MixUp]
    """The commonest first."""
    repeats: int
    repeat_rounds: int
    median_ms: int | None
    timed_rounds: int


class Week(Struct):
    monday: date
    roles: dict[Role, Figures]


class Report(Struct):
    child: Child
    first: date | None
    last: date | None
    roles: dict[Role, Figures]
    mix_ups: list[MixUp]
    weeks: list[Week]
    """Those with any rounds, the oldest first."""
    enough: int = ENOUGH_ROUNDS


class Glance(Struct):
    child: Child
    rounds: int
    shaky: list[int]
    """The counts that have often gone wrong of late."""


@lru_cache(maxsize=4096)
def _difference(asked: Counts, given: Counts) -> tuple[Counts, Counts]:
    """The counts that the answer lacks, and those that it has in their place."""
    wanted, got = Counter(asked), Counter(given)
    return tuple((wanted - got).elements()), tuple((got - wanted).elements())


def figures(rounds: Sequence[Round]) -> Figures:
    total, swaps = Tally(), Counter[tuple[int, int]]()
    counts: dict[int, Tally] = defaultdict(Tally)
    for (asked, given), times in Counter((each.asked, each.given) for each in rounds).items():
        if given is not None:
            total.add(given == asked, times)
        if given:
            missed, instead = _difference(asked, given)
            for count in set(asked):
                counts[count].add(count not in missed, times)
            # With two words wrong, there is no telling which was taken for which.
            if len(missed) == 1:
                swaps[missed[0], instead[0]] += times
    mix_ups = [MixUp(asked, given, times, counts[asked].rounds) for (asked, given), times in swaps.items()]
    mix_ups.sort(key=lambda mix: (-mix.times, mix.asked, mix.given))
    repeats = [each.repeats for each in rounds if each.repeats is not None]
    timed = [each.ms for each in rounds if each.ms is not None]
    middle = round(median(timed)) if timed else None
    return Figures(
        total, dict(sorted(counts.items())), mix_ups, sum(repeats), len(repeats), middle, len(timed)
    )


def _by_role(rounds: Sequence[Round]) -> dict[Role, Figures]:
    return {role: figures([each for each in rounds if each.role == role]) for role in ROLES}


def report(history: History) -> Report:
    days = [date.fromtimestamp(each.at) for each in history.rounds]
    weeks: dict[date, list[Round]] = defaultdict(list)
    for day, each in zip(days, history.rounds, strict=True):
        weeks[day - timedelta(day.weekday())].append(each)
    return Report(
        history.child,
        min(days, default=None),
        max(days, default=None),
        _by_role(history.rounds),
        figures(history.rounds).mix_ups,
        [Week(monday, _by_role(rounds)) for monday, rounds in weeks.items()],
    )


def glance(stored: Records, child: Child) -> Glance:
    shaky = [
        count
        for count, tally in figures(stored.latest_answers(child, RECENT_ROUNDS)).counts.items()
        if tally.rounds >= ENOUGH_ROUNDS and tally.right / tally.rounds < SHAKY_SHARE
    ]
    return Glance(child, stored.answered(child), shaky)
