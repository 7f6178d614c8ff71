"""The classes, and who may sit at a table as one of their pupils."""

import secrets
from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from hayloft.classroom.badges import BADGES, least_used, picture_of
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
    badge: str
    """The name of a picture that no classmate has, in a class of up to 40."""
    group: str
    """The name of their class or group. The first one may have none."""


class Change(Struct):
    """What is None stays as it is."""

    name: messages.Name | None = None
    animal: messages.Animal | None = None
    badge: messages.Short | None = None
    group: messages.Name | None = None


class ClassChange(Struct):
    children: list[Pupil]
    changed: list[str]
    """The ids of those who have just come or gone."""


_PUPILS = "SELECT id, name, animal, badge, class FROM children"


def _read(child: str, name: str, animal: messages.Animal, badge: int, group: str) -> Pupil:
    return Pupil(child, name, animal, picture_of(badge), group)


def everyone(database: Database, group: str | None = None) -> list[Pupil]:
    """Of one class or `group`, or of all."""
    found = (_read(*row) for row in database.rows(f"{_PUPILS} ORDER BY rowid"))
    return [each for each in found if group is None or each.group == tidy(group)]


def to_pick_from(database: Database, group: str | None) -> list[Pupil]:
    """A device may remember a group that has since been renamed or erased. It then gets everyone."""
    return everyone(database, group) or everyone(database)


def pupil(database: Database, child: str) -> Pupil:
    for row in database.rows(f"{_PUPILS} WHERE id = ?", child):
        return _read(*row)
    raise Refusal("no_child", "there is no such child in the class", 404)


def is_pupil(database: Database, child: str) -> bool:
    return bool(database.rows("SELECT 1 FROM children WHERE id = ?", child))


def add(database: Database, names: Iterable[str], date: float, group: str = "") -> list[str]:
    """A name that the group has is passed over. Each newcomer gets a badge and one of the least used animals.

    Gives the newcomers' ids.
    """
    school, mates, group = everyone(database), everyone(database, group), tidy(group)
    new: list[Pupil] = []
    for name in map(_checked, names):
        if all(name.casefold() != each.name.casefold() for each in mates):
            if len(school) >= limits.PUPILS:
                raise too_many()
            animal = min(messages.ANIMALS, key=Counter(each.animal for each in mates).__getitem__)
            newcomer = Pupil(secrets.token_hex(12), name, animal, _free_badge(mates, school), group)
            for found in (school, mates, new):
                found.append(newcomer)
    insert = "INSERT INTO children (id, name, animal, created, badge, class) VALUES (?, ?, ?, ?, ?, ?)"
    database.commit(
        [(insert, (each.id, each.name, each.animal, date, BADGES.index(each.badge), group)) for each in new]
    )
    return [each.id for each in new]


def _free_badge(mates: list[Pupil], school: list[Pupil]) -> str:
    return least_used((each.badge for each in mates), (each.badge for each in school))


def newcomers(database: Database, children: Iterable[str]) -> list[str]:
    """Those of `children` who are in the class, and have neither played nor practised."""
    asked = set(children)
    query = """SELECT id FROM children WHERE NOT EXISTS (SELECT 1 FROM appearances WHERE child = children.id)
        AND NOT EXISTS (SELECT 1 FROM rounds WHERE child = children.id) ORDER BY rowid"""
    return [child for (child,) in database.rows(query) if child in asked]


def change(database: Database, child: str, asked: Change) -> None:
    """A pupil who moves to a group in which their badge is taken gets another."""
    own = pupil(database, child)
    name = own.name if asked.name is None else _checked(asked.name)
    group = own.group if asked.group is None else tidy(asked.group)
    mates = [each for each in everyone(database, group) if each.id != own.id]
    if any(each.name.casefold() == name.casefold() for each in mates):
        raise Refusal("name_taken", f"the class already has {quoted(name)}; add an initial", 409)
    badge = asked.badge or own.badge
    if badge not in BADGES:
        raise Refusal("bad_request", f"there is no badge {quoted(badge)}")
    if any(each.badge == badge for each in mates):
        if badge != own.badge:
            raise Refusal("badge_taken", "another child of this class has that badge", 409)
        if group != own.group:
            badge = _free_badge(mates, everyone(database))
    row = (name, asked.animal or own.animal, BADGES.index(badge), group, own.id)
    database.commit([("UPDATE children SET name = ?, animal = ?, badge = ?, class = ? WHERE id = ?", row)])


def rename_group(database: Database, old: str, new: str) -> None:
    if tidy(old) != tidy(new) and everyone(database, new):
        raise Refusal("group_taken", f"there is a class {quoted(new)} already", 409)
    database.commit([("UPDATE children SET class = ? WHERE class = ?", (tidy(new), tidy(old)))])


def _checked(name: str) -> str:
    if not tidy(name):
        raise Refusal("no_name", "a child needs a name")
    return tidy(name)


def unseated(database: Database, setup: Setup) -> list[Pupil]:
    """Those whom a newcomer to the table may be. None without the key, and none in circle time."""
    if not setup.keyed or setup.seats[0].team:
        return []
    seated = {seat.child for seat in setup.seats}
    return [each for each in to_pick_from(database, setup.group) if each.id not in seated]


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
