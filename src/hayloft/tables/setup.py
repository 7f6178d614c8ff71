"""A table's set-up: all that is stored about it besides its moves and observations."""

import hashlib
import secrets
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any

from msgspec import Struct, field, structs

from hayloft import games
from hayloft.bots import bot_type
from hayloft.engine.errors import BadOption, HayloftError, quoted
from hayloft.engine.game import Game
from hayloft.engine.word_game import WordGame
from hayloft.protocol.messages import (
    ANIMALS,
    Animal,
    Help,
    Member,
    NewTable,
    Person,
    SeatView,
    Settings,
    Stage,
)
from hayloft.protocol.refusal import Refusal
from hayloft.tables.decks import LIST, Dealing, built_in_deck, list_deck
from hayloft.words.builder import tile_counts
from hayloft.words.deck import Deck

ONLOOKERS = 200
"""The most tokens that a table keeps for devices with no seat."""
ERASED = "?"
"""The `child` of a seat whose own was erased. It can be handed over like any child's, and has no report.
A team's seat has it too."""


def new_token() -> str:
    return secrets.token_urlsafe(18)


def fingerprint(token: str) -> str:
    """What is stored in place of a token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


class Team(Struct):
    """The pupils who take turns in one seat. tables/teams.py calls them up."""

    members: list[Member]
    """Observations name them by their place, so nobody is ever taken out."""
    up: int | None = None
    go: int | None = None
    """Names the go for which `up` was called."""


class Seat(Struct, omit_defaults=True):
    animal: Animal
    name: str = ""
    child: str | None = None
    holder: str | None = None
    """The fingerprint of the token that moves this seat."""
    bot: str | None = None
    help: Help = Help()
    until_back: bool = False
    """Its bot was kept from the game before, and leaves when the child's device comes."""
    team: Team | None = None

    @property
    def open(self) -> bool:
        return self.holder is None and self.bot is None

    @property
    def stood_in(self) -> bool:
        """A bot plays it for a child."""
        return self.bot is not None and self.child is not None

    @property
    def reserved(self) -> bool:
        return self.child is not None and (self.bot is not None or self.holder is None)

    def shown(self, away: bool = False) -> SeatView:
        return SeatView(self.name, self.animal, self.bot, self.open, away, self.help, self.reserved)


class Setup(Struct):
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
    shared: bool = False
    """It was laid with open seats."""
    onlookers: list[str] = field(default_factory=list)
    """The fingerprints of the tokens that came with no seat, or have lost one."""
    most_tiles: int | None = None
    """The bound that the host set on a deck from a list."""
    keyed: bool = False
    """It was started with the house key, so the class may sit at it."""
    unhelped: dict[str, Any] = field(default_factory=dict)
    """The per-seat options of a seat that is opened in the lobby."""
    group: str | None = None
    """The class whose children may pick themselves. None is all of them."""

    def new_game(self) -> Game[Any]:
        return games.game_type(self.game)(len(self.seats), self.options)

    def draw_deck(self, rng: Random, deal: Dealing) -> None:
        """Draws the words again, for another game with the same settings."""
        game = self.new_game()
        if not (self.deck and isinstance(game, WordGame)):
            return
        name, language = self.settings.deck, self.settings.language
        if name.startswith(LIST):
            with suppress(HayloftError):  # the list is gone or makes no game now, so the old deck stays
                self.deck = list_deck(name, self.most_tiles or game.most_tiles, rng, deal)
                self.options = game.with_tiles(self.options, tile_counts(self.deck))
                self.options = dict(self.new_game().options)
        else:
            self.deck = built_in_deck(name, language, game.tiles, rng)

    def knows(self, holder: str) -> bool:
        return self.plays(holder) or holder in self.onlookers

    def plays(self, holder: str) -> bool:
        """The host, or a child's device, even while a bot stands in."""
        return holder == self.host or any(seat.holder == holder for seat in self.seats)

    def seats_of(self, holder: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder == holder and not seat.bot]

    def seat(self, person: Person, holder: str, options: Mapping[str, float]) -> int:
        """Gives `person` an open seat. Asking again for the same child gives the same seat.

        A reserved seat keeps its child, and goes first unless another animal is asked for.
        """
        for number, seat in enumerate(self.seats):
            if person.child and (seat.child, seat.holder) == (person.child, holder):
                return number
        free = [number for number, seat in enumerate(self.seats) if seat.open]
        if not free:
            raise Refusal("full", "every seat at this table is taken", 409)

        def fit(number: int) -> int:
            seat = self.seats[number]
            return 1 if not seat.reserved else 0 if person.animal in (None, seat.animal) else 2

        number = min(free, key=fit)
        seat = self.seats[number]
        if seat.reserved:
            seat.holder = holder
            return number
        taken = [other.animal for other in self.seats if other.reserved or not other.open]
        wish = seat.animal if person.animal is None or person.animal in taken else person.animal
        seated = _seat_of(person, wish, holder)
        if options and self.stage == "lobby":
            self._set_seat_options(number, options)
        self.seats[number] = seated
        for other in self.seats:
            if other.open and other.animal == wish:
                other.animal = seat.animal
        return number

    def _set_seat_options(self, number: int, wished: Mapping[str, float]) -> None:
        kind, options = games.game_type(self.game), dict(self.options)
        for key, value in wished.items():
            if key not in kind.seat_options:
                raise BadOption(f"{quoted(key)} is not an option of one seat")
            old = options[key]
            values = list(old) if isinstance(old, list | tuple) else [old] * len(self.seats)
            options[key] = [*values[:number], value, *values[number + 1 :]]
        self.options = dict(kind(len(self.seats), options).options)

    def let_go(self, seat: Seat) -> None:
        """Takes a seat from its device, which may still watch."""
        if seat.holder and seat.holder not in self.onlookers:
            self.onlookers.append(seat.holder)
        seat.holder = None

    def childs_seat(self, number: int | None) -> Seat:
        for seat in self.seats:
            if seat.holder and not seat.child:  # as database version 2 left an erased child's seat
                seat.child = ERASED
        if number is None or number >= len(self.seats) or self.seats[number].child is None:
            raise Refusal("bad_request", f"seat {number} is not a child's")
        return self.seats[number]

    def reorder(self, order: list[int]) -> None:
        """Puts the seats in a new order, less any open ones left out. A seat's options go with it."""
        needed = {number for number, seat in enumerate(self.seats) if not seat.open}
        if len(set(order)) < len(order) or not needed <= set(order) <= set(range(len(self.seats))):
            raise Refusal("bad_request", f"the order must name each seat once, not {quoted(order)}")
        kind, options = games.game_type(self.game), dict(self.options)
        for key in kind.seat_options:
            if isinstance(values := options[key], list | tuple):
                options[key] = [values[number] for number in order]
        try:
            kind(len(order), options)
        except HayloftError as error:
            raise Refusal("not_ready", str(error)) from error
        self.seats, self.options = [self.seats[number] for number in order], options


