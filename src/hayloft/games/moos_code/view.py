"""What seats are shown and told in Moo's Code. The page's types are generated from these."""

from typing import Literal, NotRequired, TypedDict

from hayloft.games.moos_code.pieces import Tile

Phase = Literal["draw", "call", "search", "over"]

Call = list[int] | Literal["mouse"]
"""The knocks for each ingredient in the order tapped, or "Mouse! Shoo!"."""


class Hand(TypedDict):
    seat: int
    tile: Tile | None
    """None for a seat that ran out of time."""
    right: bool


class View(TypedDict):
    phase: Phase
    tiles: list[list[int]]
    """Each tile's syllable counts, top to bottom."""
    target: int
    ordered: bool
    spoon: int | None
    """None when the cow or a grown-up taps."""
    scores: list[int]
    stack: int
    box: int
    call: Call | None
    hands: list[Hand]
    """This round's, in the order that they came down."""
    searching: list[int]
    """The seats whose hands are still to come."""
    card: NotRequired[Tile]
    """Only for whoever taps."""


class RoundEnd(TypedDict):
    card: Tile
    winner: int | None
    """None when the card went to the box."""
    losers: list[int]
    """The seats that paid the mouse penalty with a card."""
    reshuffled: bool
    """The stack had run out, and the box became the new one."""
    scores: list[int]
    spoon: int | None


class CardDrawn(TypedDict):
    type: Literal["card"]
    spoon: int | None
    card: NotRequired[Tile]
    """Only for the spoon player."""


class CallMade(TypedDict):
    type: Literal["call"]
    seat: int | None
    call: Call


class HandDown(TypedDict):
    type: Literal["hand"]
    seat: int
    tile: Tile
    right: bool
    end: RoundEnd | None


class Passed(TypedDict):
    type: Literal["pass"]
    seat: int
    end: RoundEnd | None


Event = CardDrawn | CallMade | HandDown | Passed
