"""Keeps one game moving: rolls the dice, plays the bots, and runs each race against the clock."""

import logging
from concurrent.futures import Future
from functools import partial
from random import Random
from typing import NamedTuple

from hayloft.engine.game import Chance, Event, Over
from hayloft.engine.moves import Move
from hayloft.engine.playout import draw
from hayloft.engine.word_game import WordGame
from hayloft.protocol.refusal import Refusal
from hayloft.tables import saved
from hayloft.tables.clock import Clock
from hayloft.tables.lesson import Lesson
from hayloft.tables.match import Match
from hayloft.tables.outbox import Outbox
from hayloft.tables.presence import Presence
from hayloft.tables.referee import Claim, Referee
from hayloft.tables.setup import Setup
from hayloft.tables.sight import seats_shown_the_call

BOT_PAUSE_MS = 900
"""A bot waits this long on top of the acting, so that children can follow."""
UNWATCHED_PAUSE_MS = 20
"""Also how soon to look again whether a bot has finished thinking."""
LEAD_MS = 600
"""Between dealing a call and its first knock, so that every device has it in time."""
CALL_UP_MS = 2500
"""In circle time the knocks wait this much longer, for the child's name to be called."""
AWAY_MS = 5000
"""A race waits this long for a seat that is away, which outlasts a reload."""
PICK_MS = 5000
"""How long a child who has buzzed has to pick."""
SLACK_MS = 15
"""Added to the hold, for the time between a touch and its message."""

log = logging.getLogger("hayloft")


class Services(NamedTuple):
    """What all tables share."""

    outbox: Outbox
    clock: Clock
    rng: Random
    pace: float
    """Multiplies every pause and animation."""
    patience: float
    """Multiplies how long a race waits for a pick, or for a seat that is away."""


