"""A throw, a walk to the grain, the fox, and the way home."""

from collections.abc import Mapping
from typing import Any

from hayloft.engine.demonstration import Demonstration


def demonstration(options: Mapping[str, Any]) -> Demonstration:
    forage = ("0 throw 3,2", "* land 3,2", "0 walk 1,2 2,2 3,2")
    flee = ("0 throw 2,1", "* land 2,1", "0 walk 2,2 1,2 home")
    # On a fence of one slat, the first feather brings the fox.
    return Demonstration(2, {"slats": 1}, (*forage, *flee))
