"""The class, and who may sit at a table as one of it."""

import secrets
from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from hayloft.classroom.class_list import tidy, too_many
from hayloft.engine.errors import quoted
from hayloft.protocol import limits, messages
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import Database
from hayloft.tables.setup import Setup

Someone = TypeVar("Someone", bound=messages.Person)


class Pupil(Struct):
    id: str
    name: str
    animal: messages.Animal


class ClassChange(Struct):
    children: list[Pupil]
    changed: list[str]
    """The ids of those who have just come or gone."""


def everyone(database: Database) -> list[Pupil]:
    return [Pupil(*row) for row in database.rows("SELECT id, name, animal FROM children ORDER BY rowid")]


def pupil(database: Database, child: str) -> Pupil:
    for row in database.rows("SELECT id, name, animal FROM children WHERE id = ?", child):
        return Pupil(*row)
    raise Refusal("no_child", "there is no such child in the class", 404)


def is_pupil(database: Database, child: str) -> bool:
    return bool(database.rows("SELECT 1 FROM children WHERE id = ?", child))


def add(database: Database, names: Iterable[str], date: float) -> list[str]:
    """A name that the class has is passed over. Each newcomer gets one of the least used animals.

    Gives the newcomers' ids.
    """
    old = everyone(database)
    taken, uses = {each.name.casefold() for each in old}, Counter(each.animal for each in old)
    writes = []
    for name in map(_checked, names):
        if name.casefold() not in taken:
            taken.add(name.casefold())
            animal = min(messages.ANIMALS, key=uses.__getitem__)
            uses[animal] += 1
            row = (secrets.token_hex(12), name, animal, date)
            writes.append(("INSERT INTO children VALUES (?, ?, ?, ?)", row))
    if len(old) + len(writes) > limits.PUPILS:
        raise too_many()
    database.commit(writes)
    return [row[0] for _, row in writes]


def newcomers(database: Database, children: Iterable[str]) -> list[str]:
    """Those of `children` who are in the class, and have neither played nor practised."""
    asked = set(children)
    query = """SELECT id FROM children WHERE NOT EXISTS (SELECT 1 FROM appearances WHERE child = children.id)
        AND NOT EXISTS (SELECT 1 FROM rounds WHERE child = children.id) ORDER BY rowid"""
    return [child for (child,) in database.rows(query) if child in asked]


def change(database: Database, child: str, name: str | None, animal: messages.Animal | None) -> None:
    """What is None stays as it is."""
    own = pupil(database, child)
    name = own.name if name is None else _checked(name)
    if any(each.name.casefold() == name.casefold() and each.id != own.id for each in everyone(database)):
        raise Refusal("name_taken", f"the class already has {quoted(name)}; add an initial", 409)
    row = (name, animal or own.animal, own.id)
    database.commit([("UPDATE children SET name = ?, animal = ? WHERE id = ?", row)])


def _checked(name: str) -> str:
    if not tidy(name):
        raise Refusal("no_name", "a child needs a name")
    return tidy(name)


def unseated(database: Database, setup: Setup) -> list[Pupil]:
    """Those whom a newcomer to the table may be. None, unless it was started with the key."""
    seated = {seat.child for seat in setup.seats}
    return [each for each in everyone(database) if each.id not in seated] if setup.keyed else []


def vouch_for_seats(database: Database, asked: messages.NewTable, keyed: bool) -> None:
    """Gives the pupils of a new table their own names, and their own animals as far as those go round."""
    known = {each.id: each for each in everyone(database)}
    taken = {seat.animal for seat in asked.seats if seat.child not in known}
    for number, seat in enumerate(asked.seats):
        if own := known.get(seat.child or ""):
            _check_keyed(keyed)
            if any(other.child == own.id for other in asked.seats[:number]):
                raise _seated(own)
            wish = seat.animal or own.animal
            asked.seats[number] = replace(seat, name=own.name, animal=None if wish in taken else wish)
            taken.add(wish)


def vouch_for_joiner(database: Database, setup: Setup, person: Someone, holder: str) -> Someone:
    """A pupil gets back the seat that waits for them, or else a fresh one, never another child's."""
    own = next((each for each in everyone(database) if each.id == person.child), None)
    if own is None:
        return person
    _check_keyed(setup.keyed)
    for seat in setup.seats:
        if seat.child == own.id:
            if not (seat.open or seat.holder == holder):
                raise _seated(own)
            return replace(person, animal=seat.animal)
    if not any(seat.open and not seat.reserved for seat in setup.seats):
        raise Refusal("full", "every seat at this table is taken", 409)
    taken = {seat.animal for seat in setup.seats if seat.reserved or not seat.open}
    animal = next(each for each in (person.animal or own.animal, *messages.ANIMALS) if each not in taken)
    return replace(person, name=own.name, animal=animal)


def _check_keyed(keyed: bool) -> None:
    if not keyed:
        raise Refusal("not_keyed", "the class plays only at tables started with the house key", 403)


def _seated(own: Pupil) -> Refusal:
    return Refusal("seated", f"{quoted(own.name)} already has a seat at this table", 409)
