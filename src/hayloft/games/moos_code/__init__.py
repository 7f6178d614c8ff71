"""Moo's Code: hear the syllables tapped out, and be first to the tile that they fit."""

from hayloft.games.moos_code.rules import MoosCode

__all__ = ["MoosCode"]
