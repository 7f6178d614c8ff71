import pytest

import hayloft
from hayloft import Ask, BadOption, IllegalMove, MalformedMove, Over


def new(players=2, **options):
    return hayloft.new("milk-and-cookies", players=players, **options)


def play(game, *moves, **position):
    """The state after `moves`: from the start, or from `position` with the milk about to hide."""
    state = game.start()._replace(**position)
    state = state._replace(jar=17 - sum(state.plates))
    for move in moves:
        state = game.apply(state, game.parse(move))
    return state


def last_event(game, *moves, seat=None, **position):
    before = play(game, *moves[:-1], **position)
    return game.event(before, game.parse(moves[-1]), play(game, *moves, **position), seat)


def odds(game, state):
    turn = game.turn(state)
    return dict(zip(map(str, turn.moves), turn.odds, strict=True))


FIND = ("* milk 2", "0 dunk 2")
BELL = (*FIND, "* cowbell")


def test_c1_seventeen_cookies_and_the_milk_in_any_of_four_glasses():
    game = new()
    assert game.view(game.start())["jar"] == 17
    assert odds(game, game.start()) == {f"* milk {glass}": 0.25 for glass in range(4)}


@pytest.mark.parametrize("seat", [None, 0, 1])
def test_c1_no_view_or_event_tells_where_the_milk_is(seat):
    game = new()
    assert game.view(play(game, "* milk 1"), seat) == game.view(play(game, "* milk 3"), seat)
    assert last_event(game, "* milk 1", seat=seat) == {"type": "milk"}


def test_c2_a_dry_glass_returns_the_cookie_and_passes_the_turn():
    game = new(3)
    state = play(game, "* milk 2", "0 dunk 1")
    assert (state.jar, state.plates, state.milk) == (17, (0, 0, 0), 2)
    assert game.turn(state) == Ask((1,))


def test_c2_a_glass_known_to_be_dry_may_be_dunked_again():
    game = new(3)
    assert game.turn(play(game, "* milk 2", "0 dunk 1", "1 dunk 1", "2 dunk 1")) == Ask((0,))


def test_c3_a_find_plates_the_cookie_and_a_moo_gives_another_turn():
    game = new()
    assert play(game, *FIND).plates == (1, 0)
    assert play(game, *FIND).jar == 16
    assert game.turn(play(game, *FIND, "* moo", "* milk 0")) == Ask((0,))


@pytest.mark.parametrize(("simple", "plates"), [(False, (8, 8)), (True, (4, 0))])
def test_c3_the_last_find_is_still_followed_by_its_sound(simple, plates):
    game = new(simple=simple)
    assert set(odds(game, play(game, *FIND, plates=plates))) == {"* moo", "* cowbell"}


@pytest.mark.parametrize("sound", [("* moo",), ("* cowbell", "0 keep"), ("* cowbell", "0 swap 1")])
def test_c4_the_milk_moves_to_another_glass_once_the_sound_is_dealt_with(sound):
    game = new()
    assert odds(game, play(game, *FIND, *sound)) == {f"* milk {glass}": 1 / 3 for glass in (0, 1, 3)}
    with pytest.raises(IllegalMove):
        play(game, *FIND, *sound, "* milk 2")


def test_c5_one_find_in_five_rings_the_bell_with_the_cookie_already_plated():
    game = new()
    assert odds(game, play(game, *FIND)) == {"* moo": 0.8, "* cowbell": 0.2}
    assert play(game, *BELL).plates == (1, 0)


def test_c6_a_cowbell_offers_a_swap_of_whole_plates_then_passes_the_turn():
    game = new(3)
    legal = game.legal(play(game, *BELL), 0)
    assert set(map(str, legal)) == {"0 keep", "0 swap 1", "0 swap 2"}
    for choice, plates in [("0 keep", (2, 3, 6)), ("0 swap 2", (6, 3, 2))]:
        state = play(game, *BELL, choice, "* milk 0", plates=(1, 3, 6))
        assert (state.plates, game.turn(state)) == (plates, Ask((1,)))


