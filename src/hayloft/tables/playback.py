"""Turns a list of moves into the view messages that a table would have sent. Nothing is stored."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from hayloft.engine.errors import IllegalMove, MalformedMove
from hayloft.engine.game import Chance, Event, Over, View
from hayloft.engine.playout import draw
from hayloft.protocol import messages
from hayloft.protocol.refusal import Refusal
from hayloft.tables.dealer import LEAD_MS
from hayloft.tables.match import Match
from hayloft.tables.setup import Setup


class Backstage(Struct):
    """What lies behind one view."""

    moves: list[str]
    """Every move since the view before, chance included."""
    secrets: View


class Playback(Struct, omit_defaults=True):
    views: list[messages.ViewMessage]
    """The first has the table. Each later one follows a seat's move and the chance after it."""
    moves: list[str]
    """The seat's move that leads on from each view but the last."""
    backstage: list[Backstage] = []
    """One for each view of a replay."""


def make_playback(
    setup: Setup,
    moves: Sequence[str],
    pace: float = 1,
    *,
    unseen: int = 0,
    playable: bool = False,
    dice: Random | None = None,
    revealing: bool = False,
) -> Playback:
    """An onlooker's views of `moves`, less the first `unseen`. Raises Refusal, naming the first bad move.

    With `playable`, they hold every seat and list its legal moves. `dice` roll the chance that is due
    after the last move. With `revealing`, the playback has its `backstage`.
    """
    match = Match(setup.new_game(), {}, (), Random())
    playback = Playback([], [])
    events: list[Event] = []

    def take_view() -> None:
        playback.views.append(_message(setup, match, events, pace, playable))
        if revealing:
            playback.views[-1].see_call = True
            since = match.moves[len(match.moves) - len(events) :]
            playback.backstage.append(Backstage(list(map(str, since)), match.game.secrets(match.state)))

    for number, text in enumerate(moves):
        try:
            move = match.game.parse(text)
            if move.seat is not None and number >= unseen:
                take_view()
                playback.moves.append(str(move))
                events = []
            event = match.play(move)
        except (IllegalMove, MalformedMove) as error:
            code = "illegal" if isinstance(error, IllegalMove) else "malformed"
            raise Refusal(code, f"move {number + 1}: {error}") from error
        if number >= unseen:
            events.append(event)
    while dice and isinstance(match.turn, Chance):
        events.append(match.play(draw(match.turn, dice)))
    take_view()
    playback.views[0].table = messages.TableInfo(
        "", setup.game, setup.options, setup.settings, setup.deck, False, pace
    )
    return playback


def _message(
    setup: Setup, match: Match, events: list[Event], pace: float, playable: bool
) -> messages.ViewMessage:
    game, turn = match.game, match.turn
    result = messages.Result(list(turn.scores), list(turn.winners)) if isinstance(turn, Over) else None
    you = list(range(game.players)) if playable else []
    message = messages.ViewMessage(
        prompt=match.prompt,
        stage="over" if result else "playing",
        you=you,
        seats=[seat.shown() for seat in setup.seats],
        asked=list(match.waiting),
        legal=[str(move) for seat in you for move in match.offered(seat)],
        view=game.view(match.state, None),
        private={},
        events=events,
        result=result,
    )
    if match.race:
        # There is no clock: a race's times count from the moment that its first view is shown.
        call_ms = match.race.beats * setup.settings.beat_ms * pace
        opens_at = (sum(map(game.acting_ms, events)) + LEAD_MS) * pace + call_ms
        message.opens_in = opens_at if match.prompt == len(match.moves) else 0
        message.race = messages.RaceView(message.opens_in, call_ms, [0] * game.players, [], None)
    return message
