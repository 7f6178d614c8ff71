"""Our bots in OpenSpiel, and policies from the adapters as our bots."""

from random import Random

import numpy as np
import pyspiel
import pytest

import hayloft
from hayloft.gymnasium import env
from hayloft.openspiel_bots import OpenSpielBot, StateBot
from hayloft.policy import PolicyBot
from hayloft.simulation import BotError, Simulation, simulate
from tests.adapters.test_openspiel import after, load

COOKIES = "milk-and-cookies"


def test_our_clever_beats_openspiels_random_bot_in_openspiels_own_runner():
    game = load(COOKIES, cowbell=0.0)
    bots = [OpenSpielBot(game, 0, "clever"), pyspiel.make_uniform_random_bot(1, 7)]
    assert sum(pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)[0] for seed in range(20)) >= 12


def test_our_bot_counts_covered_plates_from_whichever_state_it_is_given():
    game = load(COOKIES)
    bot, ring = OpenSpielBot(game, 1), ("* milk 1", "dunk 2", "dunk 1", "* cowbell")
    behind = after(game, "* milk 2", "dunk 2", "* moo", "* milk 0", "dunk 0", "* moo", *ring)
    ahead = after(game, *ring)
    for state, choice in ((behind, "swap +1"), (ahead, "keep"), (behind, "swap +1")):
        assert state.action_to_string(bot.step(state)) == choice


@pytest.mark.parametrize("name", hayloft.games.NAMES)
def test_a_policy_bot_sees_and_acts_as_the_learner_did(name):
    table, seen = env(name, "random", seat=1), []

    class Last(PolicyBot):
        def act(self, observation, mask):
            seen.append((observation.tolist(), mask.tolist()))
            return np.array(np.flatnonzero(mask)[-1])  # as Stable Baselines gives it

    observation, _ = table.reset(seed=1)
    bot, game = Last(table.game, 1, Random(0)), table.game
    for _ in range(3):
        mask = table.action_masks()
        move = bot.choose(game.view(table._state, 1), game.legal(table._state, 1))
        assert seen.pop() == (observation.tolist(), mask.tolist())
        assert move == table._choices[np.flatnonzero(mask)[-1]]
        observation, _, ended, *_ = table.step(np.flatnonzero(mask)[-1])
        if ended:
            break


def test_an_action_outside_the_mask_is_named():
    class Wild(PolicyBot):
        def act(self, observation, mask):
            return 5

    with pytest.raises(BotError, match=r"act\(\) gave 5; the legal actions are \[0, 1, 2, 3\]"):
        Simulation(hayloft.new(COOKIES), [Wild]).play(0)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        (COOKIES, {"cowbell": 1, "cookies": 5}),
        ("moos-code", {"target": 2, "tiles": [[1, 1, 2], [1, 2, 3]]}),
        ("zoff-im-huehnerhof", {"scatter": [1, 0.5], "slats": 1}),
    ],
)
def test_a_state_bot_gets_a_state_that_looks_to_it_like_the_real_one(name, options):
    game, views = hayloft.new(name, **options), []

    class Watcher(StateBot):
        def choose(self, view, legal):
            views.append(self.spiel.encoding.describe(view))
            return super().choose(view, legal)

        def act(self, state):
            assert state.current_player() == self.seat
            assert state.observation_string().endswith(views[-1])
            return self.rng.choice(state.legal_actions())

    played = Simulation(game, [Watcher], limit=80).play(0)
    assert len(views) == sum(move.seat is not None for move in played.moves) > 0


def test_a_state_bot_cannot_peek_at_the_milk():
    class Peeker(StateBot):
        def act(self, state):
            return next(move.args[0] for move in reversed(state.moves) if move.verb == "milk")

    game = hayloft.new(COOKIES, cookies=1, cowbell=0)
    assert simulate(Simulation(game, [Peeker, "clever"]), 100, workers=1)["wins"][0] < 0.65
