import copy
import pickle

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import RenderCollection

import hayloft.pettingzoo
from hayloft import BadOption, HayloftError
from hayloft.bots import Bot
from hayloft.games import NAMES
from hayloft.gymnasium import env
from tests.adapters.tables import TABLES

COOKIES = "milk-and-cookies"


def episode(table, seed):
    """Random legal play. Returns the steps' rewards, and the last `info`."""
    _, info = table.reset(seed=seed)
    table.action_space.seed(seed)
    rewards, ended = [], False
    while not ended:
        assert table.unwrapped.action_masks().tolist() == info["action_mask"].astype(bool).tolist()
        _, reward, ended, truncated, info = table.step(table.action_space.sample(info["action_mask"]))
        assert not (truncated or info["illegal_action"])
        rewards.append(reward)
    return rewards, info


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "players", "options"), TABLES, ids=str)
def test_gymnasiums_own_checks_pass_without_a_warning(name, players, options):
    check_env(env(name, players=players, **options))


def test_the_reward_comes_at_the_end_in_either_seat_and_the_opponent_matters():
    def mean(opponents):
        table = env(COOKIES, opponents)
        episodes = [episode(table, seed) for seed in range(60)]
        assert {info["seat"] for _, info in episodes} == {0, 1}
        for rewards, info in episodes:
            assert rewards == [0] * (len(rewards) - 1) + [1 if info["score"] > 8 else -1]
        return np.mean([rewards[-1] for rewards, _ in episodes])

    assert mean("clever") < mean("random") - 0.3


@pytest.mark.parametrize("action", [4, -1, 99, None, 1.0, np.array(5)], ids=repr)
def test_an_action_outside_the_mask_changes_nothing_is_flagged_and_counts(action):
    table, twin = (env(COOKIES, seat=0, max_moves=3) for _ in range(2))
    first, _ = table.reset(seed=2)
    twin.reset(seed=2)
    seen, *ends, info = table.step(action)
    assert (seen.tolist(), ends, info["illegal_action"]) == (first.tolist(), [0, False, False], True)
    assert table.step(0)[0].tolist() == twin.step(0)[0].tolist()
    assert table.step(-1)[1:4] == (0, False, True)
    with pytest.raises(HayloftError, match="reset"):
        table.step(0)


def test_a_game_that_ends_before_the_learners_turn_still_counts():
    table = env(COOKIES, seat=1, cookies=1, glasses=2, cowbell=0, dry_dunks=False)
    episodes = [episode(table, seed)[0] for seed in range(200)]
    # In half of the games the opponent finds the milk at once. In the rest, the learner cannot miss.
    assert 80 < episodes.count([-1]) == 200 - episodes.count([1]) < 120


def test_listed_opponents_follow_the_learner_and_hear_every_event():
    made = []

    class Noted(Bot):
        def __init__(self, *args):
            super().__init__(*args)
            self.finds = 0
            made.append(self)

        def observe(self, event):
            self.finds += event.get("found", False)

    episode(env(COOKIES, ["clever", Noted], seat=2), 0)
    assert [(bot.seat, bot.finds) for bot in made] == [(1, 17)]


def test_copies_play_on_alike():
    table = env(COOKIES)
    table.reset(seed=1)
    tables = [table, copy.deepcopy(table), pickle.loads(pickle.dumps(table))]
    assert len({str([each.step(n % 4)[0] for n in range(8)]) for each in tables}) == 1


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"opponents": "sly"}, "no bot 'sly'"),
        ({"opponents": ["clever"] * 3, "players": 3}, "3 opponents for 2 other seats"),
        ({"seat": 2}, "seat must be"),
        ({"render_mode": "3d"}, "render_mode must be"),
    ],
)
def test_bad_input_names_its_cause(more, cause):
    with pytest.raises(BadOption, match=cause):
        env(COOKIES, **more)


@pytest.mark.parametrize("name", NAMES)
def test_pictures_keep_their_size_and_follow_the_game(name):
    table = RenderCollection(env(name, render_mode="rgb_array"))
    _, info = table.reset(seed=1)
    for _ in range(2):
        if info["action_mask"].any():
            *_, info = table.step(info["action_mask"].argmax())
    zoo = hayloft.pettingzoo.env(name, render_mode="rgb_array")
    zoo.reset(seed=1)
    frames = table.render()
    assert {(frame.shape, frame.dtype.name) for frame in (*frames, zoo.render())} == {
        ((384, 512, 3), "uint8")
    }
    assert len({frame.tobytes() for frame in frames}) > 1