@pytest.mark.parametrize("seat", [None, 0, 1, 2])
def test_c6_nothing_sent_while_choosing_gives_the_covered_counts(seat):
    game = new(3)

    def sent(plates):
        events = [last_event(game, *BELL[:n], seat=seat, plates=plates) for n in (2, 3)]
        return events, game.view(play(game, *BELL, plates=plates), seat)

    _, view = sent((1, 3, 6))
    assert (view["plates"], view["jar"]) == ([2, None, None], None)
    assert sent((1, 3, 6)) == sent((1, 15, 0))


def test_c7_the_empty_jar_ends_the_game_and_all_who_tie_for_most_win():
    game = new(3)
    assert game.turn(play(game, *FIND, "* moo", plates=(6, 3, 7))) == Over((7, 3, 7), (0, 2))


def test_c7_a_cowbell_on_the_last_cookie_still_gives_its_swap():
    game = new()
    assert game.turn(play(game, *BELL, "0 swap 1", plates=(2, 14))) == Over((14, 3), (0,))


def test_c8_a_simple_cowbell_gives_everyone_a_cookie_and_passes_the_turn():
    game = new(3, simple=True)
    moves = ("* milk 2", "0 dunk 0", "1 dunk 2", "* cowbell")
    state = play(game, *moves)
    assert (game.view(state)["plates"], state.jar) == ([1, 2, 1], 13)
    assert game.turn(game.apply(state, game.parse("* milk 0"))) == Ask((2,))
    rang = last_event(game, *moves)
    assert rang == {"type": "cowbell", "seat": 1, "covers": False, "gains": [1, 2, 0]}


@pytest.mark.parametrize(
    ("plates", "scores", "winner"),
    [
        ((4, 4, 4, 4), (5, 4, 4, 4), 0),
        ((3, 4, 0, 0), (5, 4, 0, 0), 0),
        ((0, 1, 4, 4), (2, 2, 5, 4), 2),
    ],
)
def test_c9_five_cookies_end_the_simple_game_even_during_a_cowbell(plates, scores, winner):
    game = new(4, simple=True)
    assert game.turn(play(game, *BELL, plates=plates)) == Over(scores, (winner,))


def test_c9_five_cookies_do_not_end_the_full_game():
    game = new()
    assert game.turn(play(game, *FIND, "* moo", "* milk 0", plates=(4, 0))) == Ask((0,))


def test_c10_the_view_lists_what_a_perfect_memory_knows_for_seats_with_help():
    game = new()
    misses = ("* milk 2", "0 dunk 3", "1 dunk 0")
    assert game.view(play(game, *misses))["dry"] == [0, 3]
    assert game.view(play(game, *misses, "0 dunk 2", "* moo", "* milk 0"))["dry"] == [2]


@pytest.mark.parametrize(("cowbell", "only", "never"), [(0, "* moo", "* cowbell"), (1, "* cowbell", "* moo")])
def test_a_sound_with_no_chance_is_illegal(cowbell, only, never):
    game = new(cowbell=cowbell)
    assert odds(game, play(game, *FIND)) == {only: 1}
    with pytest.raises(IllegalMove):
        play(game, *FIND, never)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("players", 1),
        ("players", 5),
        ("players", "2"),
        ("simple", 1),
        ("cowbell", 1.1),
        ("cowbell", True),
        ("cowbell", float("nan")),
        ("jar", 3),
    ],
)
def test_a_bad_option_is_named(name, value):
    with pytest.raises(BadOption, match=name):
        new(**{name: value})


@pytest.mark.parametrize("move", ["1 dunk 0", "* dunk 0", "0 dunk 4", "0 keep", "* moo", "0 milk 1"])
def test_an_illegal_move_is_told_what_would_be_legal(move):
    with pytest.raises(IllegalMove, match="seat 0, with one of '0 dunk 0'"):
        play(new(), "* milk 2", move)


@pytest.mark.parametrize("move", ["0 dunk", "0 dunk two", "0 keep 1", "0 dunk -1"])
def test_text_that_is_no_move_is_malformed(move):
    with pytest.raises(MalformedMove):
        new().parse(move)
