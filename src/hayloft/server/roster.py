"""The class, and who may sit at a table as one of it."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from hayloft.engine.errors import quoted
from hayloft.server import wire
from hayloft.server.refusal import Refusal
from hayloft.server.sheet import Sheet
from hayloft.server.store import Store

Someone = TypeVar("Someone", bound=wire.Person)


class Pupil(Struct):
    id: str
    name: str
    animal: wire.Animal


def pupils(store: Store) -> list[Pupil]:
    return [Pupil(*row) for row in store.rows("SELECT id, name, animal FROM children ORDER BY rowid")]


def pupil(store: Store, child: str) -> Pupil:
    for row in store.rows("SELECT id, name, animal FROM children WHERE id = ?", child):
        return Pupil(*row)
    raise Refusal("no_child", "there is no such child in the class", 404)


def unseated(store: Store, sheet: Sheet) -> list[Pupil]:
    """Those whom a newcomer to the table may be. None, unless it was started with the key."""
    seated = {seat.child for seat in sheet.seats}
    return [each for each in pupils(store) if each.id not in seated] if sheet.keyed else []


def vouch_for_seats(store: Store, asked: wire.NewTable, keyed: bool) -> None:
    """Gives the pupils of a new table their own names, and their own animals as far as those go round."""
    known = {each.id: each for each in pupils(store)}
    taken = {seat.animal for seat in asked.seats if seat.child not in known}
    for number, seat in enumerate(asked.seats):
        if own := known.get(seat.child or ""):
            _check_keyed(keyed)
            if any(other.child == own.id for other in asked.seats[:number]):
                raise _seated(own)
            wish = seat.animal or own.animal
            asked.seats[number] = replace(seat, name=own.name, animal=None if wish in taken else wish)
            taken.add(wish)


def vouch_for_joiner(store: Store, sheet: Sheet, person: Someone, holder: str) -> Someone:
    """A pupil gets back the seat that waits for them, or else a fresh one, never another child's."""
    own = next((each for each in pupils(store) if each.id == person.child), None)
    if own is None:
        return person
    _check_keyed(sheet.keyed)
    for seat in sheet.seats:
        if seat.child == own.id:
            if not (seat.open or seat.holder == holder):
                raise _seated(own)
            return replace(person, animal=seat.animal)
    if not any(seat.open and not seat.reserved for seat in sheet.seats):
        raise Refusal("full", "every seat at this table is taken", 409)
    taken = {seat.animal for seat in sheet.seats if seat.reserved or not seat.open}
    animal = next(each for each in (person.animal or own.animal, *wire.ANIMALS) if each not in taken)
    return replace(person, name=own.name, animal=animal)


def _check_keyed(keyed: bool) -> None:
    if not keyed:
        raise Refusal("not_keyed", "the class plays only at tables started with the house key", 403)


def _seated(own: Pupil) -> Refusal:
    return Refusal("seated", f"{quoted(own.name)} already has a seat at this table", 409)
