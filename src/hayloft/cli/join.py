"""`hayloft join`: seat a bot at a table."""

from functools import partial
from random import Random
from typing import Annotated

import typer


def command(
    address: Annotated[str, typer.Argument(metavar="ADDRESS", help="The address on the table's invitation.")],
    bot: Annotated[str, typer.Option(help="module:name for your own, or random, forgetful, clever, best.")],
    name: Annotated[
        str | None, typer.Option(help="What the table calls it. By default the bot's name.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Seeds the bot's own luck.")] = None,
    stay: Annotated[bool, typer.Option("--stay", help="Play each rematch too, until Ctrl-C.")] = False,
) -> None:
    """Take an open seat at a table, and let a bot play it. The bot runs here, not on the server."""
    from hayloft.joining.guest import join

    join(address, bot, name or bot.rpartition(":")[2][:40], Random(seed), stay, partial(print, flush=True))
