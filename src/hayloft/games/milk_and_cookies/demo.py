"""A dry glass, a find, and a cowbell."""

from collections.abc import Mapping
from typing import Any

from hayloft.engine.demonstration import Demonstration


def demonstration(options: Mapping[str, Any]) -> Demonstration:
    simple = options.get("simple") is True
    # Seat 0 is three cookies ahead, so that its plate is worth swapping for.
    lead = [move for glass in range(3) for move in (f"* milk {glass}", f"0 dunk {glass}", "* moo")]
    finds = ("0 dunk 3", "1 dunk 1", "* moo", "* milk 2", "1 dunk 2", "* cowbell")
    swap = () if simple else ("1 swap 0",)
    return Demonstration(2, {"simple": simple}, (*finds, *swap, "* milk 0"), (*lead, "* milk 1"))
