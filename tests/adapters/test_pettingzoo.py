import copy
import pickle
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from gymnasium.spaces import Discrete
from pettingzoo.test import api_test, seed_test

from hayloft import BadOption, HayloftError, IllegalMove
from hayloft.games import NAMES
from hayloft.pettingzoo import env
from tests.adapters.tables import TABLES


def play(table, seed):
    """Random play. Returns each agent's last (reward, terminated, truncated, info), and who moved."""
    table.reset(seed=seed)
    rng, ends, movers = np.random.default_rng(seed), {}, []
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, info = table.last()
        if terminated or truncated:
            ends[agent] = (reward, terminated, truncated, info)
            table.step(None)
        else:
            movers.append(agent)
            table.step(rng.choice(np.flatnonzero(seen["action_mask"])))
    return ends, movers


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "players", "options"), TABLES, ids=str)
def test_pettingzoos_own_checks_pass_without_a_warning(name, players, options):
    table = env(name, players=players, **options)
    for agent in table.possible_agents:
        table.action_space(agent).seed(0)
    api_test(table, num_cycles=200)
    seed_test(lambda: env(name, players=players, **options), num_cycles=30)


def test_a_player_who_wins_on_anothers_turn_gets_the_reward():
    """C9: a cowbell deals cookies round the table."""
    table, by_another = env("milk-and-cookies", players=3, simple=True, cowbell=0.7), 0
    for seed in range(40):
        ends, movers = play(table, seed)
        assert [reward for reward, *_ in ends.values()] == [
            1 if info["score"] == 5 else -0.5 for *_, info in ends.values()
        ]
        by_another += ends[movers[-1]][0] < 0
    assert by_another > 0


@pytest.mark.parametrize("name", NAMES)
def test_a_game_is_truncated_after_max_moves_and_pays_nothing(name):
    limit = min(7, len(play(env(name), seed=0)[1]) - 1)
    table = env(name, max_moves=limit)
    ends, movers = play(table, seed=0)
    assert len(movers) == limit
    assert list(ends.values()) == [(0, False, True, {})] * table.game.players


def test_chance_orders_the_hands_evenly_and_by_the_seed():
    table = env("moos-code", players=4, max_moves=2)
    firsts = [play(table, seed)[1][1] for seed in range(300)]
    assert firsts[:20] == [play(table, seed)[1][1] for seed in range(20)]
    assert sorted(Counter(firsts)) == ["player_1", "player_2", "player_3"]
    assert min(Counter(firsts).values()) > 75


@pytest.mark.parametrize("action", [4, -1, 99, None, 1.0, "dunk 1"])
def test_an_illegal_action_is_named_and_changes_nothing(action):
    table = env("milk-and-cookies", max_moves=1)
    table.reset(seed=0)
    with pytest.raises(IllegalMove, match=r"player_0 may not take action .* 0 \(dunk 0\), 1"):
        table.step(action)
    assert table.last()[2:4] == (False, False)
    table.step(0)
    assert table.last()[3]


def test_misuse_gets_a_clear_error():
    table = env("milk-and-cookies", render_mode="ansi")
    for call in (table.last, table.render, lambda: table.step(0), lambda: table.observe("player_0")):
        with pytest.raises(HayloftError, match=r"call reset\(\)"):
            call()
    for options in ({"max_moves": 0}, {"render_mode": "3d"}, {"cowbel": 1}, {"players": 9}):
        with pytest.raises(BadOption, match=next(iter(options))):
            env("milk-and-cookies", **options)


def test_observations_are_the_callers_own_and_only_the_mover_has_actions():
    table = env("milk-and-cookies")
    table.reset(seed=0)
    for array in table.observe("player_0").values():
        array[:] = 0
    assert all(array.any() for array in table.observe("player_0").values())
    assert not table.observe("player_1")["action_mask"].any()


def test_sampling_from_a_mask_draws_what_gymnasium_draws():
    ours, theirs = env("milk-and-cookies").action_space("player_0"), Discrete(6, seed=3)
    ours.seed(3)
    masks = [None, *np.random.default_rng(0).integers(0, 2, (200, 6), np.int8), np.zeros(6, np.int8)]
    assert [ours.sample(mask) for mask in masks] == [theirs.sample(mask) for mask in masks]
    with pytest.raises(AssertionError, match="0 or 1"):
        ours.sample(np.full(6, 2, np.int8))


@pytest.mark.parametrize("name", NAMES)
def test_human_mode_prints_what_ansi_mode_returns_and_copies_play_on(name, capsys):
    quiet = env(name, render_mode="ansi")
    quiet.reset(seed=1)
    env(name, render_mode="human").reset(seed=1)
    assert capsys.readouterr().out == quiet.render() + "\n\n"
    tables = [quiet, copy.deepcopy(quiet), pickle.loads(pickle.dumps(quiet))]
    for table in tables:
        for _ in range(6):
            if (mask := table.last()[0]["action_mask"]).any():
                table.step(mask.argmax())
    assert len({table.render() for table in tables}) == 1


@pytest.mark.parametrize(
    ("extra", "library"), [("gymnasium", "gymnasium"), ("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel")]
)
def test_without_its_extra_an_adapter_says_what_to_install(extra, library):
    code = f"import sys; sys.modules['{library}'] = None; import hayloft.{extra}"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f'pip install ".[{extra}]"' in run.stderr.splitlines()[-1]
