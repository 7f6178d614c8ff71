import math
from statistics import NormalDist

import pytest

import hayloft
from hayloft.engine.errors import BadOption
from hayloft.games.zoff_im_huehnerhof.yard import PLACES


class Yard:
    """A game in a given position. Squares are written as in moves."""

    def __init__(self, hens=("roof", "roof"), stores=None, grains=None, raven=0, fox=False, **options):
        self.game = hayloft.new("zoff-im-huehnerhof", players=len(hens), **options)
        start = self.game.start()
        if grains is not None:
            start = start._replace(grains=tuple(grains.get(name, 0) for name in list(PLACES)[:36]))
        self.state = start._replace(
            hens=tuple(PLACES[hen] for hen in hens),
            stores=stores or start.stores,
            raven=raven,
            fox=fox,
            home=tuple(seat for seat, hen in enumerate(hens) if hen == "home"),
        )

    def play(self, *texts):
        for text in texts:
            before, move = self.state, self.game.parse(text)
            self.state = self.game.apply(before, move)
            self.event = self.game.event(before, move, self.state)
        return self

    def land(self, square):
        return self.play(f"{self['turn']} throw {square}", f"* land {square}")

    def refuses(self, text, why):
        assert text not in self.legal
        with pytest.raises(hayloft.IllegalMove, match=why):
            self.play(text)

    def __getitem__(self, key):
        return self.game.view(self.state)[key]

    @property
    def turn(self):
        return self.game.turn(self.state)

    @property
    def legal(self):
        return {
            str(m) for seat in (None, *range(self.game.players)) for m in self.game.legal(self.state, seat)
        }

    @property
    def odds(self):
        return dict(zip(map(str, self.turn.moves), self.turn.odds, strict=True))


def test_h1_ten_grains_each_one_on_each_caterpillar_and_chickens_on_the_roof():
    game = hayloft.new("zoff-im-huehnerhof", players=3)
    view = game.view(game.start())
    assert (view["stores"], view["hens"], view["turn"]) == ([10] * 3, ["roof"] * 3, 0)
    assert view["grains"] == {"0,5": 1, "2,2": 1, "4,3": 1, "5,0": 1, "5,5": 1}
    assert view["doors"] == ["0,3", "1,0", "1,1", "1,2"]


def test_h2_a_throw_aims_at_any_of_33_squares_and_scatters_normally():
    yard = Yard()
    assert len(yard.legal) == 33
    yard.refuses("0 throw 0,2", "square of the yard")
    yard.refuses("1 throw 3,2", "seat 0's turn")
    cdf = NormalDist(0, 0.6).cdf
    odds = yard.play("0 throw 3,2").odds
    assert odds["* land 4,2"] == pytest.approx((cdf(1.5) - cdf(0.5)) * (cdf(0.5) - cdf(-0.5)))
    assert Yard().play("0 throw 5,5").odds["* miss"] == pytest.approx(1 - cdf(0.5) ** 2)


@pytest.mark.parametrize("scatter", [5e-324, 1e-9, 0.05, 0.6, 3])
def test_h2_with_any_scatter_every_landing_and_a_miss_can_happen(scatter):
    for throw in Yard().legal:
        odds = Yard(scatter=scatter).play(throw).odds
        assert len(odds) == 34 and min(odds.values()) > 0
        assert math.fsum(odds.values()) == pytest.approx(1, abs=1e-12)
    assert Yard(scatter=scatter).play("0 throw 1,0", "* land 5,5")["grains"]["5,5"] == 2


def test_h2_without_scatter_only_the_aimed_square_and_each_seat_has_its_own():
    yard = Yard(scatter=[0, 1]).play("0 throw 3,3")
    assert yard.odds == {"* land 3,3": 1}
    yard.refuses("* miss", "no scatter")
    yard.refuses("* land 3,2", "no scatter")
    assert len(yard.play("* land 3,3", "1 throw 3,3").odds) == 34


