"""What every game must do, over its player counts and options. A new game adds an entry to `FACTS`."""

import json
import math
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import hayloft
from hayloft import Ask, Chance, IllegalMove, Move, Over
from hayloft.bots import levels
from hayloft.engine.playout import MOVE_LIMIT, draw, play_out
from hayloft.engine.record import make_record, replay
from hayloft.games import NAMES, game_type


class Facts(NamedTuple):
    set_ups: st.SearchStrategy
    """Keyword arguments for `hayloft.new`."""
    conserved: Callable
    """Asserts that a step neither made nor lost a piece."""
    twins: Callable
    """For a state: the others that differ from it only in a secret, each with the seats that may know it."""
    secret_verbs: dict
    """For each chance move that is secret: the seats that may know it, given the state before."""


def cookies_conserved(game, step):
    assert min(*step.after.plates, step.after.jar) >= 0
    assert sum(step.after.plates) + step.after.jar == game.options["cookies"]


def cookie_twins(game, state):
    if state.milk is not None:
        yield from ((state._replace(milk=glass), []) for glass in range(game.options["glasses"]))
    if state.phase == "swap":
        plates = tuple(count + (seat != state.seat) for seat, count in enumerate(state.plates))
        yield state._replace(plates=plates, jar=game.options["cookies"] - sum(plates)), []


def grains_conserved(game, step):
    assert min(*step.after.stores, *step.after.grains) >= 0
    laid_out = 0 if game.options["bare_yard"] else 5
    assert sum(step.after.stores) + sum(step.after.grains) == 10 * game.players + laid_out


def cards_conserved(game, step):
    state = step.after
    cards = Counter(dict(zip([*range(len(game.tiles)), "mouse"], state.stack, strict=True)))
    cards.update(card for pile in (state.box, *state.won, [state.card]) for card in pile if card is not None)
    assert min(state.stack) >= 0
    assert cards == Counter(game.options["cards"] + ["mouse"] * 5)


def spoon_player(state):
    return [] if state.spoon is None else [state.spoon]


def card_twins(game, state):
    if state.phase == "call":
        for card in (0, len(game.tiles) - 1, "mouse"):
            yield state._replace(card=card), spoon_player(state)


@st.composite
def yard_set_ups(draw):
    players = draw(st.integers(2, 4))
    scatter = st.sampled_from([0.6, 0, 1e-9, 3]) | st.floats(0, 3)
    options = {
        "slats": st.integers(1, 30),
        "up_to": st.booleans(),
        "bare_yard": st.booleans(),
        "scatter": scatter | st.lists(scatter, min_size=players, max_size=players),
    }
    return draw(st.fixed_dictionaries({"players": st.just(players)}, optional=options))


@st.composite
def kitchen_set_ups(draw):
    host_taps = draw(st.booleans())
    tile = st.lists(st.integers(1, 6), min_size=3, max_size=3)
    always = {
        "players": st.integers(1 if host_taps else 3, 6),
        "host_taps": st.just(host_taps),
        "mouse_penalty": st.booleans(),
    }
    options = {
        "target": st.integers(1, 5),
        "ordered": st.booleans(),
        "tiles": st.lists(tile, min_size=1, max_size=16, unique_by=lambda counts: tuple(sorted(counts))),
    }
    return draw(st.fixed_dictionaries(always, optional=options))


FACTS = {
    "milk-and-cookies": Facts(
        st.fixed_dictionaries(
            {"players": st.integers(2, 4), "simple": st.booleans()},
            optional={
                "cowbell": st.sampled_from([1, 0]) | st.floats(0, 1),
                "cookies": st.integers(1, 17),
                "glasses": st.integers(2, 4),
                "dry_dunks": st.booleans(),
            },
        ),
        cookies_conserved,
        cookie_twins,
        {"milk": lambda state: []},
    ),
    "zoff-im-huehnerhof": Facts(yard_set_ups(), grains_conserved, lambda game, state: (), {}),
    "moos-code": Facts(kitchen_set_ups(), cards_conserved, card_twins, {"card": spoon_player}),
}


class Step(NamedTuple):
    before: object
    move: Move
    after: object


def random_steps(game, rng):
    state = game.start()
    for _ in range(MOVE_LIMIT):
        turn = game.turn(state)
        if isinstance(turn, Over):
            return
        is_chance = isinstance(turn, Chance)
        move = draw(turn, rng) if is_chance else rng.choice(game.legal(state, rng.choice(turn.seats)))
        step = Step(state, move, game.apply(state, move))
        yield step
        state = step.after


