"""What CFR and IS-MCTS need: a finite game, its tensor, and resampling."""

import json
import pickle
from collections import Counter
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import hayloft
from hayloft.cli import main
from hayloft.openspiel_bots import OpenSpielBot
from tests.adapters.test_openspiel import after, known, load

SMALL = {"cookies": 2, "glasses": 3, "dry_dunks": False}


def resampled(state, seat, count):
    """With luck spread evenly from 0 to 1, so that the shares are exact."""
    return [state.resample_from_infostate(seat, lambda n=n: (n + 0.5) / count) for n in range(count)]


def test_cfr_plus_solves_the_small_game_and_agrees_with_the_solver(capsys):
    game = load("milk-and-cookies", **SMALL)
    solver = pyspiel.CFRPlusSolver(game)
    for _ in range(8):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    exploitability = pyspiel.exploitability(game, policy)
    assert exploitability < 0.01
    value = pyspiel.expected_returns(game.new_initial_state(), policy, -1, True)[0]
    options = [f"--option={key}={json.dumps(option)}" for key, option in SMALL.items()]
    with pytest.raises(SystemExit):
        main(["solve", "milk-and-cookies", *options, "--json"])
    win = json.loads(capsys.readouterr().out)["win"]
    assert win > 0.55
    assert value == pytest.approx(2 * win - 1, abs=2 * exploitability + 1e-9)


def test_the_finite_games_tensor_tells_apart_just_what_its_text_does():
    game, pairs = load("milk-and-cookies", **SMALL), set()
    states = [game.new_initial_state()]
    for state in states:
        states += map(state.child, state.legal_actions())
        for seat in (0, 1):
            pairs.add((state.information_state_string(seat), tuple(state.information_state_tensor(seat))))
    texts, tensors = map(set, zip(*pairs, strict=True))
    assert len(texts) == len(tensors) == len(pairs) > 1000
    assert {len(tensor) for tensor in tensors} == {game.information_state_tensor_size()}
    assert game.get_type().provides_information_state_tensor
    usual = load("milk-and-cookies")
    assert not usual.get_type().provides_information_state_tensor
    assert (usual.observation_tensor_size(), usual.num_distinct_actions()) == (18, 6)


def test_the_milk_is_resampled_evenly_over_the_glasses_that_may_hold_it():
    state = after(load("milk-and-cookies"), "* milk 1", "dunk 1", "* moo", "* milk 3", "dunk 0")
    worlds = Counter(str(world) for world in resampled(state, 1, 10))
    assert worlds == {str(state): 5, str(state).replace("milk 3", "milk 2"): 5}


def test_the_card_is_resampled_by_the_stack_except_for_the_spoon_player():
    game = load("moos-code", tiles="[[1;1;2];[1;2;3]]", cards="[0;0;0;1]", target=2)
    state = after(game, "* card mouse", "shoo", "* seat 1 is next", "hand mouse", "* card 1")
    cards = Counter(str(world.moves[-1]) for world in resampled(state, 0, 16))
    assert cards == {"* card 0": 6, "* card 1": 2, "* card mouse": 8}
    assert {str(world) for world in resampled(state, 1, 16)} == {str(state)}


@pytest.mark.parametrize(
    ("name", "options", "secret"),
    [
        ("milk-and-cookies", {"players": 3, "cookies": 5, "cowbell": 0.5}, True),
        ("milk-and-cookies", SMALL, True),
        ("moos-code", {"players": 4, "target": 2}, True),
        ("moos-code", {"players": 2, "target": 2, "host_taps": True, "max_moves": 9}, True),
        ("zoff-im-huehnerhof", {"max_moves": 6}, False),
    ],
    ids=str,
)
def test_a_resampled_state_looks_the_same_to_its_player_and_is_a_real_history(name, options, secret):
    game, rng, differed = load(name, **options), Random(1), False
    state = game.new_initial_state()
    for _ in range(60):
        seat = rng.randrange(game.num_players())
        world = state.resample_from_infostate(seat, rng.random)
        assert known(world, seat) == known(state, seat)
        assert world.current_player() == state.current_player()
        assert world.legal_actions(seat) == state.legal_actions(seat) or state.is_chance_node()
        again = game.new_initial_state()
        for action in world.history():
            again.apply_action(action)
        assert str(again) == str(world)
        differed |= str(world) != str(state)
        state = (
            game.new_initial_state()
            if state.is_terminal()
            else state.child(rng.choice(state.legal_actions()))
        )
    assert differed == secret
    assert str(pickle.loads(pickle.dumps(state))) == str(state)


@pytest.mark.parametrize(
    ("name", "options"), [("milk-and-cookies", {"cookies": 4}), ("moos-code", {"target": 2})], ids=str
)
def test_is_mcts_plays_a_game_with_secrets_to_the_end(name, options):
    game, rng = load(name, **options), np.random.RandomState(0)
    searcher = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1.4, 6, random_state=rng)
    rivals = [OpenSpielBot(game, seat) for seat in range(1, game.num_players())]
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choice(outcomes, p=odds))
        else:
            state.apply_action([searcher, *rivals][state.current_player()].step(state))
    assert isinstance(game.rules.turn(state._node.position), hayloft.Over)
