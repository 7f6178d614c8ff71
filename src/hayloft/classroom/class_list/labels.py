"""Gives each child of a list a name that no other has, and finds those whom the class has already."""

import re

from msgspec import Struct

from hayloft.classroom.class_list.names import Name, is_mark

INITIALS = 3
"""Namesakes whose surnames agree this far get numbers."""


class Found(Struct):
    name: str
    known: bool
    """The class seems to have this child already."""
    as_new: str
    """The name to add if this is a new child. For one who is not known, it is `name`."""
    namesake: bool
    """The class has a child with this first name."""


def label(names: list[Name], known: list[str]) -> list[Found]:
    """Two rows are two children, even with the same name."""
    matches = _match(names, known)
    taken = {name.casefold() for name in known}
    in_class = {name.casefold().partition(" ")[0] for name in known}
    found = {}
    for place, name in sorted(enumerate(names), key=lambda each: each[0] in matches):
        others = [other for at, other in enumerate(names) if other.given == name.given and at != place]
        namesake = name.given.casefold() in in_class
        fresh = _fresh(name, others, namesake, taken)
        taken.add(fresh.casefold())
        found[place] = Found(matches.get(place, fresh), place in matches, fresh, namesake)
    return [found[place] for place in range(len(names))]


def _with_initials(name: Name, length: int) -> str:
    return f"{name.given} {name.family if is_mark(name.family) else name.family[:length] + '.'}"


def _match(names: list[Name], known: list[str]) -> dict[int, str]:
    """The class's own name for each row that is one of its children.

    No surname is stored, so "Oliver King" is the class's Oliver only in a list that is the class again.
    """
    free = {name.casefold(): name for name in known}
    matches: dict[int, str] = {}
    for length in range(INITIALS, 0, -1):
        for place, name in enumerate(names):
            if name.family and place not in matches and _with_initials(name, length).casefold() in free:
                matches[place] = free.pop(_with_initials(name, length).casefold())
    unsure = []
    for place, name in enumerate(names):
        numbered = re.compile(rf"{re.escape(name.given.casefold())}( \d+)?")
        old = next(filter(numbered.fullmatch, free), None)
        if old and place not in matches and not is_mark(name.family):
            matches[place] = free.pop(old)
            unsure += [place] * bool(name.family)
    givens = [name.given for name in names]
    several = len(matches) > 1 or any(givens.count(givens[place]) > 1 for place in matches)
    again = several and (len(matches) * 2 > len(known) or len(matches) == len(names))
    return {place: old for place, old in matches.items() if again or place not in unsure}


def _fresh(name: Name, namesakes: list[Name], in_class: bool, taken: set[str]) -> str:
    if is_mark(name.family) or (name.family and (namesakes or in_class)):
        for length in range(1, INITIALS + 1):
            distinct = all(other.family[:length] != name.family[:length] for other in namesakes)
            marked = _with_initials(name, length)
            if (distinct or is_mark(name.family)) and marked.casefold() not in taken:
                return marked
    numbered = (f"{name.given} {number}" if number > 1 else name.given for number in range(1, len(taken) + 2))
    return next(each for each in numbered if each.casefold() not in taken)
