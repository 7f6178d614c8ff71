"""The checks that every game must pass, for a game of your own. They need no test framework."""

import json
import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from hayloft.engine.errors import IllegalMove, quoted
from hayloft.engine.game import Ask, Chance, Game, Over
from hayloft.engine.moves import Move
from hayloft.engine.options import whole
from hayloft.engine.playout import MOVE_LIMIT, draw
from hayloft.engine.record import make_record, replay

__all__ = ["check_game"]

Secrets = Mapping[str, Callable[[Any], Collection[int]]]


class Step(NamedTuple):
    before: Any
    move: Move
    after: Any


Steps = Sequence[Step]


def check_game(game: Game[Any], games: int = 20, *, seed: int = 0, secrets: Secrets | None = None) -> None:
    """Plays random games, and raises AssertionError at the first promise of `Game` that is broken.

    `secrets` maps the verb of each secret chance move to a function. Given the state before the move, it
    returns the seats that may know how the move fell. With it, all other moves must be told to all alike.
    """
    for number in range(whole("games", games, 1, 1_000_000)):
        rng = Random(f"{seed} {number}")
        steps: list[Step] = []
        try:
            for step in random_steps(game, rng):
                steps.append(step)
            _need(steps, "the game is over at its start")
            for check in CHECKS:
                check(game, steps, rng)
            if secrets is not None:
                secret_moves_are_told_alike(game, steps, rng, secrets)
        except Exception as error:
            moves = quoted([str(step.move) for step in steps], 400)
            error.add_note(f"In random game {number} of {game!r}, seed {seed}, with the moves {moves}")
            raise


def random_steps(game: Game[Any], rng: Random) -> Iterator[Step]:
    state = game.start()
    for _ in range(MOVE_LIMIT):
        turn = game.turn(state)
        if isinstance(turn, Over):
            return
        if isinstance(turn, Chance):
            move = draw(turn, rng)
        else:
            _need(isinstance(turn, Ask) and turn.seats, f"turn() gave {turn!r}, not Ask, Chance or Over")
            legal = game.legal(state, seat := rng.choice(turn.seats))
            _need(legal, f"seat {seat} is asked to move, but legal() gives it no move in {state!r}")
            move = rng.choice(legal)
        step = Step(state, move, game.apply(state, move))
        yield step
        state = step.after


def some(steps: Steps, rng: Random, count: int = 25) -> list[Step]:
    """The first and last steps, and a few from between."""
    return [steps[0], *rng.sample(steps, min(count, len(steps))), steps[-1]]


def everyone(game: Game[Any]) -> list[int | None]:
    return [None, *range(game.players)]


def all_legal(game: Game[Any], state: Any) -> list[Move]:
    return [move for seat in everyone(game) for move in game.legal(state, seat)]


def _need(holds: object, otherwise: str) -> None:
    """Unlike `assert`, this still checks under `python -O`."""
    if not holds:
        raise AssertionError(otherwise)


def _near_misses(game: Game[Any], move: Move) -> Iterator[Move]:
    """Moves that differ from `move` in its seat, its verb or an argument."""
    yield from (move._replace(seat=seat) for seat in (*everyone(game), -1, game.players))
    yield from (move._replace(verb=verb) for verb in (*game.grammar, "dance"))
    yield from (move._replace(args=args) for args in (move.args[:-1], move.args[::-1], move.args * 2))
    for last in (-1, 0, 4, 16, "home", "mouse", (0, 0), (1, 1), (3, 3), (6, 0)):
        yield move._replace(args=(*move.args[:-1], last))
        yield move._replace(args=(*move.args, last))


def random_play_ends_with_a_result(game: Game[Any], steps: Steps, rng: Random) -> None:
    end = game.turn(steps[-1].after)
    if not isinstance(end, Over):
        raise AssertionError(f"random play did not end within {MOVE_LIMIT:,} moves")
    _need(len(end.scores) == game.players, f"{end!r} needs a score for each seat")
    in_order = [seat for seat in range(game.players) if seat in end.winners]
    _need(in_order and list(end.winners) == in_order, f"{end!r} needs winning seats in order; in a draw, all")
    _need(not all_legal(game, steps[-1].after), "legal() still gives moves when the game is over")


def odds_sum_to_one_and_only_those_asked_have_moves(game: Game[Any], steps: Steps, rng: Random) -> None:
    for state, _, _ in some(steps, rng, 100):
        turn = game.turn(state)
        movers = tuple(seat for seat in everyone(game) if game.legal(state, seat))
        asked = turn.seats if isinstance(turn, Ask) else (None,)
        _need(movers == asked, f"turn() asks {asked}, but legal() has moves for {movers} in {state!r}")
        _need(len(movers) == 1 or game.race(state), f"several seats are asked in {state!r}, with no race()")
        if isinstance(turn, Chance):
            _need(tuple(game.legal(state, None)) == turn.moves, f"legal(state, None) differs from {turn!r}")
            _need(len(turn.odds) == len(turn.moves), f"{turn!r} needs odds for each move")
            sound = min(turn.odds) > 0 and abs(math.fsum(turn.odds) - 1) <= 1e-12
            _need(sound, f"odds must be positive and sum to one, not {turn.odds}")


