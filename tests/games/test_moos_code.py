"""One test or more for each numbered rule of docs/rules/moos-code.md."""

from collections import Counter
from itertools import permutations

import pytest

import hayloft
from hayloft import Ask, BadOption, IllegalMove, MalformedMove, Over
from hayloft.engine.game import Race


class Table:
    def __init__(self, players=3, **options):
        self.game = hayloft.new("moos-code", players=players, **options)
        self.state = self.game.start()

    def play(self, *texts):
        for move in map(self.game.parse, texts):
            before, self.state = self.state, self.game.apply(self.state, move)
            self.event = self.game.event(before, move, self.state)
        return self

    def call(self, card):
        """Draws `card` and makes its call."""
        self.play(f"* card {card}")
        return self.play(self.legal(self.state.spoon)[0])

    def win(self, seat, card):
        return self.call(card).play(f"{seat} hand {card}")

    def legal(self, seat):
        return [str(move) for move in self.game.legal(self.state, seat)]

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    def turn(self):
        return self.game.turn(self.state)

    def odds(self):
        return {str(move): odds for move, odds in zip(*self.turn(), strict=True)}

    def refuses(self, text, why):
        with pytest.raises(IllegalMove, match=why):
            self.play(text)


def test_m1_sixteen_tiles_and_the_mouse_with_twenty_ingredient_cards_and_five_mouse_cards():
    table = Table()
    assert table.view()["stack"] == 25
    assert table.odds()["* card mouse"] == 5 / 25
    assert all(len(table.view(seat)["tiles"]) == 16 for seat in range(3))
    assert table.call(0).legal(1) == [*(f"1 hand {tile}" for tile in range(16)), "1 hand mouse", "1 pass"]


def test_m2_the_usual_tiles_run_from_1_1_2_to_3_4_4_and_the_first_four_have_two_cards():
    table = Table()
    tiles = " ".join("".join(map(str, counts)) for counts in table.game.options["tiles"])
    assert tiles == "112 113 114 122 123 124 133 134 144 223 224 233 234 244 334 344"
    assert [table.odds()[f"* card {tile}"] for tile in range(16)] == [2 / 25] * 4 + [1 / 25] * 12


@pytest.mark.parametrize("ordered", [False, True])
def test_m2_no_two_tiles_have_the_same_counts_in_any_order(ordered):
    with pytest.raises(BadOption, match="tiles 0 and 2 have the same counts"):
        Table(tiles=[[1, 2, 3], [1, 1, 1], [3, 1, 2]], ordered=ordered)


def test_m2_fewer_tiles_share_twenty_cards_evenly():
    cards = Table(tiles=[[1, 1, 1], [6, 5, 6], [1, 2, 3]]).game.options["cards"]
    assert Counter(cards) == {0: 7, 1: 7, 2: 6}


def test_m3_only_the_spoon_player_sees_the_card_and_they_do_not_search():
    table = Table().play("* card 7")
    assert table.view(0)["card"] == 7
    assert not any("card" in table.view(seat) for seat in (1, 2, None))
    assert "card" not in table.event
    assert table.game.host_view(table.state) is None
    assert table.play("0 tap 1 3 4").turn() == Ask((1, 2))
    table.refuses("0 hand 7", "the spoon player does not search")


def test_m4_ingredients_are_tapped_in_any_order_and_a_mistap_is_no_move():
    table = Table().play("* card 7")
    assert set(table.legal(0)) == {"0 tap " + " ".join(order) for order in permutations("134")}
    table.refuses("0 tap 1 3 3", "must fit the card")
    assert table.play("0 tap 4 1 3").event == {"type": "call", "seat": 0, "call": [4, 1, 3]}


def test_m4_ordered_taps_go_top_to_bottom():
    table = Table(ordered=True, tiles=[[3, 1, 2]]).play("* card 0")
    assert table.legal(0) == ["0 tap 3 1 2"]
    table.refuses("0 tap 1 2 3", "top to bottom")


def test_m5_the_call_stays_for_anyone_to_hear_again_and_asking_is_no_move():
    table = Table().play("* card 7", "0 tap 4 1 3", "1 hand 0")
    assert [table.view(seat)["call"] for seat in (0, 1, 2, None)] == [[4, 1, 3]] * 4
    with pytest.raises(MalformedMove):
        table.play("2 again")


def test_m6_a_hand_before_the_call_does_not_count_and_is_not_used_up():
    table = Table().play("* card 7")
    table.refuses("1 hand 7", "seat 0 must call first")
    assert table.play("0 tap 1 3 4", "1 hand 7").view()["scores"] == [0, 1, 0]


@pytest.mark.parametrize("first", ["1 hand 3", "1 pass"])
def test_m7_each_searcher_has_one_hand_a_round(first):
    table = Table().call(7).play(first)
    assert table.turn() == Ask((2,))
    table.refuses("1 hand 7", "already moved")


def test_m8_the_first_right_hand_takes_the_card_and_the_spoon_and_ends_the_round():
    table = Table(4).call(7).play("1 hand 6")
    assert table.event == {"type": "hand", "seat": 1, "tile": 6, "right": False, "end": None}
    end = {"card": 7, "winner": 3, "losers": [], "reshuffled": False, "scores": [0, 0, 0, 1], "spoon": 3}
    assert table.play("3 hand 7").event == {"type": "hand", "seat": 3, "tile": 7, "right": True, "end": end}
    table.refuses("2 hand 7", "a card must be drawn")
    table.refuses("* card 7", "no such card")
    assert table.call(0).turn() == Ask((0, 1, 2))


