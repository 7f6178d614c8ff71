"""A child's goals, as therapists write them, how each sitting went against them, and the teacher's notes."""

import secrets
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from hayloft.classroom import child_data
from hayloft.classroom.progress.figures import MissedWord, Tally, difference, most_missed
from hayloft.classroom.progress.history import no_child, records
from hayloft.classroom.progress.rounds import Role, Round, Source
from hayloft.protocol import limits
from hayloft.protocol.messages import LEVELS, Level
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import Database
from hayloft.words.wordlist import MOST_SYLLABLES


class Goal(Struct):
    """In this `task`, on words of these `counts`: `right` of `of`, in so many `sittings` in a row."""

    task: Literal[Role, "marked"]
    counts: Annotated[list[Annotated[int, Meta(ge=1, le=MOST_SYLLABLES)]], Meta(min_length=1, max_length=12)]
    right: Annotated[int, Meta(ge=1, le=50)]
    of: Annotated[int, Meta(ge=1, le=50)]
    sittings: Annotated[int, Meta(ge=1, le=10)]
    level: Level = "know"
    """Rounds at this level or a harder one count."""

    def __post_init__(self) -> None:
        if self.right > self.of:
            raise ValueError(f"a child cannot get {self.right} of {self.of} right")


class NewNote(Struct):
    text: Annotated[str, Meta(pattern=r"\S", max_length=2000)]


class TeachersNote(Struct):
    id: str
    day: date
    text: str


class GoalSitting(Struct):
    """A sitting that is too short to judge is joined by the next, until there are enough answers."""

    day: date
    """Of its last answer."""
    total: Tally
    sources: list[Source]
    met: bool | None = None
    """None while it has too few answers."""


class GoalReport(Struct):
    id: str
    goal: Goal
    day: date
    baseline: Tally | None
    """The last answers before the goal was set. With too few of them, the first sitting."""
    sittings: list[GoalSitting]
    run: int
    """How many of the latest sittings in a row met the goal."""
    reached: date | None
    missed: list[MissedWord]


class Goals(Struct):
    goals: list[GoalReport]
    notes: list[TeachersNote]


def add(database: Database, child: str, content: Goal | NewNote, at: float) -> None:
    table, own = "goals" if isinstance(content, Goal) else "notes", child_data.own_id(database, child)
    if not child_data.knows(database, own):
        raise no_child(child)
    if len(database.rows(f"SELECT 1 FROM {table} WHERE child = ?", own)) >= limits.NOTES:
        raise Refusal("too_many", f"a child may have at most {limits.NOTES} {table}", 409)
    row = (secrets.token_hex(8), own, msgspec.json.encode(content).decode(), at)
    database.commit([(f"INSERT INTO {table} VALUES (?, ?, ?, ?)", row)])


def remove(database: Database, child: str, item: str) -> None:
    """A goal or a note. The rounds stay."""
    values = (child_data.own_id(database, child), item)
    database.commit(
        [(f"DELETE FROM {table} WHERE child = ? AND id = ?", values) for table in ("goals", "notes")]
    )


def of_child(path: Path, child: str) -> Goals:
    """The oldest first. Slow."""
    with records(path) as stored:
        rounds = list(stored.rounds(stored.child(child)))
        goals, notes = (
            stored.db.execute(
                f"SELECT id, content, at FROM {table} WHERE child = ? ORDER BY at", [child]
            ).fetchall()
            for table in ("goals", "notes")
        )
    decode = msgspec.json.decode
    return Goals(
        [judge(item, decode(text, type=Goal), at, rounds) for item, text, at in goals],
        [
            TeachersNote(item, date.fromtimestamp(at), decode(text, type=NewNote).text)
            for item, text, at in notes
        ],
    )


def judge(item: str, goal: Goal, since: float, rounds: Sequence[Round]) -> GoalReport:
    """`rounds` are all of the child's, the oldest first."""
    trials = [each for each in rounds if _counts_for(goal, each)]
    before = [each for each in trials if each.at < since][-goal.of :]
    after = [each for each in trials if each.at >= since]
    sittings = list(_sittings(goal, after))
    judged = [sitting for sitting in sittings if sitting.met is not None]
    run, reached = 0, None
    for sitting in judged:
        run = run + 1 if sitting.met else 0
        if run == goal.sittings and not reached:
            reached = sitting.day
    baseline = Tally(sum(_is_right(goal, each) for each in before), len(before)) if before else None
    if len(before) < goal.of and judged:
        baseline = judged[0].total
    day = date.fromtimestamp(since)
    return GoalReport(item, goal, day, baseline, sittings, run, reached, most_missed(after))


def _counts_for(goal: Goal, answer: Round) -> bool:
    return (
        answer.given is not None
        and goal.task == ("marked" if answer.source == "marked" else answer.role)
        and LEVELS.index(answer.level) >= LEVELS.index(goal.level)
        and any(count in goal.counts for count in answer.asked)
    )


def _is_right(goal: Goal, answer: Round) -> bool:
    """Of a tile's three words, only those with the goal's counts are judged."""
    missed, _ = difference(answer.asked, answer.given or ())
    return not any(count in goal.counts for count in missed)


def _sittings(goal: Goal, trials: Sequence[Round]) -> Iterator[GoalSitting]:
    by_sitting: dict[str, list[Round]] = {}
    for each in trials:
        by_sitting.setdefault(each.sitting, []).append(each)
    joined: list[Round] = []
    for number, answers in enumerate(by_sitting.values(), 1):
        joined += answers
        enough = len(joined) >= goal.of
        if enough or number == len(by_sitting):
            total = Tally(sum(_is_right(goal, each) for each in joined), len(joined))
            met = total.right * goal.of >= goal.right * total.rounds if enough else None
            sources = list(dict.fromkeys(each.source for each in joined))
            yield GoalSitting(date.fromtimestamp(joined[-1].at), total, sources, met)
            joined = []