class Dealer:
    def __init__(self, code: str, setup: Setup, match: Match, presence: Presence, services: Services) -> None:
        self.match = match
        self.events: list[Event] = []
        """What has happened that the devices have not been told yet."""
        self.referee: Referee | None = None
        self._code = code
        self._setup = setup
        self._presence = presence
        self._services = services
        self._last_race: Referee | None = None
        self._acted_at = 0.0
        """When the screens will have acted out all that has been played."""
        self._lesson = Lesson()
        self._bot_times: dict[int, float] = {}
        self._thought: Future[Move] | None = None
        """The move of the bot whose turn it is."""
        self._call_heard = False

    @property
    def asked(self) -> tuple[int, ...]:
        """The seats that may move. In a calm race that is one at a time, and the first goes round."""
        match = self.match
        if match.race and self._setup.seats[0].team:
            # The team that has had the fewest goes is first, so that every team gets through its children.
            return (min(match.waiting, key=lambda seat: sum(hit is not None for hit in match.hits[seat])),)
        if match.race and self._setup.settings.calm:
            return (min(match.waiting, key=lambda seat: (seat - match.races) % match.game.players),)
        return match.waiting

    @property
    def host_calls(self) -> bool:
        """Whether the table is waiting for the host to make a chance move."""
        return self._setup.settings.host_calls and self.match.game.host_view(self.match.state) is not None

    @property
    def teaching(self) -> bool:
        return self._services.clock.now() < self._lesson.ends_at

    def answer(self, move: Move, claimed_ms: float | None, delay: float) -> None:
        """Takes a person's move. Raises Refusal or IllegalMove."""
        match, referee, seat = self.match, self.referee, move.seat
        if referee is None or seat is None:
            self._play(move)
            self._call_heard = bool(match.race and match.race.performed_by_caller)
            return
        self._check_racing(referee, seat)
        if move.verb == referee.race.forfeit:
            raise Refusal("illegal", f"only the table plays {move.verb!r}")
        match.game.apply(match.state, move)
        self._take(referee, seat, move, referee.time(seat, claimed_ms, self._services.clock.now(), delay))

    def too_late(self, prompt: int, move: Move, claimed_ms: float | None) -> None:
        """Notes the answer of a child whose hand was still on its way when the last race ended."""
        race = self._last_race
        if race and race.prompt == prompt and move.seat is not None and move.seat not in race.moved:
            race.moved.add(move.seat)
            self.note("beaten", move.seat, str(move), claimed_ms, prompt)

    def buzz(self, seat: int, claimed_ms: float | None, delay: float, keep_hand: bool) -> None:
        if self.referee is None:
            raise Refusal("stale", "there is no race to buzz in")
        self._check_racing(self.referee, seat)
        now = self._services.clock.now()
        ms = self.referee.time(seat, claimed_ms, now, delay)
        self.referee.buzz(seat, Claim(ms, now + PICK_MS * self._services.patience, keep_hand))

    def give_up(self, seat: int | None) -> None:
        """`seat` forfeits. With None, so does everyone who has not moved, which ends the race."""
        now = self._services.clock.now()
        if self.referee is None or now < self.referee.opens_at:
            raise Refusal("early", "no race is open")
        if seat is not None:
            self._check_racing(self.referee, seat)
        self.referee.forfeit(self.match.waiting if seat is None else [seat], now)

    def move_on(self, holder: str | None) -> None:
        """A device has had enough of the lesson. Once all have, what follows comes that much sooner."""
        self._lesson.done.add(holder)
        if self._lesson.all_done(self._setup, self._presence):
            self._end_lesson()

    def _end_lesson(self) -> None:
        saved_ms = self._lesson.cut(self._services.clock.now())
        self._acted_at -= saved_ms
        self._bot_times = {seat: time - saved_ms for seat, time in self._bot_times.items()}
        # A call that a person has made opens its race at once, and never waited for the lesson.
        if self.referee and self.referee.call_ms:
            self.referee.bring_forward(saved_ms)

    def repeat_call(self) -> None:
        """Hearing the call again costs none of the time limit."""
        if self.referee and self.referee.closes_at is not None:
            self.referee.closes_at += self._call_ms(self.referee.race.beats)

    def note(
        self, kind: str, seat: int | None, detail: str | None, ms: float | None, prompt: int | None = None
    ) -> None:
        """Stores an observation. What a bot does in a child's seat says nothing about the child."""
        if seat is not None and self._setup.seats[seat].stood_in:
            return
        prompt = self.match.prompt if prompt is None else prompt
        write = saved.add_observation(self._code, prompt, seat, kind, detail, ms, self._services.clock.date())
        self._services.outbox.write(self._code, write)

    def halt(self) -> None:
        """Stops the clock. Hands that are down are played; a race still open will open afresh."""
        if referee := self.referee:
            referee.drop_buzzes()
            self._play_hands(referee, float("inf"))
        self.referee = None
        self._bot_times = {}
        self.roll()
        self._call_heard = False
        if not isinstance(self.match.turn, Over):
            self._end_lesson()

    def resume(self, paused_at: float) -> None:
        """The screens stood still in the pause, and now go on with what they were acting out."""
        if self._acted_at > paused_at:
            self._acted_at += self._services.clock.now() - paused_at

    def take_over(self, other: "Dealer") -> None:
        """Carries on from the dealer that the table had before its bots changed."""
        self.events, self._acted_at = other.events, other._acted_at

    def roll(self) -> None:
        """Plays chance until it is somebody's turn."""
        match = self.match
        while isinstance(match.turn, Chance) and not self.host_calls:
            self._play(draw(match.turn, self._services.rng))

    def advance(self) -> float | None:
        """Does all that is due. Returns when it should next be called, if nobody moves before then."""
        match, now = self.match, self._services.clock.now()
        while True:
            self.roll()
            if match.race:
                referee = self.referee or self._open_race(now)
                deadline = self._run_race(referee, now)
                if self.referee is referee:
                    return deadline
            elif match.waiting and (seat := match.waiting[0]) in match.bots:
                if self._thought is None:
                    self._thought = self._services.clock.aside(partial(self._bot_move, seat))
                if seat not in self._bot_times:
                    self._bot_times[seat] = self._after_acting(now, BOT_PAUSE_MS) + UNWATCHED_PAUSE_MS
                if self._bot_times[seat] > now:
                    return self._bot_times[seat]
                if not self._thought.done():
                    return now + UNWATCHED_PAUSE_MS
                thought, self._thought = self._thought, None
                self._play(thought.result())
            else:
                return None

    def _bot_move(self, seat: int) -> Move:
        """A bot that fails plays at random, so that the children are not left waiting for it."""
        try:
            return self.match.bot_move(seat)
        except Exception:
            log.exception("The bot in seat %d of table %s failed.", seat, self._code)
            return self._services.rng.choice(self.match.offered(seat))

    def _play(self, move: Move) -> None:
        match, services = self.match, self._services
        number = len(match.moves)
        try:
            event = match.play(move)
        finally:
            # A bot may fail as it watches a move that stands. Unsaved, that would leave a gap for good.
            if len(match.moves) > number:
                services.outbox.write(
                    self._code, saved.add_move(self._code, number, str(move), services.clock.date())
                )
        self.events.append(event)
        self._acted_at = (
            max(self._acted_at, services.clock.now()) + match.game.acting_ms(event) * services.pace
        )
        lesson_ms = match.game.lesson_ms(event) * services.pace if isinstance(match.game, WordGame) else 0
        if lesson_ms and self._presence.has_screen:
            self._lesson = Lesson(self._acted_at, self._acted_at + lesson_ms)
            self._acted_at += lesson_ms
        self._call_heard = False
        if match.race is None:
            self._bot_times = {}

    def _after_acting(self, now: float, pause: float) -> float:
        if not self._presence.has_screen:
            self._acted_at, self._lesson = now, Lesson()
            return now
        return max(now, self._acted_at) + pause * self._services.pace

    def _call_ms(self, beats: float) -> float:
        return beats * self._setup.settings.beat_ms * self._services.pace

    def _open_race(self, now: float) -> Referee:
        match, seats = self.match, self._setup.seats
        assert match.race
        call_ms = 0 if self._call_heard else self._call_ms(match.race.beats)
        lead = LEAD_MS + (CALL_UP_MS if seats[0].team else 0)
        opens_at = self._after_acting(now, lead) + call_ms if call_ms else now
        starts = [0 if self._setup.settings.calm else seat.help.head_start for seat in seats]
        longest = max(starts[seat] for seat in match.waiting)
        delays = [max(0, longest - start) for start in starts]
        self.referee = Referee(match.race, match.prompt, opens_at, call_ms, delays)
        self._start_turn(self.referee, opens_at)
        for seat in seats_shown_the_call(self._setup, match):
            self.note("call_shown", seat, None, None)
        return self.referee

    def _start_turn(self, referee: Referee, start: float) -> None:
        """Sets the time limit, and the times of the bots among those asked."""
        match, limit = self.match, self._setup.settings.time_limit
        if limit:
            referee.closes_at = start + max(referee.delays[seat] for seat in self.asked) + limit * 1000
        self._bot_times = {}
        for seat in match.bots.keys() & self.asked:
            reaction = match.bots[seat].reaction_ms(match.game.view(match.state, seat))
            self._bot_times[seat] = start + referee.delays[seat] + reaction * self._services.pace

    def _run_race(self, referee: Referee, now: float) -> float | None:
        while True:
            asked = self.asked
            for seat, time in self._bot_times.items():
                if time <= now and seat not in referee.moved:
                    self._take(referee, seat, self._bot_move(seat), time - referee.opens_at)
            given_up_at = self._giving_up_time(referee)
            if given_up_at is not None and given_up_at <= now:
                referee.forfeit(asked, now)
            referee.expire(asked, now)
            self._play_hands(referee, now)
            if self.referee is not referee:
                return None
            if self.asked == asked:
                times = [*referee.deadlines(), *self._bot_times.values(), given_up_at or now]
                return min((time for time in times if time > now), default=None)
            if self._setup.settings.calm:
                self._start_turn(referee, now)

    def _giving_up_time(self, referee: Referee) -> float | None:
        """When to stop waiting, if players are here and all those yet to move are away."""
        left = [self._presence.away_since(seat) for seat in self.asked if seat not in referee.moved]
        if not left or None in left or not self._presence.has_player:
            return None
        return max(referee.opens_at, *(since or 0 for since in left)) + AWAY_MS * self._services.patience

    def _play_hands(self, referee: Referee, now: float) -> None:
        while self.match.race and (hand := referee.next_hand(now)):
            self.note("hand", hand.move.seat, str(hand.move), hand.ms)
            self._play(hand.move)
        if self.match.race is None:
            for seat, hand in referee.hands.items():
                if hand.move.verb != referee.race.forfeit:
                    self.note("beaten", seat, str(hand.move), hand.ms, referee.prompt)
            self.referee, self._last_race = None, referee

    def _check_racing(self, referee: Referee, seat: int) -> None:
        if seat in referee.moved:
            raise Refusal("stale", f"seat {seat} has already used its hand this round")
        if seat not in self.asked:
            raise Refusal("illegal", f"it is not seat {seat}'s turn")

    def _take(self, referee: Referee, seat: int, move: Move, ms: float) -> None:
        rivals = [other for other in self.asked if other != seat and other not in referee.moved]
        hold = self._presence.slowest_delay(rivals) + SLACK_MS if rivals else 0
        referee.take(seat, move, ms, self._services.clock.now(), hold)
