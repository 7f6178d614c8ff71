"""The legal moves as numbers and as a mask. Needs NumPy, which every adapter's extra brings."""

from collections.abc import Hashable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from hayloft.encodings.base import Encoding
from hayloft.engine.moves import Move


@lru_cache(maxsize=1 << 14)
def menu(
    encoding: Encoding, legal: tuple[Move, ...], anchor: Hashable
) -> tuple[dict[int, Move], NDArray[np.int8]]:
    """Both are shared between callers: change neither."""
    choices = {encoding.action(move, anchor): move for move in legal}
    mask = np.zeros(len(encoding.actions), np.int8)
    mask[list(choices)] = 1
    return choices, mask