def test_m9_a_mouse_card_is_shooed_and_won_on_the_mouse_tile():
    table = Table().play("* card mouse")
    assert table.legal(0) == ["0 shoo"]
    assert table.play("0 shoo").view()["call"] == "mouse"
    assert table.play("2 hand mouse").view()["scores"] == [0, 0, 1]


def mouse_round(**options):
    """Four players with a card each. Seat 0 has the spoon and has just shooed."""
    return Table(4, mouse_penalty=True, **options).win(1, 4).win(2, 5).win(3, 6).win(0, 7).call("mouse")


@pytest.mark.parametrize(
    ("hands", "scores", "losers"),
    [
        pytest.param("2 hand mouse, 3 hand mouse, 1 hand mouse", [1, 0, 2, 1], [1], id="last on the mouse"),
        pytest.param("1 hand 0, 2 hand mouse, 3 hand mouse", [1, 0, 2, 1], [1], id="a wrong hand is last"),
        pytest.param("3 pass, 1 hand 0, 2 hand mouse", [1, 0, 2, 0], [1, 3], id="all who never got there"),
        pytest.param("1 hand 0, 2 pass, 3 hand 1", [1, 1, 1, 1], [], id="nobody wins so nobody loses"),
    ],
)
def test_m10_the_last_on_the_mouse_returns_a_card_once_all_have_moved(hands, scores, losers):
    *early, last = hands.split(", ")
    table = mouse_round().play(*early)
    assert (table.view()["phase"], table.view()["scores"]) == ("search", [1, 1, 1, 1])
    assert table.play(last).view()["scores"] == scores
    assert table.event["end"]["losers"] == losers


def test_m10_the_card_returned_is_the_latest_won_and_a_player_with_none_pays_nothing():
    table = Table(4, mouse_penalty=True).win(1, 4).win(2, 5).win(1, 6).win(0, 7)
    table.call("mouse").play("2 hand mouse", "1 pass", "3 pass")
    assert (table.state.box, table.state.won[1], table.event["end"]["losers"]) == ((6,), (4,), [1])


def test_m10_a_lone_winner_is_not_also_last():
    table = Table(1, host_taps=True, mouse_penalty=True).win(0, 4).win(0, "mouse")
    assert table.view()["scores"] == [2]


def test_m10_the_penalty_applies_in_the_last_round_too():
    table = mouse_round(target=2).play("2 hand mouse", "3 hand mouse", "1 hand mouse")
    assert table.turn() == Over((1, 0, 2, 1), (2,))


def test_m11_a_card_that_nobody_wins_is_boxed_and_the_spoon_stays():
    table = Table().win(1, 4).call(7).play("0 hand 6", "2 pass")
    assert (table.event["end"]["winner"], table.event["end"]["card"]) == (None, 7)
    assert [table.view()[key] for key in ("spoon", "stack", "box")] == [1, 23, 1]
    assert "* card 7" not in table.odds()


def test_m11_the_box_becomes_the_stack_when_that_is_empty_with_the_last_penalty_in_it():
    table = Table(target=2, cards=[0, 1], mouse_penalty=True).win(1, 0).win(0, 1)
    for _ in range(4):
        assert not table.call("mouse").play("1 pass", "2 pass").event["end"]["reshuffled"]
    assert table.call("mouse").play("2 hand mouse", "1 hand mouse").event["end"]["reshuffled"]
    assert table.odds() == {"* card 0": 1 / 5, "* card mouse": 4 / 5}
    assert table.view()["box"] == 0


def test_m12_the_first_to_the_target_wins():
    table = Table(target=3).win(1, 4).win(2, 5).win(1, 6).win(2, 7).win(1, 8)
    assert table.turn() == Over((0, 3, 2), (1,))
    table.refuses("* card 0", "the game is over")


def test_m12_a_game_is_refused_unless_the_cards_guarantee_a_winner():
    assert Table(6, target=5).view()["stack"] == 25
    with pytest.raises(BadOption, match=r"target 6 is too high.*the most is 5"):
        Table(5, target=6)


def test_with_host_taps_chance_calls_every_seat_searches_and_only_the_host_sees_the_card():
    table = Table(2, host_taps=True).play("* card 0")
    assert table.odds() == {"* tap 1 1 2": 1 / 3, "* tap 1 2 1": 1 / 3, "* tap 2 1 1": 1 / 3}
    assert table.game.host_view(table.state)["card"] == 0
    assert not any("card" in table.view(seat) for seat in (0, 1, None))
    assert table.play("* tap 2 1 1").turn() == Ask((0, 1))
    assert table.play("1 hand 0").view()["spoon"] is None


def test_a_race_gives_the_length_of_its_call_and_its_answer():
    tapped, shooed, drawn = Table().call(7), Table().call("mouse"), Table().play("* card 7")
    assert tapped.game.race(tapped.state) == Race(1 + 2 + 3 + 2 + 4, True, "hand 7", "pass")
    assert shooed.game.race(shooed.state) == Race(3, False, "hand mouse", "pass")
    assert drawn.game.race(drawn.state) is None


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"players": 2}, "without host_taps, players"),
        ({"players": 7, "host_taps": True}, "players"),
        ({"target": 0}, "target"),
        ({"ordered": 1}, "ordered"),
        ({"tiles": []}, "tiles"),
        ({"tiles": [[1, 2]]}, r"tiles\[0\]"),
        ({"tiles": [[1, 2, 0]]}, r"tiles\[0\]"),
        ({"cards": None}, "cards"),
        ({"cards": [0, 16]}, r"cards\[1\]"),
    ],
)
def test_a_bad_option_is_named(options, named):
    with pytest.raises(BadOption, match=named):
        Table(**options)
