"""A round robin between bots, each in a process of its own. docs/researchers/tournament.md is the manual."""

from hayloft.tournament.running import tournament

__all__ = ["tournament"]
