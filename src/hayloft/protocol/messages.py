"""What devices and the server send each other. The page's types are generated from these."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct, field

from hayloft.words.deck import Deck

Animal = Literal["pig", "frog", "cat", "dog", "rabbit", "horse", "owl", "bear"]
ANIMALS: tuple[Animal, ...] = get_args(Animal)

Name = Annotated[str, Meta(max_length=40)]
ChildId = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]
Millis = Annotated[float, Meta(ge=-86_400_000, le=86_400_000)]
SeatNumber = Annotated[int, Meta(ge=0, le=63)]
Short = Annotated[str, Meta(max_length=200)]

Level = Literal["see", "listen", "know"]
"""What a word game shows: the call and each word's count; only the counts; neither."""
LEVELS: tuple[Level, ...] = get_args(Level)


class Help(Struct, frozen=True):
    """What makes a game easier for one seat, without changing the rules."""

    head_start: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """In a race, this seat's hand counts this many milliseconds before that of a seat with none."""
    marks: bool = False
    """The page marks what the seat would otherwise have to remember."""
    see_call: bool = False
    """The call stays on this seat's screen at every level."""


class Settings(Struct, frozen=True):
    """How a table is run. Unlike options, these are no part of the rules or the record."""

    language: Short = "en"
    deck: Short = "classic"
    beat_ms: Annotated[int, Meta(ge=250, le=1500)] = 500
    time_limit: Annotated[int, Meta(ge=1, le=600)] | None = None
    """Seconds that a race stays open."""
    calm: bool = False
    """Racers take turns."""
    host_calls: bool = False
    """The host makes the call where the rules leave it to chance."""
    level: Level = "see"


class Person(Struct, frozen=True):
    name: Name | None = None
    animal: Animal | None = None
    child: ChildId | None = None
    """A lasting id for this child. The server makes one up if it is left out."""
    help: Help = Help()


class SeatRequest(Person, frozen=True):
    bot: Short | None = None
    open: bool = False


class Joiner(Person, frozen=True):
    options: dict[Short, float] = field(default_factory=dict)
    """This seat's values for the game's per-seat options. They count only before the start."""


class Visitor(Struct):
    tokens: Annotated[list[Short], Meta(max_length=50)] = field(default_factory=list)
    """Tokens that the device has. One that the table knows, as after a rematch, is given back."""


class Address(Struct):
    url: str
    qr: list[str]
    """The rows of the QR code of `link`, with "1" for a dark square."""
    link: str
    """The `url`. For a table it ends in a pass, which gets in even while typed codes are refused."""


class Invitation(Struct):
    addresses: list[Address]
    """The likeliest to work first."""
    reachable: bool
    """False if the server listens on loopback only, or the computer is on no network."""


class NewTable(Struct):
    game: Short
    seats: Annotated[list[SeatRequest], Meta(max_length=64)]
    options: dict[str, Any] = field(default_factory=dict)
    settings: Settings = Settings()
    arrange: bool = False
    """Wait for the host's `start`, even once no seat is open."""
    group: Name | None = None
    """With the house key: the class whose children may pick themselves. Left out, it is all of them."""


class Ticket(Struct):
    """What a device needs to come to a table."""

    code: str
    token: str


class SummaryRequest(Struct):
    tables: Annotated[dict[Short, Short], Meta(max_length=50)]
    """Tokens by code."""


# From a device


class Hello(Struct, tag="hello"):
    token: Short
    screen: bool = False
    """This device acts events out, so bots and races wait for it to finish."""


class MoveMessage(Struct, tag="move"):
    prompt: int
    move: Short
    ms: Millis | None = None


class Signal(Struct, tag="signal", omit_defaults=True):
    """What is heard but is no move. Relayed to the table's other sockets."""

    kind: Short
    """One of a game's `signals`."""
    seat: SeatNumber | None = None
    ms: Millis | None = None
    """For a claim: the time from the race's opening."""
    counts: Annotated[list[Annotated[int, Meta(ge=0, le=99)]], Meta(max_length=16)] | None = None
    """What has been performed so far. A slip's is stored, and not relayed."""
    keep_hand: bool = False
    """For a claim: if no pick follows, the claim lapses and the seat may still answer."""


