"""What a device may ask about its own children's farms. It needs a child's id, and for a pupil the key."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from hayloft.classroom import child_data, pupils
from hayloft.classroom.farm import gifts, path, tasks, things, walks
from hayloft.classroom.farm.things import FarmThing
from hayloft.classroom.open_practices import Tapped, Verdict
from hayloft.classroom.progress import rounds
from hayloft.protocol import limits
from hayloft.protocol.messages import Animal, ChildId, Level, SeatRequest, Short, Ticket
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import Database
from hayloft.tables import access
from hayloft.tables.registry import Registry
from hayloft.tables.setup import ERASED, fingerprint, new_token
from hayloft.tables.table import Table
from hayloft.words.deck import Word
from hayloft.words.library import library_language

NEWEST = 3


class FarmsRequest(Struct):
    children: Annotated[list[ChildId], Meta(max_length=limits.PUPILS)]


class Visit(Struct):
    child: ChildId
    language: Short = "en"
    animal: Animal = "pig"
    """For a child who has not played before."""


class PathAnswer(Tapped, kw_only=True):
    child: ChildId


class Farmer(Struct):
    id: str
    name: str
    animal: Animal
    newest: list[str]
    """The pictures of the last things that came to their farm."""


class FarmView(Struct):
    farmer: Farmer
    things: list[FarmThing]
    coming: FarmThing
    steps: list[path.Step]
    reached: int
    table: str | None
    """The path's game, if one is unfinished."""


class PathWords(Struct):
    sitting: str
    kind: path.Kind
    level: Level
    guided: bool
    counts: list[int]
    language: str
    words: list[Word]
    answered: int
    """How many of the words were done before the child last left."""


class PathTurn(Struct):
    """One of the two."""

    words: PathWords | None = None
    table: Ticket | None = None


class Gain(Struct):
    seat: int
    word: Word
    child: str | None
    """Given only to the device that may visit this farm."""


class Gains(Struct):
    gains: list[Gain]
    on_path: bool


def farmers(database: Database, children: Iterable[str], keyed: bool) -> list[Farmer]:
    """Those of `children` who have played. Two ids that were merged give one."""
    allowed = [child for child in children if _may_visit(database, child, keyed)]
    by_record = {child_data.own_id(database, child): child for child in allowed}
    return [found for child in by_record.values() if (found := _farmer(database, child))]


def show(database: Database, visit: Visit, keyed: bool) -> FarmView:
    own = _admit(database, visit.child, keyed)
    count, walk = gifts.count(database, own), walks.load(database, own)
    return FarmView(
        _farmer(database, visit.child) or Farmer(visit.child, "", visit.animal, []),
        things.after_gifts(count, visit.language),
        things.gift(count + 1, visit.language),
        list(path.STEPS),
        walk.place.reached,
        walk.table,
    )


async def take_turn(registry: Registry, visit: Visit, keyed: bool) -> PathTurn:
    """The words that the child left half done, or else new words or a new game."""
    database, language = registry.database, library_language(visit.language) or "en"
    own = _admit(database, visit.child, keyed)
    walk, farmer = walks.load(database, own), _farmer(database, visit.child)
    name, animal = (farmer.name, farmer.animal) if farmer else ("", visit.animal)
    writes = [] if farmer else [rounds.introduce(own, name, animal, "path", registry.clock.date())]
    task = walk.place.task
    step = path.STEPS[task.step]
    if step.kind == "game":
        game = tasks.game_for(task, SeatRequest(name, animal, visit.child), language, registry.rng)
        ticket = await access.open_table(registry, game, keyed=False)
        await registry.commit([*writes, walks.save(own, walks.Walk(walk.place, table=ticket.code))])
        return PathTurn(table=ticket)
    sitting = walk.sitting
    if not sitting or sitting.language != language or len(sitting.answers) == len(sitting.words):
        sitting = walks.Sitting(new_token(), language, tasks.words_for(task, language, registry.rng))
        database.commit([*writes, walks.save(own, walks.Walk(walk.place, sitting))])
    done, counts = len(sitting.answers), list(step.counts)
    return PathTurn(
        PathWords(sitting.id, step.kind, task.level, task.guided, counts, language, sitting.words, done)
    )


def judge(database: Database, given: PathAnswer, keyed: bool, date: float) -> Verdict:
    """Only the first answer to a word counts. The last word's ends the turn, and brings its gift."""
    own = _admit(database, given.child, keyed)
    walk = walks.stored(database, own)
    sitting, task = walk.sitting, walk.place.task
    if not sitting or sitting.id != given.sitting:
        raise Refusal("no_sitting", "this turn on the path is over", 404)
    if given.number > len(sitting.answers) or given.number >= len(sitting.words):
        raise Refusal("bad_request", f"word {given.number} of this turn has not been asked")
    word = sitting.words[given.number]
    right = given.tapped == len(word.syllables)
    if given.number == len(sitting.answers):
        sitting.answers.append(right)
        heard = rounds.Round(
            own,
            "practice",
            date,
            (len(word.syllables),),
            (given.tapped,),
            given.ms,
            given.repeats,
            word.text,
            source="path",
            sitting=sitting.id,
            number=given.number,
            # Copying the cow's knocks at See or Listen shows what the same levels of the game show.
            level=task.level,
        )
        writes = [] if task.guided else rounds.add([heard])
        if len(sitting.answers) == len(sitting.words):
            walk.place = path.after(walk.place, sitting.answers)
            writes.append(gifts.for_sitting(own, sitting.id))
        database.commit([*writes, walks.save(own, walk)])
    return Verdict(right, word.syllables)


def gains(database: Database, table: Table, token: str, language: str, keyed: bool) -> Gains:
    """What a finished game brought each child."""
    found = Gains([], on_path=False)
    for number, seat in enumerate(table.setup.seats):
        if seat.child is None or seat.child == ERASED:
            continue
        own = child_data.own_id(database, seat.child)
        if nth := gifts.number_at(database, own, table.code):
            mine = seat.holder == fingerprint(token) and _may_visit(database, seat.child, keyed)
            found.gains.append(Gain(number, things.gift(nth, language).word, seat.child if mine else None))
            found.on_path |= mine and walks.stored(database, own).table == table.code
    return found


def _may_visit(database: Database, child: str, keyed: bool) -> bool:
    return keyed or not pupils.is_pupil(database, child)


def _admit(database: Database, child: str, keyed: bool) -> str:
    """Gives the id under which the child's data is kept."""
    if not _may_visit(database, child, keyed):
        raise Refusal("not_keyed", "a pupil's farm opens only with the house key", 403)
    return child_data.own_id(database, child)


def _farmer(database: Database, child: str) -> Farmer | None:
    own = child_data.own_id(database, child)
    query = """SELECT name, animal, 1 AS listed, 0 AS at FROM children WHERE id = ?1
        UNION ALL SELECT name, animal, 0, at FROM appearances WHERE child = ?2
        ORDER BY listed DESC, at DESC LIMIT 1"""
    for name, animal, *_ in database.rows(query, child, own):
        count = gifts.count(database, own)
        newest = [things.gift(n, "en").word.picture for n in range(max(0, count + 1 - NEWEST), count + 1)]
        return Farmer(child, name, animal, newest)
    return None
