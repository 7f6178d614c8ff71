"""Putting the seats right before a game: in the lobby, and for a rematch."""

import copy
from collections.abc import Container
from typing import Any

from hayloft import games
from hayloft.engine.errors import HayloftError
from hayloft.protocol.messages import ANIMALS, Animal
from hayloft.protocol.refusal import Refusal
from hayloft.tables.setup import Seat, Setup


def add_seat(setup: Setup) -> None:
    """One more open seat, if the game has room."""
    _check_no_teams(setup)
    count = len(setup.seats)
    options = _without_help(setup, count)
    try:
        games.game_type(setup.game)(count + 1, options).check_board()
    except HayloftError as error:
        raise Refusal("full", str(error), 409) from error
    taken = {seat.animal for seat in setup.seats}
    setup.seats.append(Seat(next(animal for animal in ANIMALS if animal not in taken)))
    setup.options, setup.shared = options, True


def free_seat(setup: Setup, number: int | None) -> None:
    """Opens a child's or a bot's seat to anyone. The device that held it may still watch, or sit again."""
    _check_no_teams(setup)
    number = _checked(setup, number)
    setup.let_go(setup.seats[number])
    setup.seats[number] = Seat(setup.seats[number].animal)
    setup.options, setup.shared = _without_help(setup, number), True


def change_animal(setup: Setup, number: int | None, animal: Animal | None) -> None:
    seat = setup.seats[_checked(setup, number)]
    if animal is None:
        raise Refusal("bad_request", "change_animal needs an animal")
    for other in setup.seats:
        if other is not seat and other.animal == animal:
            if other.reserved or not other.open:
                raise Refusal("bad_request", f"another player is the {animal}")
            other.animal = seat.animal
    seat.animal = animal


def for_rematch(old: Setup, here: Container[str | None]) -> Setup:
    """The same players, and the next child starts. A stand-in stays only for a device that is not `here`."""
    setup = copy.deepcopy(old)
    setup.stage, setup.arrange = "lobby", False
    for seat in setup.seats:
        if seat.team:
            seat.team.up = seat.team.go = None
        if seat.stood_in:
            seat.until_back = seat.holder not in here
            seat.bot = seat.bot if seat.until_back else None
    count = len(setup.seats)
    first = next((number for number in range(1, count) if not setup.seats[number].bot), 0)
    setup.reorder([(first + step) % count for step in range(count)])
    return setup


def _check_no_teams(setup: Setup) -> None:
    if setup.seats[0].team:
        raise Refusal("bad_request", "every seat of this table is a team's")


def _checked(setup: Setup, number: int | None) -> int:
    if number is None or number >= len(setup.seats):
        raise Refusal("bad_request", f"there is no seat {number}")
    return number


def _without_help(setup: Setup, number: int) -> dict[str, Any]:
    """The options, with the usual values for seat `number`, which may be one past the last."""
    options = dict(setup.options)
    for key in games.game_type(setup.game).seat_options:
        if isinstance(values := options[key], list | tuple):
            options[key] = [*values[:number], setup.unhelped.get(key, values[-1]), *values[number + 1 :]]
    return options
