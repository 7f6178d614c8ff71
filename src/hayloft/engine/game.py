"""The protocol that every game follows."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from hayloft.engine import moves
from hayloft.engine.errors import BadOption, quoted
from hayloft.engine.moves import Form, Move

State = TypeVar("State", bound=Hashable)

View = Mapping[str, Any]
"""What a seat may know of a position, as JSON values. Built up from nothing, fact by fact."""

Event = Mapping[str, Any]
"""What a seat is told of a move, as JSON values. `type` says what happened."""


class Ask(NamedTuple):
    """These seats may move. With several it is a race, and whoever runs the game orders them."""

    seats: tuple[int, ...]


class Chance(NamedTuple):
    """One of these moves happens, with the matching odds. The odds are positive and sum to one."""

    moves: tuple[Move, ...]
    odds: tuple[float, ...]


class Over(NamedTuple):
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class Race(NamedTuple):
    """What a table with a clock must know of a race. The rules themselves have no time."""

    beats: float
    """How long the call takes when a device performs it, in beats."""
    performed_by_caller: bool
    """A person who makes this call has already performed it by the time it is a move."""
    answer: str
    """The words of the right move, after the seat. A secret."""
    forfeit: str
    """The words of the move of a seat that ran out of time. Only the table plays it."""


class Game(ABC, Generic[State]):
    """One game's rules for one player count and one set of options.

    States are immutable and hashable. No method reads a clock, rolls dice or does I/O.
    """

    name: ClassVar[str]
    rules: ClassVar[int] = 1
    """The version of the rules. It changes only when their behaviour does."""
    defaults: ClassVar[Mapping[str, Any]]
    """Every option, with its default."""
    later_options: ClassVar[tuple[str, ...]] = ()
    """Options added after a release. Records leave them out at their defaults, for older readers' sake."""
    duel_options: ClassVar[Mapping[str, Any]] = {}
    """The options that it takes to play with two players, as a tournament does."""
    default_players: ClassVar[int] = 2
    grammar: ClassVar[Mapping[str, Form]]
    """How each verb is written."""
    seat_options: ClassVar[tuple[str, ...]] = ()
    """Options that may be a list with one value for each seat, and so follow a player who changes seat."""
    private_views: ClassVar[bool] = True
    """False promises that every seat's view is the onlooker's, which saves a table from comparing them."""
    takes_deck: ClassVar[bool] = False
    """A table lays words and pictures over this game's `tiles` option."""

    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        """Subclasses go on to check `players` and each option, and raise BadOption."""
        for key in options:
            if key not in self.defaults:
                known = ", ".join(self.defaults)
                raise BadOption(f"{self.name} has no option {quoted(key)}; its options are {known}")
        self.players = players
        self.options: dict[str, Any] = {**self.defaults, **options}
        """Every option as a JSON value, defaults included."""

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def turn(self, state: State) -> Ask | Chance | Over: ...

    @abstractmethod
    def legal(self, state: State, seat: int | None) -> Sequence[Move]:
        """The moves open to `seat`, or to chance for None. Empty when it is not their turn."""

    @abstractmethod
    def apply(self, state: State, move: Move) -> State:
        """The position after `move`. Raises IllegalMove, saying why, for any move not in `legal`."""

    @abstractmethod
    def view(self, state: State, seat: int | None = None) -> View:
        """All that `seat` may know. None is an onlooker."""

    @abstractmethod
    def event(self, before: State, move: Move, after: State, seat: int | None = None) -> Event:
        """What `seat` is told of `move`, which led from `before` to `after`. None is an onlooker."""

    def parse(self, text: str) -> Move:
        """Text to move. Raises MalformedMove."""
        kind: type = type(self)
        return _parsed(kind, text) if isinstance(text, str) else moves.parse(text, self.grammar)

    def check_board(self) -> None:
        """Raises BadOption if the page's board cannot draw the game with these options."""

    def acting_ms(self, event: Event) -> int:
        """About how long a screen takes to act `event` out. Bots and races wait for it."""
        return 0

    def race(self, state: State) -> Race | None:
        """Describes the current Ask if it is a race, even one with a single seat left in it."""
        return None

    def host_view(self, state: State) -> View | None:
        """What a grown-up sees in order to make the current chance move themselves, if they may."""
        return None

    def secrets(self, state: State) -> View:
        """What `view` keeps from an onlooker. It is for replays, and never sent for a game in play."""
        return {}

    def __repr__(self) -> str:
        return f"<{self.name} for {self.players}, {self.options}>"


@lru_cache(maxsize=8192)
def _parsed(kind: type[Game[Any]], text: str) -> Move:
    return moves.parse(text, kind.grammar)
