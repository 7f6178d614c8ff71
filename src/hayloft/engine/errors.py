"""The errors that bad input raises. Each message names the cause and is fit to show to a user."""


class HayloftError(ValueError):
    """Input that Hayloft cannot use."""


class BadOption(HayloftError):
    """An unknown game or bot, or a player count or option that the game does not allow."""


class MalformedMove(HayloftError):
    """Text that is not a move of this game in any position."""


class IllegalMove(HayloftError):
    """A move that the rules do not allow in this position."""


class BadRecord(HayloftError):
    """A record that cannot be read, or whose moves or result the rules refuse."""


def quoted(value: object, most: int = 60) -> str:
    """`value` as it is written in a message: escaped, and cut short if it is long."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # an integer or a nesting too large to print
        return "a huge value"
    return text if len(text) <= most else text[: most - 1] + "…"
