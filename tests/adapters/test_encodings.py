from random import Random

import pytest

import hayloft
from hayloft.encodings import encoding_of
from hayloft.encodings.episode import payoffs
from hayloft.engine.playout import draw
from tests.adapters.tables import TABLES


@pytest.mark.parametrize(("name", "players", "options"), TABLES, ids=str)
def test_every_legal_move_has_its_own_number_and_observations_stay_in_bounds(name, players, options):
    game, rng = hayloft.new(name, players, **options), Random(0)
    encoding = encoding_of(game)
    assert players in encoding.tables
    for _ in range(3):
        state = game.start()
        while not isinstance(turn := game.turn(state), hayloft.Over):
            if isinstance(turn, hayloft.Chance):
                assert set(turn.moves) <= set(encoding.chances)
                move = draw(turn, rng)
            else:
                seat = rng.choice(turn.seats)
                legal, anchor = game.legal(state, seat), encoding.anchor(game.view(state, seat), seat)
                names = [encoding.actions[encoding.action(move, anchor)] for move in legal]
                assert len(set(names)) == len(legal)
                assert [name.split()[0] for name in names] == [move.verb for move in legal]
                move = rng.choice(legal)
            state = game.apply(state, move)
            row = encoding.observe(game.view(state, players - 1), players - 1)
            assert 0 <= min(row) < max(row) == 1


@pytest.mark.parametrize(
    ("name", "move", "anchor", "action"),
    [
        ("milk-and-cookies", "2 swap 0", None, "swap +1"),
        ("zoff-im-huehnerhof", "0 walk 2,1 2,2 1,2", 7, "walk down right up"),
        ("zoff-im-huehnerhof", "0 walk 0,3 home", 4, "walk left left"),
        ("zoff-im-huehnerhof", "0 walk 1,2 1,1", 36, "walk right left"),
        ("moos-code", "0 tap 2 1 1", 0, "tap bottom top middle"),
    ],
)
def test_an_actions_name_says_what_its_move_does(name, move, anchor, action):
    game = hayloft.new(name, 3)
    encoding = encoding_of(game)
    assert encoding.actions[encoding.action(game.parse(move), anchor)] == action


def test_tied_winners_share_and_the_sum_is_zero():
    assert payoffs(hayloft.Over((7, 7, 3), (0, 1))) == [0.25, 0.25, -0.5]
    assert payoffs(hayloft.Over((5,), (0,))) == [1]
