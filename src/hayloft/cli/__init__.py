"""The `hayloft` command. Each subcommand is the function `command` in the module of its name.

Every run loads all of those modules, so they import anything slow inside `command`.
"""

import io
import sys
from collections.abc import Sequence
from importlib import import_module, metadata
from typing import Annotated

import typer

from hayloft.engine.errors import HayloftError

COMMANDS = ("play", "key", "join", "replay", "simulate", "solve", "tournament", "words")

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        try:
            print(f"hayloft {metadata.version('hayloft')}")
        except metadata.PackageNotFoundError:
            print("hayloft (not installed)")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["--help", "-h"]})
def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """Three farmyard board games for young children. With no command, Hayloft runs play."""


for _name in COMMANDS:
    app.command(_name)(import_module(f"{__name__}.{_name}").command)


def main(argv: Sequence[str] | None = None) -> None:
    """Run the command line and exit. Bad input ends in one line on stderr and a status other than 0."""
    args = list(sys.argv[1:] if argv is None else argv)
    if not args or (args[0].startswith("-") and args[0] not in ("--help", "-h", "--version")):
        args.insert(0, "play")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console may lack a letter of a name or a path
            stream.reconfigure(errors="backslashreplace")
    try:
        app(args, prog_name="hayloft")
    except HayloftError as error:
        print("hayloft:", *str(error).splitlines(), file=sys.stderr)
        sys.exit(1)
