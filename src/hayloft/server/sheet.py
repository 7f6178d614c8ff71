"""A table's sheet: all that is stored about it besides its moves and observations."""

import hashlib
import secrets
import unicodedata
from random import Random
from typing import Any

from msgspec import Struct, field

from hayloft import games
from hayloft.bots import bot_type
from hayloft.engine.errors import BadOption, quoted
from hayloft.engine.game import Game
from hayloft.server.refusal import Refusal
from hayloft.server.wire import ANIMALS, Animal, Help, NewTable, Person, SeatView, Settings, Stage
from hayloft.words.classic import classic
from hayloft.words.deck import Deck
from hayloft.words.pantry import pantry


def new_token() -> str:
    return secrets.token_urlsafe(18)


def fingerprint(token: str) -> str:
    """What is stored in place of a token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


class Seat(Struct, omit_defaults=True):
    animal: Animal
    name: str = ""
    child: str | None = None
    holder: str | None = None
    """The fingerprint of the token that moves this seat."""
    bot: str | None = None
    help: Help = Help()

    @property
    def open(self) -> bool:
        return self.holder is None and self.bot is None

    def shown(self, away: bool = False) -> SeatView:
        return SeatView(self.name, self.animal, self.bot, self.open, away, self.help)


class Sheet(Struct):
    game: str
    rules: int
    options: dict[str, Any]
    settings: Settings
    deck: Deck | None
    """A copy, so that later changes to a word list leave this game alone."""
    host: str
    """The fingerprint of the host's token."""
    arrange: bool
    stage: Stage = "lobby"
    seats: list[Seat] = field(default_factory=list)
    next: str | None = None

    def new_game(self) -> Game[Any]:
        return games.game_type(self.game)(len(self.seats), self.options)

    def draw_deck(self, rng: Random) -> None:
        """Draws the words again, for another game with the same settings."""
        if self.deck:
            self.deck = _deck(self.new_game(), self.settings, rng)

    def knows(self, holder: str) -> bool:
        return holder == self.host or any(seat.holder == holder for seat in self.seats)

    def seats_of(self, holder: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder == holder and not seat.bot]

    def seat(self, person: Person, holder: str) -> int:
        """Gives `person` the first open seat."""
        for number, seat in enumerate(self.seats):
            if seat.open:
                taken = [other.animal for other in self.seats if not other.open]
                wish = seat.animal if person.animal is None or person.animal in taken else person.animal
                self.seats[number] = _seat_of(person, wish, holder)
                for other in self.seats:
                    if other.open and other.animal == wish:
                        other.animal = seat.animal
                return number
        raise Refusal("full", "every seat at this table is taken", 409)

    def reorder(self, order: list[int]) -> None:
        """Puts the seats in a new order. Options that belong to a seat go with it."""
        if sorted(order) != list(range(len(self.seats))):
            raise Refusal("bad_request", f"the order must name each seat once, not {quoted(order)}")
        self.seats = [self.seats[number] for number in order]
        for key in games.game_type(self.game).seat_options:
            if isinstance(values := self.options[key], list | tuple):
                self.options[key] = [values[number] for number in order]


def draw_up(request: NewTable, host: str, rng: Random) -> Sheet:
    """The sheet of a new table. Raises BadOption or Refusal for a request that cannot be played."""
    game = games.game_type(request.game)(len(request.seats), request.options)
    wished = [seat.animal for seat in request.seats if seat.animal]
    if len(set(wished)) < len(wished):
        raise Refusal("bad_request", "two seats ask for the same animal")
    spare = (animal for animal in ANIMALS if animal not in wished)
    deck = _deck(game, request.settings, rng) if game.takes_deck else None
    sheet = Sheet(game.name, game.rules, dict(game.options), request.settings, deck, host, request.arrange)
    for number, asked in enumerate(request.seats):
        if (asked.name is not None) + (asked.bot is not None) + asked.open != 1:
            raise Refusal("bad_request", f'seat {number} needs exactly one of "name", "bot" and "open": true')
        animal = asked.animal or next(spare)
        if asked.bot is not None:
            bot_type(game.name, asked.bot)
            sheet.seats.append(Seat(animal, bot=asked.bot))
        else:
            sheet.seats.append(Seat(animal) if asked.open else _seat_of(asked, animal, host))
    return sheet


def _deck(game: Game[Any], settings: Settings, rng: Random) -> Deck:
    if settings.deck == "pantry":
        return pantry(settings.language, game.options["tiles"], rng)
    if settings.deck != "classic":
        raise BadOption(f"there is no deck {quoted(settings.deck)}; there are classic and pantry")
    return classic(settings.language, game.options["tiles"])


def _seat_of(person: Person, animal: Animal, holder: str) -> Seat:
    name = unicodedata.normalize("NFC", " ".join((person.name or "").split()))
    if any(unicodedata.category(letter) == "Cc" for letter in name):
        raise Refusal("bad_request", f"the name {quoted(name)} holds a control character")
    return Seat(animal, name, person.child or secrets.token_urlsafe(9), holder, None, person.help)
