from itertools import combinations
from math import log, log10, sqrt
from random import Random

import pytest

from hayloft.tournament.ratings import ratings


def test_two_players_get_the_figures_that_can_be_worked_out_by_hand():
    (first, reach), (second, _) = ratings([[0, 74.5], [24.5, 0]])
    assert (first - second, first + second) == pytest.approx((400 * log10(3), 3000))
    assert reach == pytest.approx(1.96 * 400 / log(10) / sqrt(100 * 0.75 * 0.25) / 2, rel=1e-4)


def test_a_ladder_with_no_upset_has_finite_ratings_in_order():
    fitted = [rating for rating, _ in ratings([[10**6 * (i < j) for j in range(8)] for i in range(8)])]
    assert fitted == sorted(set(fitted), reverse=True)
    assert fitted[0] + fitted[-1] == pytest.approx(3000)


def test_about_95_intervals_in_100_hold_the_true_rating():
    true, rng, held = [1700, 1550, 1450, 1300], Random(0), 0
    for _ in range(250):
        wins = [[0] * 4 for _ in true]
        for i, j in combinations(range(4), 2):
            wins[i][j] = sum(rng.random() < 1 / (1 + 10 ** ((true[j] - true[i]) / 400)) for _ in range(60))
            wins[j][i] = 60 - wins[i][j]
        held += sum(abs(fit - real) < reach for (fit, reach), real in zip(ratings(wins), true, strict=True))
    assert 930 <= held <= 970
