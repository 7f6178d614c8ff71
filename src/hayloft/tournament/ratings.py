"""Bradley–Terry ratings, on Elo's scale."""

from collections.abc import Sequence
from itertools import permutations
from math import log, sqrt, tanh
from statistics import NormalDist

MEAN = 1500
_POINTS = 400 / log(10)
"""Rating points for one unit of log odds."""
_Z = NormalDist().inv_cdf(0.975)

Matrix = list[list[float]]


def ratings(wins: Sequence[Sequence[float]]) -> list[tuple[float, float]]:
    """Each player's rating, and how far its 95% interval reaches. `wins[i][j]` counts i's wins against j.

    Every pair is given one more game, drawn, so that winning or losing everything has a finite rating.
    The fit is by maximum likelihood with Newton's method, and the intervals come from Fisher's information.
    """
    size = len(wins)
    strengths = [0.0] * size
    for _ in range(100):
        slope = [0.0] * size
        # Only differences are known. Adding 1/size everywhere fixes the mean, and makes this invertible.
        information = [[1 / size] * size for _ in range(size)]
        for i, j in permutations(range(size), 2):
            games = wins[i][j] + wins[j][i] + 1
            chance = (1 + tanh((strengths[i] - strengths[j]) / 2)) / 2
            slope[i] += wins[i][j] + 0.5 - games * chance
            information[i][i] += games * chance * (1 - chance)
            information[i][j] -= games * chance * (1 - chance)
        covariance = _inverse(information)
        steps = [sum(a * b for a, b in zip(row, slope, strict=True)) for row in covariance]
        longest = max(map(abs, steps))
        if longest < 1e-9:
            break
        strengths = [old + step / max(1, longest) for old, step in zip(strengths, steps, strict=True)]
    return [
        (MEAN + _POINTS * strengths[i], _Z * _POINTS * sqrt(covariance[i][i] - 1 / size)) for i in range(size)
    ]


def _inverse(matrix: Matrix) -> Matrix:
    """Gauss–Jordan elimination. The matrix is positive definite, so no rows need swapping."""
    size = len(matrix)
    rows = [[*row, *(float(i == j) for j in range(size))] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]
