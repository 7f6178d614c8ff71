"""Turns rounds into figures, each with the number of rounds that it rests on."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache
from statistics import median

from msgspec import Struct

from hayloft.classroom.progress.history import Child, History, Records
from hayloft.classroom.progress.rounds import ROLES, Counts, Role, Round
from hayloft.protocol.messages import LEVELS, Level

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


class Results(Struct):
    """Some of a child's rounds, added up."""

    roles: dict[Role, Figures]
    mix_ups: list[MixUp]
    weeks: list[Week]
    """Those with any rounds, the oldest first."""


class Report(Results):
    """Its own figures add all levels together, so they say how much was played, not what the child can do."""

    child: Child
    first: date | None
    last: date | None
    levels: dict[Level, Results]
    enough: int = ENOUGH_ROUNDS


class Glance(Struct):
    child: Child
    rounds: int
    shaky: list[int]
    """The counts that have often gone wrong of late, at any one level."""
    shaky_at: dict[Level, list[int]]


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


def _by_level(rounds: Sequence[Round]) -> dict[Level, list[Round]]:
    return {level: [each for each in rounds if each.level == level] for level in LEVELS}


def results(rounds: Sequence[Round]) -> Results:
    weeks: dict[date, list[Round]] = defaultdict(list)
    for each in rounds:
        day = date.fromtimestamp(each.at)
        weeks[day - timedelta(day.weekday())].append(each)
    return Results(
        _by_role(rounds),
        figures(rounds).mix_ups,
        [Week(monday, _by_role(its)) for monday, its in weeks.items()],
    )


def results_by_level(rounds: Sequence[Round]) -> dict[Level, Results]:
    return {level: results(its) for level, its in _by_level(rounds).items()}


def report(history: History) -> Report:
    rounds = history.rounds
    first, last = (date.fromtimestamp(rounds[end].at) if rounds else None for end in (0, -1))
    whole = results(rounds)
    return Report(
        whole.roles, whole.mix_ups, whole.weeks, history.child, first, last, results_by_level(rounds)
    )


def _shaky(rounds: Sequence[Round]) -> list[int]:
    return [
        count
        for count, tally in figures(rounds).counts.items()
        if tally.rounds >= ENOUGH_ROUNDS and tally.right / tally.rounds < SHAKY_SHARE
    ]


def glance(stored: Records, child: Child) -> Glance:
    recent = _by_level(stored.latest_answers(child, RECENT_ROUNDS))
    shaky_at = {level: _shaky(rounds) for level, rounds in recent.items()}
    shaky = sorted({count for counts in shaky_at.values() for count in counts})
    return Glance(child, stored.answered(child), shaky, shaky_at)