def test_h3_a_miss_costs_nothing_and_the_player_throws_again():
    yard = Yard().play("0 throw 1,1")
    yard.refuses("* land 0,1", "square of the yard")
    assert yard.play("* miss").state == yard.game.start()


def test_h4_a_landed_grain_leaves_the_store_and_lies_on_its_square():
    yard = Yard(grains={}).land("3,3")
    assert (yard["stores"], yard["grains"], yard.event["fed"]) == ([9, 10], {"3,3": 1}, None)


@pytest.mark.parametrize(("square", "fed", "stores"), [("3,2", 0, [10, 10]), ("4,4", 1, [9, 11])])
def test_h4_a_chicken_that_is_hit_gets_the_grain_and_the_square_still_counts(square, fed, stores):
    yard = Yard(("3,2", "4,4"), grains={}).land(square)
    assert (yard["stores"], yard["grains"], yard.event["fed"], yard["flowers"]) == (stores, {}, fed, 3)
    assert yard.play("0 stay")["raven"] == 1


def test_h5_no_flowers_asks_nothing_and_flowers_ask_for_exactly_that_many_steps():
    assert Yard().land("3,3").turn == hayloft.Ask((1,))
    yard = Yard().land("1,0")
    assert {len(move.split()) - 2 for move in yard.legal} == {0, 2}
    yard.refuses("0 walk 1,1", "exactly 2 steps")
    yard.refuses("0 throw 1,1", "walk or stay")


def test_h5_a_boxed_in_chicken_is_still_asked():
    assert Yard(("5,5", "5,4", "4,5")).land("3,1").legal == {"0 stay"}


def test_h6_a_feather_moves_the_raven_after_the_walk():
    yard = Yard().land("1,1")
    assert yard["raven"] == 0
    assert yard.play("0 walk 1,0").event["ending"] == {"raven": 1, "fox": False, "cooped": []}
    assert yard.land("2,0")["raven"] == 2
    assert yard.land("3,3")["raven"] == 2


def test_h7_the_first_step_is_onto_a_square_beside_the_coop():
    assert Yard().land("3,1").legal == {"0 stay", "0 walk 0,3", "0 walk 1,0", "0 walk 1,1", "0 walk 1,2"}


def test_h8_a_walk_may_turn_double_back_and_cross_a_chicken_but_not_end_on_one():
    yard = Yard(("1,1", "2,2", "1,2")).land("1,0")
    assert {"0 walk 2,1 2,0", "0 walk 2,1 1,1", "0 walk 1,2 1,3"} <= yard.legal
    yard.refuses("0 walk 2,1 2,2", "another chicken")
    yard.refuses("0 walk 2,0 3,0", "up, down, left or right")
    yard.refuses("0 walk 0,1 1,1", "up, down, left or right")
    yard.refuses("0 walk 1,0 home", "shut")
    assert yard.play("0 walk 2,1 1,1")["hens"][0] == "1,1"


def test_h9_a_chicken_collects_all_grains_on_each_step_once():
    yard = Yard(("3,3", "roof"), grains={"3,4": 2, "3,5": 1}).land("2,1").play("0 walk 3,4 3,5 3,4")
    assert (yard["stores"], yard["grains"]) == ([12, 10], {"2,1": 1})
    assert [step["grains"] for step in yard.event["steps"]] == [2, 1, 0]
    assert Yard(("3,3", "roof")).land("3,1").play("0 walk 4,3")["stores"] == [10, 10]


def test_h10_a_player_without_grain_is_skipped_until_fed():
    yard = Yard(("1,1", "3,3", "1,2"), stores=(5, 0, 5)).land("5,5")
    assert yard["turn"] == 2
    assert yard.land("3,3").land("5,5")["turn"] == 1


def test_h10_the_fox_comes_when_nobody_has_grain_after_the_walk():
    assert not Yard(("3,0", "1,2"), stores=(1, 0)).land("3,1").play("0 walk 3,1")["fox"]
    yard = Yard(("3,0", "1,2"), stores=(1, 0)).land("3,1").play("0 stay")
    assert yard["fox"] and yard.turn == hayloft.Over((0, 0), (1,))


