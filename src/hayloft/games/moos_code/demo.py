"""A call and its tile, then the mouse."""

from collections.abc import Mapping
from typing import Any

from hayloft.engine.demonstration import Demonstration


def demonstration(options: Mapping[str, Any]) -> Demonstration:
    few = [[1, 1, 2], [2, 2, 4], [1, 2, 3], [3, 4, 4], [1, 3, 3]]
    first = ("* card 2", "* tap 1 2 3", "0 hand 2", "* card mouse", "* shoo")
    rules = {"host_taps": True, "target": 3, "tiles": few}
    return Demonstration(2, rules, (*first, "1 hand mouse"), alone=(*first, "0 hand mouse"))
