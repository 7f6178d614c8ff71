import json

import pytest

from hayloft.cli import main


def solve(capsys, line):
    with pytest.raises(SystemExit) as stop:
        main(["solve", *line.split()])
    return stop.value.code, *capsys.readouterr()


@pytest.mark.parametrize(
    ("flags", "win", "best"),
    [
        ("", 0.5, "dunk"),
        ("--players 4 --option simple=true", 0.25, "dunk"),
        ("--plates 8,8", 2 / 3, "dunk"),
        ("--plates 8,8 --glasses 1", 1, "dunk"),
        ("--plates 0,16 --glasses 1", 0.2, "dunk"),
        ("--plates 7,8 --glasses 1 --option cowbell=1", 0.5, "stall"),
        ("--plates 4,4 --glasses 2 --option simple=true", 0.5, "dunk"),
        ("--plates 1,16 --swap", 1, "swap 1"),
    ],
)
def test_positions_that_can_be_worked_out_by_hand(capsys, flags, win, best):
    answer = json.loads(solve(capsys, f"milk-and-cookies {flags} --json")[1])
    assert (answer["win"], answer["moves"][best]) == pytest.approx((win, win))
    assert answer["best"] == best
    assert f"{win:.4%}  best" in solve(capsys, f"milk-and-cookies {flags}")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("moos-code --plates 1,2", "only milk-and-cookies"),
        ("chess", "no game 'chess'"),
        ("milk-and-cookies --plates 9,9", "only 17"),
        ("milk-and-cookies --plates 9,8", "game is over"),
        ("milk-and-cookies --plates 5,1 --option simple=true", "game is over"),
        ("milk-and-cookies --plates=-1,2", "from 0 to 17"),
        ("milk-and-cookies --plates 7", "such as 7,8"),
        ("milk-and-cookies --plates a,b", "such as 7,8"),
        ("milk-and-cookies --plates 1,2 --players 3", "need 3 plates"),
        ("milk-and-cookies --plates 1,2 --glasses 4", "at most 3"),
        ("milk-and-cookies --glasses 0", "from 1 to 4"),
        ("milk-and-cookies --option cowbell=2", "from 0 to 1"),
        ("milk-and-cookies --swap", "cannot be empty"),
        ("milk-and-cookies --plates 1,2 --swap --glasses 2", "do not apply"),
        ("milk-and-cookies --plates 1,2 --swap --option simple=true", "nobody swaps"),
    ],
)
def test_an_impossible_question_is_refused_with_its_cause(capsys, line, cause):
    status, out, err = solve(capsys, line)
    assert (status, out) == (1, "")
    assert cause in err