def test_h11_the_fox_comes_at_the_blue_line_and_then_nobody_gains():
    yard = Yard(("3,3", "3,2"), grains={"3,4": 2}, slats=3, raven=2).land("2,0")
    assert yard.event["ending"] == {"raven": 3, "fox": True, "cooped": []}
    yard.land("3,2").play("1 walk 3,3 3,4 2,4")
    assert (yard["stores"], yard["raven"]) == ([9, 9], 3)
    assert yard["grains"] == {"2,0": 1, "3,2": 1, "3,4": 2}
    assert [step["grains"] for step in yard.event["steps"]] == [0, 0, 0]


def test_h12_going_home_costs_a_flower_and_ends_that_players_turns():
    Yard(("2,1", "5,5"), fox=True).land("3,1").refuses("0 walk 1,1 home", "exactly 1 step")
    yard = Yard(("2,1", "1,1"), fox=True).land("2,1")
    yard.refuses("0 walk home", "beside the coop")
    assert yard.play("0 walk 1,1 home")["home"] == [0]
    assert yard.event["ending"]["cooped"] == []
    assert yard.land("3,3")["turn"] == 1


def test_h13_with_the_fox_out_a_turn_that_ends_without_grain_ends_in_the_coop():
    yard = Yard(("5,5", "4,4"), stores=(1, 3), fox=True).land("3,1")
    assert yard["home"] == []
    assert yard.play("0 walk 5,4").event["ending"]["cooped"] == [0]
    assert yard["hens"] == ["home", "4,4"]


def test_h13_the_fox_sends_in_the_grainless_and_the_roof_sitters_from_the_next_seat_on():
    yard = Yard(("roof", "4,4", "5,5", "roof"), stores=(4, 1, 3, 2), slats=1).land("3,3").land("2,0")
    assert (yard["home"], yard["turn"]) == ([3, 0, 1], 2)


@pytest.mark.parametrize(("stores", "winner"), [((5, 3), 0), ((4, 3), 1)])
def test_h14_most_grains_wins_and_a_tie_goes_to_the_first_home(stores, winner):
    yard = Yard(("1,1", "home"), stores=stores, fox=True).land("3,1").play("0 walk home")
    assert yard.turn == hayloft.Over((stores[0] - 1, 3), (winner,))
    yard.refuses("0 throw 3,3", "over")


def test_a_bare_yard_starts_without_grain_and_is_otherwise_the_same():
    usual, bare = (hayloft.new("zoff-im-huehnerhof", bare_yard=bare).start() for bare in (False, True))
    assert sum(usual.grains) == 5
    assert bare == usual._replace(grains=(0,) * 36)


def test_up_to_allows_shorter_walks():
    yard = Yard(up_to=True).land("2,1")
    assert {len(move.split()) - 2 for move in yard.legal} == {0, 1, 2, 3}
    yard.refuses("0 walk 1,1 1,2 1,1 1,2", "at most 3 steps")


@pytest.mark.parametrize(
    ("name", "value"),
    [("players", 1), ("players", 5), ("slats", 0), ("slats", 2.5), ("up_to", 1), ("bare_yard", 1)]
    + [("scatter", bad) for bad in (-0.1, 3.1, math.nan, True, "0.6", [0.6], [0.6, 4], [[0], [0]])],
)
def test_a_bad_option_is_refused_by_name(name, value):
    with pytest.raises(BadOption, match=name):
        hayloft.new("zoff-im-huehnerhof", **{name: value})


@pytest.mark.parametrize("text", ["0 walk", "0 walk home 1,1", "0 throw 3", "0 throw -1,2", "* miss 1,1"])
def test_text_that_is_no_move_is_malformed(text):
    with pytest.raises(hayloft.MalformedMove):
        Yard().play(text)
