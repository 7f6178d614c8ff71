"""Turns rounds into figures, each with the number of rounds that it rests on."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache
from statistics import median

from msgspec import Struct

from hayloft.classroom.progress.history import Child, History, Records
from hayloft.classroom.progress.rounds import KINDS, ROLES, Counts, Kind, Role, Round
from hayloft.protocol.messages import LEVELS, Level

ENOUGH_ROUNDS = 5
"""No share is shown for fewer."""
RECENT_ROUNDS = 60
SHAKY_SHARE = 0.7
MISSED_WORDS = 8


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


class MissedWord(Struct):
    word: str
    syllables: int
    missed: int
    rounds: int


class HomeSitting(Struct):
    day: date
    level: Level
    total: Tally


class Report(Results):
    """Its own figures add all levels together, so they say how much was played, not what the child can do."""

    child: Child
    first: date | None
    last: date | None
    levels: dict[Level, Results]
    marked: Figures
    """The answers that a teacher marked. No other figure holds them."""
    home: list[HomeSitting]
    """The homework, the oldest first. Its rounds are among those of practice."""
    missed: list[MissedWord]
    enough: int = ENOUGH_ROUNDS


class Recent(Struct):
    total: Tally
    counts: dict[int, Tally]
    weak_counts: list[int]
    weak: bool
    """Too many of these rounds went wrong, in all or for one count."""


class Glance(Struct):
    child: Child
    rounds: int
    shaky: list[int]
    """The counts that have often gone wrong of late, at any one level."""
    shaky_at: dict[Level, list[int]]
    recent: dict[Kind, Recent]
    needs_help: bool


@lru_cache(maxsize=4096)
def difference(asked: Counts, given: Counts) -> tuple[Counts, Counts]:
    """The counts that the answer lacks, and those that it has in their place."""
    wanted, got = Counter(asked), Counter(given)
    return tuple((wanted - got).elements()), tuple((got - wanted).elements())


def figures(rounds: Sequence[Round]) -> Figures:
    total, swaps = Tally(), Counter[tuple[int, int]]()
    counts: dict[int, Tally] = defaultdict(Tally)
    for (asked, given), times in Counter((each.asked, each.given) for each in rounds).items():
        if given is not None:
            total.add(given == asked, times)
        if given or (given == () and len(asked) == 1):
            missed, instead = difference(asked, given)
            for count in set(asked):
                counts[count].add(count not in missed, times)
            # With two words wrong, there is no telling which was taken for which.
            if len(missed) == len(instead) == 1:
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
    tapped = _tapped(rounds)
    return {level: [each for each in tapped if each.level == level] for level in LEVELS}


def _tapped(rounds: Sequence[Round]) -> list[Round]:
    return [each for each in rounds if each.source != "marked"]


def marked(rounds: Sequence[Round]) -> Figures:
    return figures([each for each in rounds if each.source == "marked"])


def most_missed(rounds: Sequence[Round]) -> list[MissedWord]:
    """Of the single words that the child had to count with no help, the most often missed first."""
    words: dict[tuple[str, int], MissedWord] = {}
    for each in rounds:
        if each.word and each.level == "know" and each.given is not None:
            found = words.setdefault((each.word, each.asked[0]), MissedWord(each.word, each.asked[0], 0, 0))
            found.missed += each.given != each.asked
            found.rounds += 1
    missed = (each for each in words.values() if each.missed)
    return sorted(missed, key=lambda each: (-each.missed, each.rounds))[:MISSED_WORDS]


def _at_home(rounds: Sequence[Round]) -> list[HomeSitting]:
    sittings: dict[str, HomeSitting] = {}
    for each in rounds:
        if each.source == "home":
            new = HomeSitting(date.fromtimestamp(each.at), each.level, Tally())
            sittings.setdefault(each.sitting, new).total.add(each.given == each.asked)
    return list(sittings.values())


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
    whole = results(_tapped(rounds))
    return Report(
        whole.roles,
        whole.mix_ups,
        whole.weeks,
        history.child,
        first,
        last,
        results_by_level(rounds),
        marked(rounds),
        _at_home(rounds),
        most_missed(rounds),
    )


def _weak(tally: Tally) -> bool:
    return tally.rounds >= ENOUGH_ROUNDS and tally.right / tally.rounds < SHAKY_SHARE


def _recent(found: Figures) -> Recent:
    weak = [count for count, tally in found.counts.items() if _weak(tally)]
    return Recent(found.total, found.counts, weak, bool(weak) or _weak(found.total))


def glance(stored: Records, child: Child) -> Glance:
    recent = {kind: _recent(figures(stored.latest_answers(child, kind, RECENT_ROUNDS))) for kind in KINDS}
    shaky_at = {level: recent[level].weak_counts for level in LEVELS}
    shaky = sorted({count for counts in shaky_at.values() for count in counts})
    needs_help = any(each.weak for each in recent.values())
    return Glance(child, stored.answered(child), shaky, shaky_at, recent, needs_help)