class Control(Struct, tag="control"):
    """Runs the table."""

    action: Literal[
        "start",
        "pause",
        "resume",
        "show_answer",
        "move_on",
        "rematch",
        "stand_in",
        "hand_back",
        "reopen",
        "add_seat",
        "free_seat",
        "change_animal",
        "want_seat",
        "watch",
        "present",
        "absent",
    ]
    order: Annotated[list[SeatNumber], Meta(max_length=64)] | None = None
    """For `start`: the seats in their new order. Open seats that it leaves out are dropped."""
    seat: SeatNumber | None = None
    """The seat to change or hand over. With `show_answer`, only this seat gives up."""
    bot: Short | None = None
    """For `stand_in`: the bot's level."""
    animal: Animal | None = None
    """For `change_animal`."""
    member: Annotated[int, Meta(ge=0)] | None = None
    """For `present` and `absent`: the child's place in the seat's team."""


class Pong(Struct, tag="pong"):
    id: int


FromDevice = Hello | MoveMessage | Signal | Control | Pong


# From the server


class SeatView(Struct, omit_defaults=True):
    name: str
    animal: Animal
    bot: str | None
    open: bool
    away: bool
    help: Help
    reserved: bool = False
    """It is a child's, though a bot stands in or it is open for their next device."""


class Member(Struct):
    """A pupil in a team."""

    child: str
    name: Name
    animal: Animal
    badge: str
    here: bool = True
    called: int = 0
    """Rises with each call in the team. It is 0 for a child who has not had a go."""


class TeamView(Struct):
    members: list[Member]
    up: int | None
    """The member who plays now, or who will when the team is next asked. None if nobody is here."""


class TableInfo(Struct):
    """What seldom changes."""

    code: str
    game: str
    options: dict[str, Any]
    settings: Settings
    deck: Deck | None
    host: bool
    pace: float
    """Multiplies every pause and animation. 1, except in tests."""
    shared: bool = False
    """The table was laid with open seats, for other devices."""


class Result(Struct):
    scores: list[int]
    winners: list[int]


class Buzz(Struct):
    seat: int
    until: float
    """When the time to pick runs out, on the server's clock."""


class RaceView(Struct):
    opens_at: float
    """The common opening, on the server's clock."""
    call_ms: float
    """Devices perform the call so that it takes this long and ends at the opening. 0: it was heard."""
    delays: list[int]
    """By seat: how long after the common opening its hand may come down."""
    buzzes: list[Buzz]
    closes_at: float | None


Stage = Literal["lobby", "playing", "paused", "over"]


class ViewMessage(Struct, tag="view", omit_defaults=True):
    prompt: int
    stage: Stage
    you: list[int]
    seats: list[SeatView]
    asked: list[int]
    legal: list[str]
    view: Any
    private: dict[str, Any]
    """By seat, or under "host": views that hold more than the onlooker's."""
    events: list[Any]
    result: Result | None
    opens_in: float | None = None
    race: RaceView | None = None
    table: TableInfo | None = None
    """Sent after `hello`, and again if it changes."""
    next: str | None = None
    """The code of the rematch, at which the same token holds the same players."""
    devices: int = 0
    """In the lobby and in a pause: how many tokens are connected."""
    seatless: int = 0
    """In the lobby: how many devices want a seat and have none yet."""
    stood_in: list[int] = []
    """This token's seats that a bot plays for now."""
    awaits_host: bool = False
    """Only the host can make the table go on, and it is away."""
    see_call: bool = False
    """This round's call stays on this device's screen, whatever the level."""
    teaching: bool = False
    """The table is waiting for the screens to teach the last round's answer."""
    teams: list[TeamView] = []
    """By seat, in circle time. Only the host is told."""


class Error(Struct, tag="error"):
    code: str
    message: str


class Ping(Struct, tag="ping"):
    id: int
    now: float
    """The server's clock, in milliseconds."""
    rtt: float | None
    """The round trip of the ping before this one."""


FromServer = ViewMessage | Signal | Error | Ping


class Summary(Struct, omit_defaults=True):
    """A table in a list of saved games."""

    code: str
    game: str
    stage: Stage
    seats: list[SeatView]
    updated: float
    """Seconds since 1970."""
    next: str | None = None
    """The code of the rematch, at which the same token holds the same players."""
    shared: bool = False
    """More than one device plays at it."""
