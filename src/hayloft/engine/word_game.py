"""What a table must know of a game that is played with words."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Literal

from hayloft.engine.game import Event, Game, State

SignalRole = Literal["perform", "slip", "repeat", "claim"]
"""Part of a call; a call that went wrong; a wish to hear it again; a claim to answer before the answer."""


class WordGame(Game[State]):
    """Its rules know only syllable counts. A table lays a deck of words over its tiles."""

    takes_deck = True
    most_tiles: ClassVar[int]
    signals: ClassVar[Mapping[str, SignalRole]]
    """What players do that is heard but is no move, by its `kind` in a message."""
    tiles: list[list[int]]
    """Each tile's syllable counts."""

    def lesson_ms(self, event: Event) -> int:
        """How long a board takes to teach the answer, once it has acted `event` out."""
        return 0

    @classmethod
    def team_options(cls, options: Mapping[str, Any], teams: int, children: int) -> dict[str, Any]:
        """These options, changed so that the game lasts until each of a team's `children` has had a go."""
        return dict(options)

    @classmethod
    @abstractmethod
    def tiles_wanted(cls, options: Mapping[str, Any]) -> int:
        """The most tiles that these options allow a deck with tiles of its own. Raises BadOption."""

    @classmethod
    @abstractmethod
    def with_tiles(cls, options: Mapping[str, Any], tiles: list[list[int]]) -> dict[str, Any]:
        """These options, changed to play with `tiles`."""