def legal_moves_apply_and_all_others_are_refused(game: Game[Any], steps: Steps, rng: Random) -> None:
    elsewhere = [step.move for step in some(steps, rng)]
    for state in (*(step.before for step in some(steps, rng, 10)), steps[-1].after):
        legal = all_legal(game, state)
        _need(len(set(legal)) == len(legal), f"legal() gives a move twice in {state!r}")
        for move in legal:
            _need(game.apply(state, move) != state, f"'{move}' changes nothing in {state!r}")
        picked = rng.sample(legal, min(2, len(legal)))
        nearly = [near for move in picked for near in _near_misses(game, move)]
        for move in dict.fromkeys([*elsewhere, *nearly]):
            if move not in legal:
                wanted = f"apply() must raise IllegalMove for '{move}' in {state!r}"
                try:
                    game.apply(state, move)
                except IllegalMove:
                    continue
                except Exception as error:
                    raise AssertionError(f"{wanted}, not {error!r}") from error
                raise AssertionError(wanted)


def a_moves_text_reads_back_as_the_move(game: Game[Any], steps: Steps, rng: Random) -> None:
    for move in dict.fromkeys(move for step in some(steps, rng) for move in all_legal(game, step.before)):
        _need(game.parse(str(move)) == move, f"'{move}' does not read back as {move!r}")


def a_record_replays_to_an_equal_and_hashable_state(game: Game[Any], steps: Steps, rng: Random) -> None:
    for length in (rng.randrange(len(steps)) + 1, len(steps)):
        state = steps[length - 1].after
        try:
            states = {state}
        except TypeError:
            raise AssertionError(f"a state must be immutable and hashable, unlike {state!r}") from None
        record = make_record(game, [step.move for step in steps[:length]], state)
        played = replay(json.loads(json.dumps(record)), lambda _: type(game))
        _need(played.state in states, f"the same moves led to {state!r}, and then to {played.state!r}")
        _need(make_record(*played) == record, "a record changes when it is replayed and written again")


def views_events_and_options_are_json(game: Game[Any], steps: Steps, rng: Random) -> None:
    for step in some(steps, rng):
        seat = rng.choice(everyone(game))
        event = game.event(*step, seat)
        for told in (event, game.view(step.after, seat), game.host_view(step.after), game.options):
            same = json.loads(json.dumps(told, allow_nan=False, default=repr)) == told
            _need(same, f"{told!r} is not plain JSON: use lists, and text as keys")
        _need(isinstance(event.get("type"), str), f'the event {event!r} needs a "type"')
        _need(game.acting_ms(event) >= 0, f"acting_ms() is negative for {event!r}")


def a_races_answer_and_forfeit_are_legal_for_each_racer(game: Game[Any], steps: Steps, rng: Random) -> None:
    for state, _, _ in some(steps, rng):
        if race := game.race(state):
            turn = game.turn(state)
            if not isinstance(turn, Ask):
                raise AssertionError(f"race() describes a race in {state!r}, where no seat is asked")
            for seat in turn.seats:
                needed = {f"{seat} {race.answer}", f"{seat} {race.forfeit}"}
                _need(needed <= set(map(str, game.legal(state, seat))), f"{needed} must both be legal")


def a_game_that_promises_no_private_views_has_none(game: Game[Any], steps: Steps, rng: Random) -> None:
    for _, _, state in [] if game.private_views else some(steps, rng):
        same = all(game.view(state, seat) == game.view(state, None) for seat in range(game.players))
        _need(same, f"private_views is false, but the seats' views differ in {state!r}")


def secret_moves_are_told_alike(game: Game[Any], steps: Steps, rng: Random, secrets: Secrets) -> None:
    for before, move, after in some(steps, rng):
        knowers = secrets[move.verb](before) if move.verb in secrets else None
        for seat in everyone(game):
            told = game.event(before, move, after, seat)
            if knowers is None:
                _need(told == game.event(before, move, after, None), f"'{move}' is no secret, yet told apart")
            elif seat not in knowers:
                who = "an onlooker" if seat is None else f"seat {seat}"
                for other in game.legal(before, None):
                    twin = game.apply(before, other)
                    leak = f"tells {who} '{move}' from '{other}'"
                    _need(game.event(before, other, twin, seat) == told, f"the event {leak}")
                    _need(game.view(twin, seat) == game.view(after, seat), f"the view {leak}")


CHECKS = (
    random_play_ends_with_a_result,
    odds_sum_to_one_and_only_those_asked_have_moves,
    legal_moves_apply_and_all_others_are_refused,
    a_moves_text_reads_back_as_the_move,
    a_record_replays_to_an_equal_and_hashable_state,
    views_events_and_options_are_json,
    a_races_answer_and_forfeit_are_legal_for_each_racer,
    a_game_that_promises_no_private_views_has_none,
)
