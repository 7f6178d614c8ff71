"""Checks for a game's options. Each returns the value, or raises BadOption naming the option."""

from hayloft.engine.errors import BadOption, quoted


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise BadOption(f"{name} must be true or false, not {quoted(value)}")
    return value


def whole(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise BadOption(f"{name} must be a whole number from {least} to {most}, not {quoted(value)}")
    return value


def number(name: str, value: object, least: float, most: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise BadOption(f"{name} must be a number from {least:g} to {most:g}, not {quoted(value)}")
    return value