def for_every_game(check):
    """Runs `check(game, steps, rng)` on random games of each kind. The examples are the same on every run."""

    @pytest.mark.parametrize("name", NAMES)
    @settings(
        max_examples=15,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(data=st.data())
    def test(name, data):
        game = hayloft.new(name, **data.draw(FACTS[name].set_ups, label="set-up"))
        rng = Random(data.draw(st.integers(0, 2**32), label="seed"))
        check(game, list(random_steps(game, rng)), rng)

    return test


def some(steps, rng, count=25):
    """The first and last steps, and a few from between."""
    return [steps[0], *rng.sample(steps, min(count, len(steps))), steps[-1]]


def everyone(game):
    return [None, *range(game.players)]


def all_legal(game, state):
    return [move for seat in everyone(game) for move in game.legal(state, seat)]


def near_misses(game, move):
    """Moves that differ from `move` in its seat, its verb or an argument."""
    yield from (move._replace(seat=seat) for seat in (*everyone(game), -1, game.players))
    yield from (move._replace(verb=verb) for verb in (*game.grammar, "dance"))
    yield from (move._replace(args=args) for args in (move.args[:-1], move.args[::-1], move.args * 2))
    for last in (-1, 0, 4, 16, "home", "mouse", (0, 0), (1, 1), (3, 3), (6, 0)):
        yield move._replace(args=(*move.args[:-1], last))
        yield move._replace(args=(*move.args, last))


@for_every_game
def test_random_play_ends_with_a_winner_who_has_the_top_score(game, steps, rng):
    end = game.turn(steps[-1].after)
    assert isinstance(end, Over)
    assert len(end.scores) == game.players
    assert {end.scores[seat] for seat in end.winners} == {max(end.scores)}
    assert all_legal(game, steps[-1].after) == []


@for_every_game
def test_odds_sum_to_one_and_only_those_asked_have_moves(game, steps, rng):
    for state, _, _ in some(steps, rng, 100):
        turn = game.turn(state)
        movers = tuple(seat for seat in everyone(game) if game.legal(state, seat))
        if isinstance(turn, Ask):
            assert movers == turn.seats
            assert len(movers) == 1 or game.race(state)
        else:
            assert movers == (None,)
            assert tuple(game.legal(state, None)) == turn.moves
            assert len(turn.odds) == len(turn.moves)
            assert min(turn.odds) > 0
            assert math.fsum(turn.odds) == pytest.approx(1, abs=1e-12)


@for_every_game
def test_legal_moves_apply_and_all_others_are_refused(game, steps, rng):
    elsewhere = [step.move for step in some(steps, rng)]
    for state in (*(step.before for step in some(steps, rng, 10)), steps[-1].after):
        legal = all_legal(game, state)
        assert len(set(legal)) == len(legal)
        for move in legal:
            assert game.apply(state, move) != state
        nearly = [
            other for move in rng.sample(legal, min(2, len(legal))) for other in near_misses(game, move)
        ]
        for move in {*elsewhere, *nearly}.difference(legal):
            with pytest.raises(IllegalMove):
                game.apply(state, move)


@for_every_game
def test_a_moves_text_reads_back_as_the_move(game, steps, rng):
    for move in {move for step in some(steps, rng) for move in all_legal(game, step.before)}:
        assert game.parse(str(move)) == move


@for_every_game
def test_cookies_grains_and_cards_are_conserved(game, steps, rng):
    for step in steps:
        FACTS[game.name].conserved(game, step)


@for_every_game
def test_a_record_replays_to_an_equal_and_hashable_state(game, steps, rng):
    for length in (rng.randrange(len(steps)) + 1, len(steps)):
        state = steps[length - 1].after
        record = make_record(game, [step.move for step in steps[:length]], state)
        played = replay(json.loads(json.dumps(record)), game_type)
        assert played.state in {state}
        assert make_record(*played) == record


@for_every_game
def test_views_events_and_options_are_json(game, steps, rng):
    for step in some(steps, rng):
        seat = rng.choice(everyone(game))
        event = game.event(*step, seat)
        told = [event, game.view(step.after, seat), game.host_view(step.after), game.options]
        assert json.loads(json.dumps(told, allow_nan=False)) == told
        assert isinstance(event["type"], str)
        assert game.acting_ms(event) >= 0


@for_every_game
def test_states_that_differ_in_a_secret_look_the_same_to_those_who_may_not_know(game, steps, rng):
    for state, _, _ in some(steps, rng, 60):
        for twin, knowers in FACTS[game.name].twins(game, state):
            for seat in set(everyone(game)).difference(knowers):
                assert game.view(twin, seat) == game.view(state, seat)
                assert seat is None or game.legal(twin, seat) == game.legal(state, seat)


@for_every_game
def test_a_secret_move_is_told_alike_however_it_fell(game, steps, rng):
    secret_verbs = FACTS[game.name].secret_verbs
    for before, move, after in some(steps, rng):
        knowers = secret_verbs[move.verb](before) if move.verb in secret_verbs else None
        for seat in everyone(game):
            told = game.event(before, move, after, seat)
            if knowers is None:
                assert told == game.event(before, move, after, None)
            elif seat not in knowers:
                for other in game.legal(before, None):
                    twin = game.apply(before, other)
                    assert game.event(before, other, twin, seat) == told
                    assert game.view(twin, seat) == game.view(after, seat)


@for_every_game
def test_a_races_answer_and_forfeit_are_legal_for_each_racer(game, steps, rng):
    for state, _, _ in some(steps, rng):
        if race := game.race(state):
            for seat in game.turn(state).seats:
                assert {f"{seat} {race.answer}", f"{seat} {race.forfeit}"} <= set(
                    map(str, game.legal(state, seat))
                )


@for_every_game
def test_any_mix_of_bots_plays_to_the_end(game, steps, rng):
    kinds = list(levels(game.name).values())
    played = play_out(game, [rng.choice(kinds)(game, seat, rng) for seat in range(game.players)], rng)
    assert isinstance(game.turn(played.state), Over)


@pytest.mark.parametrize("name", NAMES)
def test_the_recorded_playthrough_still_holds(name):
    """If this fails the rules behave differently, and the game's `rules` version must go up."""
    record = json.loads((Path(__file__).parent / "playthroughs" / f"{name}.json").read_text(encoding="utf-8"))
    assert record["result"]
    assert make_record(*replay(record, game_type)) == record


@for_every_game
def test_a_game_that_promises_no_private_views_has_none(game, steps, rng):
    for step in [] if game.private_views else some(steps, rng):
        assert all(game.view(step.after, seat) == game.view(step.after, None) for seat in range(game.players))
