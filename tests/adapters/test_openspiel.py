import pickle
import re
import subprocess
import sys
from pathlib import Path

import pyspiel
import pytest
from open_spiel.python.observation import make_observation

import hayloft.openspiel  # noqa: F401
from hayloft import BadOption, IllegalMove
from tests.adapters.tables import TABLES


def load(name, **params):
    return pyspiel.load_game(f"hayloft_{name.replace('-', '_')}", params)


def after(game, *names):
    state = game.new_initial_state()
    for name in names:
        state.apply_action(state.string_to_action(name))
    return state


def known(state, seat):
    return (
        state.information_state_string(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
    )


@pytest.mark.parametrize(("name", "players", "options"), TABLES, ids=str)
def test_openspiels_own_checks_pass(name, players, options):
    game = load(name, players=players, **options)
    assert game.num_players() == players
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_a_game_is_cut_off_after_max_moves_within_openspiels_bounds():
    game = load("moos-code", players=2, host_taps=True, max_moves=1)
    pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)
    state = after(game, "* card mouse", "* shoo", "* seat 1 is next", "hand mouse", "* card mouse", "* shoo")
    assert (state.is_terminal(), state.returns()) == (True, [0, 0])


def test_nobody_can_tell_where_the_milk_is():
    game = load("milk-and-cookies")
    one, other = (after(game, f"* milk {glass}", "dunk 0") for glass in (1, 2))
    assert [known(one, seat) for seat in (0, 1)] == [known(other, seat) for seat in (0, 1)]


def test_only_the_spoon_player_can_tell_the_card():
    game = load("moos-code")
    one, other = (after(game, f"* card {card}") for card in (3, "mouse"))
    assert all(a != b for a, b in zip(known(one, 0), known(other, 0), strict=True))
    assert [known(one, seat) for seat in (1, 2)] == [known(other, seat) for seat in (1, 2)]
    public = pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE)
    onlooker = make_observation(game, public)
    assert onlooker.string_from(one, 0) == onlooker.string_from(other, 0)


def test_covered_plates_leave_the_observation_but_not_the_information_state():
    game = load("milk-and-cookies")
    ring = ("* milk 1", "dunk 2", "dunk 1", "* cowbell")
    one = after(game, "* milk 0", "dunk 0", "* moo", *ring)
    two = after(game, "* milk 2", "dunk 2", "* moo", "* milk 0", "dunk 0", "* moo", *ring)
    assert one.current_player() == two.current_player() == 1
    assert known(one, 1)[1:] == known(two, 1)[1:]
    assert [known(state, 1)[0].count('"seat":0,"glass"') for state in (one, two)] == [2, 3]


def test_a_clone_has_its_own_future_and_recalls_as_a_fresh_state_does():
    game = load("milk-and-cookies")
    state = after(game, "* milk 0", "dunk 1")
    before, clone = known(state, 0), state.clone()
    clone.apply_action(2)
    assert known(clone, 0) == known(after(game, "* milk 0", "dunk 1", "dunk 2"), 0)
    assert known(state, 0) == before


def test_a_player_who_wins_on_anothers_turn_gets_the_reward():
    """C9: seat 1 has four cookies, and seat 0's cowbell deals the fifth."""
    finds = [name for glass in (1, 0, 1) for name in (f"* milk {glass}", f"dunk {glass}", "* moo")]
    opening = ("* milk 0", "dunk 3", "dunk 0", "* moo")
    state = after(
        load("milk-and-cookies", simple=True), *opening, *finds, "* milk 0", "dunk 3", "dunk 0", "* cowbell"
    )
    assert (state.is_terminal(), state.returns()) == (True, [-1, 1])


def test_chance_orders_the_hands():
    state = after(load("moos-code", players=4), "* card mouse", "shoo", "* seat 2 is next", "hand 0")
    assert {state.action_to_string(action): odds for action, odds in state.chance_outcomes()} == {
        "* seat 1 is next": 0.5,
        "* seat 3 is next": 0.5,
    }


def test_list_options_survive_serialisation_and_pickling():
    game = load("moos-code", tiles="[[1,2,3],[2,2,5]]", cards="[0;1;1]", target=2)
    state = after(game, "* card 1", "tap bottom top middle")
    again, restored = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    assert again.rules.options["tiles"] == [[1, 2, 3], [2, 2, 5]]
    assert known(restored, 1) == known(pickle.loads(pickle.dumps(state)), 1) == known(state, 1)
    assert pickle.loads(pickle.dumps(game)).rules.options == game.rules.options
    assert load("zoff-im-huehnerhof", scatter_by_seat="[0;1.5]").rules.scatter == (0, 1.5)


def test_bad_input_names_its_cause():
    with pytest.raises(BadOption, match="tiles must be a list"):
        load("moos-code", tiles="cat")
    with pytest.raises(BadOption, match="players must be"):
        load("milk-and-cookies", players=5)
    state = after(load("milk-and-cookies"), "* milk 0")
    with pytest.raises(IllegalMove, match=r"legal actions are \[0, 1, 2, 3\]"):
        state.apply_action(4)
    assert state.history() == [0]


def test_the_example_learns_to_beat_random():
    example = Path(__file__).parents[2] / "examples" / "learn_milk_and_cookies.py"
    command = [sys.executable, example, "--games", "200", "--trials", "150"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    wins, margin = map(float, re.findall(r"([\d.]+)%", printed.splitlines()[-1]))
    assert wins - margin > 50
