from itertools import groupby
from random import Random
from statistics import fmean, stdev

import pytest

import hayloft
from hayloft import Chance, Over
from hayloft.bots import bot_type
from hayloft.bots.solver import solve
from hayloft.engine.playout import play_out

NAME = "milk-and-cookies"


def reach(game, plates):
    """The state, with the milk yet to hide, that random dunks and plain moos lead to."""
    state, rng = game.start(), Random(0)
    while True:
        view, turn = game.view(state), game.turn(state)
        if view["phase"] == "hide" and view["plates"] == list(plates):
            return state
        move = turn.moves[0] if isinstance(turn, Chance) else rng.choice(game.legal(state, view["seat"]))
        after = game.apply(state, move)
        if all((has or 0) <= wants for has, wants in zip(game.view(after)["plates"], plates, strict=True)):
            state = after


def iterate(game, start):
    """Seat 0's value of every position after `start`, by value iteration over the rules alone.

    A position is all the states that give one view. Starting from a half makes an endless game a tie.
    """

    def key(state):
        view = game.view(state)
        if view["phase"] == "swap":  # a perfect memory sees through the covers
            view = game.view(game.apply(state, game.parse(f"{view['seat']} keep")))
            return "swap", 1 - view["seat"], tuple(view["plates"]), 0
        return view["phase"], view["seat"], tuple(view["plates"]), 4 - len(view["dry"])

    alike, seen, queue = {}, {start}, [start]
    for state in queue:
        turn = game.turn(state)
        seat = None if isinstance(turn, Chance | Over) else turn.seats[0]
        afters = [game.apply(state, move) for move in game.legal(state, seat)]
        alike.setdefault(key(state), []).append((turn, [key(after) for after in afters], game.view(state)))
        queue += [after for after in dict.fromkeys(afters) if after not in seen]
        seen.update(afters)

    choices, values = {}, dict.fromkeys(alike, 0.5)
    for position, states in alike.items():
        turn, afters, view = states[0]
        if isinstance(turn, Over):
            values[position] = (0 in turn.winners) / len(turn.winners)
        elif isinstance(turn, Chance):
            choices[position] = [list(zip(turn.odds, afters, strict=True))]
        else:
            same = [afters for _, afters, other in states if other == view]
            choices[position] = [[(1 / len(same), to) for to in move] for move in zip(*same, strict=True)]

    def stage(position):
        phase, _, plates, glasses = position
        return -sum(plates), ("dunk", "hide", "swap", "sound").index(phase), glasses

    def backed_up(position):
        pick = min if position[1] else max
        return pick(sum(odds * values[to] for odds, to in move) for move in choices[position])

    # Late stages settle first. Otherwise their early errors would go round the stalling cycles for ever.
    for _, group in groupby(sorted(choices, key=stage), stage):
        positions = list(group)
        for _ in range(10):
            values.update({position: backed_up(position) for position in positions})
    assert all(backed_up(position) == values[position] for position in choices)
    return values


@pytest.mark.parametrize(
    ("simple", "cowbell", "plates"),
    [
        *[(False, odds, (6, 6)) for odds in (0, 0.2, 0.7, 1)],
        (False, 0.9, (1, 12)),
        *[(True, odds, (0, 0)) for odds in (0.2, 0.9, 1)],
    ],
)
def test_the_solver_agrees_with_value_iteration_over_the_rules(simple, cowbell, plates):
    game = hayloft.new(NAME, simple=simple, cowbell=cowbell)
    values = iterate(game, reach(hayloft.new(NAME, simple=simple), plates))
    asked = [position for position in values if position[0] in ("dunk", "swap")]
    assert len(asked) > 20
    for phase, seat, held, glasses in asked:
        value = values[phase, seat, held, glasses]
        found = solve(game, held[::-1] if seat else held, glasses or None, swap=phase == "swap")
        assert found.wins[seat] == pytest.approx(value, abs=1e-9)
        assert found.moves[found.best] == pytest.approx(found.win, abs=1e-9)


@pytest.mark.parametrize(("simple", "below", "above"), [(False, 0.630, 0.631), (True, 0.758, 0.759)])
def test_stalling_pays_only_at_high_odds(simple, below, above):
    def departs(cowbell):
        game = hayloft.new(NAME, simple=simple, cowbell=cowbell)
        limit = 5 if simple else 17
        plates = [(mine, theirs) for mine in range(limit) for theirs in range(min(limit, 17 - mine))]
        return any(solve(game, held, glasses).best == "stall" for held in plates for glasses in (1, 2, 3))

    assert (departs(0.2), departs(below), departs(above)) == (False, False, True)


def test_at_the_usual_odds_the_fullest_plate_is_always_the_best_swap():
    game = hayloft.new(NAME)
    for mine in range(1, 18):
        for theirs in range(18 - mine):
            assert solve(game, (mine, theirs), swap=True).best == ("swap 1" if theirs > mine else "keep")


def played_out(game, level, seed):
    rng = Random(seed)
    return play_out(game, [bot_type(NAME, level)(game, seat, rng) for seat in range(game.players)], rng, 1000)


@pytest.mark.parametrize(("players", "simple"), [(2, False), (3, False), (3, True), (4, True)])
def test_the_chances_by_seat_agree_with_simulation(players, simple):
    game = hayloft.new(NAME, players=players, simple=simple, cowbell=0.5)
    winners = [game.turn(played_out(game, "clever", seed).state).winners for seed in range(400)]
    for seat, exact in enumerate(solve(game).wins):
        shares = [(seat in won) / len(won) for won in winners]
        assert abs(fmean(shares) - exact) < 3.3 * stdev(shares) / len(shares) ** 0.5


def test_three_players_last_cookie_goes_round_and_its_cowbell_takes_the_fullest_plate():
    # Seat 0 finds it in one case of two, and then needs the bell. So does seat 1. Seat 2 wins otherwise.
    assert solve(hayloft.new(NAME, players=3), (2, 3, 11), 2).wins == pytest.approx((0.1, 0.1, 0.8))
    assert solve(hayloft.new(NAME, players=3), (3, 7, 7), swap=True).moves == {
        "keep": 0,
        "swap 1": 0.5,
        "swap 2": 0.5,
    }


@pytest.mark.parametrize(("players", "simple"), [(2, False), (2, True), (3, False)])
def test_best_bots_stall_but_finish(players, simple):
    game = hayloft.new(NAME, players=players, simple=simple, cowbell=0.9)
    stalls = 0
    for seed in range(20):
        played = played_out(game, "best", seed)
        assert isinstance(game.turn(played.state), Over)
        state = game.start()
        for move in played.moves:
            stalls += move.verb == "dunk" and move.args[0] in game.view(state)["dry"]
            state = game.apply(state, move)
    assert stalls > 0


def test_best_makes_the_solvers_swap_from_any_seat():
    game = hayloft.new(NAME, players=3, cowbell=0.5)
    state, swaps = game.start(), 0
    for move in played_out(game, "best", 1).moves:
        after = game.apply(state, move)
        if move.verb in ("swap", "keep"):
            plates = game.view(game.apply(state, game.parse(f"{move.seat} keep")))["plates"]
            places = (move.args[0] - move.seat) % 3 if move.args else 0
            best = solve(game, plates[move.seat :] + plates[: move.seat], swap=True).best
            assert best == (f"swap {places}" if places else "keep")
            swaps += bool(places and move.seat)
        state = after
    assert swaps > 0
