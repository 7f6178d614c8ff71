"""What every game must do, over its player counts and options. A new game adds an entry to `FACTS`."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import hayloft
from hayloft import Over
from hayloft.bots import levels
from hayloft.engine.playout import play_out
from hayloft.engine.record import make_record, replay
from hayloft.games import NAMES, game_type
from hayloft.testing import CHECKS, everyone, random_steps, secret_moves_are_told_alike, some


class Facts(NamedTuple):
    set_ups: st.SearchStrategy
    """Keyword arguments for `hayloft.new`."""
    conserved: Callable
    """Asserts that a step neither made nor lost a piece."""
    twins: Callable
    """For a state: the others that differ from it only in a secret, each with the seats that may know it."""
    secret_verbs: dict
    """For each chance move that is secret: the seats that may know it, given the state before."""
    best: Callable = max
    """Picks the winning score."""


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


@for_every_game
def test_the_checks_that_any_game_must_pass(game, steps, rng):
    for check in CHECKS:
        check(game, steps, rng)
    secret_moves_are_told_alike(game, steps, rng, FACTS[game.name].secret_verbs)


@for_every_game
def test_the_winners_have_the_best_score(game, steps, rng):
    end = game.turn(steps[-1].after)
    assert {end.scores[seat] for seat in end.winners} == {FACTS[game.name].best(end.scores)}


@for_every_game
def test_cookies_grains_and_cards_are_conserved(game, steps, rng):
    for step in steps:
        FACTS[game.name].conserved(game, step)


@for_every_game
def test_states_that_differ_in_a_secret_look_the_same_to_those_who_may_not_know(game, steps, rng):
    for state, _, _ in some(steps, rng, 60):
        for twin, knowers in FACTS[game.name].twins(game, state):
            for seat in set(everyone(game)).difference(knowers):
                assert game.view(twin, seat) == game.view(state, seat)
                assert seat is None or game.legal(twin, seat) == game.legal(state, seat)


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
