"""`check_game` passes a correct game, and names the fault of a wrong one."""

import pytest

import hayloft
from hayloft import Ask, Chance, Move, Over
from hayloft.games.milk_and_cookies import MilkAndCookies
from hayloft.testing import check_game
from tests.games.nim import Nim

MILK = {"milk": lambda state: []}


def changed(kind, **methods):
    return type("Changed", (kind,), methods)(2, {})


def ending(result):
    return lambda self, state: Ask((state[1],)) if state[0] else result


def test_correct_games_pass_however_short_and_however_scored():
    check_game(Nim())
    check_game(changed(Nim, start=lambda self: (1, 0)))
    check_game(changed(Nim, turn=ending(Over((0, 3), (0,)))))
    check_game(hayloft.new("milk-and-cookies", cookies=3), 3, secrets=MILK)


@pytest.mark.parametrize(
    ("methods", "fault"),
    [
        ({"turn": ending(Over((1,), (0,)))}, "a score for each seat"),
        ({"turn": ending(Over((0, 0), ()))}, "needs winning seats"),
        ({"turn": lambda self, state: Ask((state[1],))}, "gives it no move"),
        ({"legal": lambda self, state, seat: Nim.legal(self, state, state[1])}, "has moves for"),
        ({"legal": lambda self, state, seat: Nim.legal(self, state, seat) * 2}, "a move twice"),
        ({"apply": lambda self, state, move: (state[0] - move.args[0], 1 - state[1])}, "raise IllegalMove"),
        ({"apply": lambda self, state, move: list(Nim.apply(self, state, move))}, "hashable"),
        ({"view": lambda self, state, seat=None: {"state": state}}, "not plain JSON"),
        ({"event": lambda self, *step: {}}, 'needs a "type"'),
        ({"private_views": False, "view": lambda self, state, seat=None: {"me": seat}}, "views differ"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named_with_the_moves_that_show_it(methods, fault):
    with pytest.raises(AssertionError, match=fault) as caught:
        check_game(changed(Nim, **methods))
    assert "'0 take " in caught.value.__notes__[0]


def test_odds_that_do_not_sum_to_one_are_found():
    def turn(self, state):
        if state.phase == "sound":
            return Chance((Move(None, "moo"), Move(None, "cowbell")), (0.8, 0.3))
        return MilkAndCookies.turn(self, state)

    with pytest.raises(AssertionError, match="sum to one"):
        check_game(changed(MilkAndCookies, turn=turn))


@pytest.mark.parametrize(
    "leak",
    [
        {"view": lambda self, state, seat=None: {"milk": state.milk}},
        {"event": lambda self, before, move, after, seat=None: {"type": move.verb, "milk": after.milk}},
    ],
    ids=["view", "event"],
)
def test_a_secret_that_leaks_is_found(leak):
    with pytest.raises(AssertionError, match=f"the {next(iter(leak))} tells an onlooker"):
        check_game(changed(MilkAndCookies, **leak), secrets=MILK)