def new_setup(request: NewTable, host: str, rng: Random, deal: Dealing | None = None) -> Setup:
    """The set-up of a new table. Raises BadOption or Refusal for a request that cannot be played.

    `deal` opens the teacher's lists, so it is given only for a request with the house key.
    """
    kind, options, settings = games.game_type(request.game), request.options, request.settings
    if settings.level == "know" and settings.deck == "classic":
        # Its four words would soon be known by heart.
        settings = structs.replace(settings, deck="pantry")
    deck, most = None, None
    if issubclass(kind, WordGame) and settings.deck.startswith(LIST):
        most = kind.tiles_wanted(options)
        deck = list_deck(settings.deck, most, rng, deal)
        options = kind.with_tiles(options, tile_counts(deck))
    game = kind(len(request.seats), options)
    game.check_board()
    wished = [seat.animal for seat in request.seats if seat.animal]
    if len(set(wished)) < len(wished):
        raise Refusal("bad_request", "two seats ask for the same animal")
    spare = (animal for animal in ANIMALS if animal not in wished)
    if isinstance(game, WordGame) and not deck:
        deck = built_in_deck(settings.deck, settings.language, game.tiles, rng)
    setup = Setup(game.name, game.rules, dict(game.options), settings, deck, host, request.arrange)
    setup.most_tiles, setup.group = most, request.group
    first_open = next((number for number, seat in enumerate(request.seats) if seat.open), 0)
    for key in kind.seat_options:
        value = setup.options[key]
        setup.unhelped[key] = value[first_open] if isinstance(value, list | tuple) else value
    setup.shared = any(asked.open for asked in request.seats)
    for number, asked in enumerate(request.seats):
        if (asked.name is not None) + (asked.bot is not None) + asked.open != 1:
            raise Refusal("bad_request", f'seat {number} needs exactly one of "name", "bot" and "open": true')
        animal = asked.animal or next(spare)
        if asked.bot is not None:
            bot_type(game.name, asked.bot)
            setup.seats.append(Seat(animal, bot=asked.bot))
        else:
            setup.seats.append(Seat(animal) if asked.open else _seat_of(asked, animal, host))
    return setup


def _seat_of(person: Person, animal: Animal, holder: str) -> Seat:
    name = unicodedata.normalize("NFC", " ".join((person.name or "").split()))
    if any(unicodedata.category(letter) == "Cc" for letter in name):
        raise Refusal("bad_request", f"the name {quoted(name)} holds a control character")
    return Seat(animal, name, person.child or secrets.token_urlsafe(9), holder, None, person.help)
