"""Many games between bots, and what they add up to. docs/researchers/simulate.md is the manual."""

from hayloft.simulation.plugins import BotError
from hayloft.simulation.running import Interrupted, simulate
from hayloft.simulation.series import Simulation

__all__ = ["BotError", "Interrupted", "Simulation", "simulate"]
