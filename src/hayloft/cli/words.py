"""`hayloft words`: read a word list and show its syllables."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from hayloft.engine.errors import HayloftError, quoted


def command(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A CSV, TSV, text, XLSX or ODS file; - is standard input.")
    ],
    language: Annotated[str, typer.Option(help="The words' language: en, pl, de or another code.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print the words as JSON.")] = False,
) -> None:
    """Read a word list, and print each word with its syllables. Nothing is saved."""
    from hayloft.words.reading import FILE_BYTES, BadList, read_list

    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            reading = read_list(stream.read(FILE_BYTES + 1), language)
    except OSError as error:
        raise HayloftError(f"cannot read {file}: {error.strerror}") from error
    except BadList as error:
        raise HayloftError(f"{file}: {error}") from error
    entries = reading.entries
    if as_json and not reading.problems:
        rows = [
            {"word": e.word, "count": len(e.syllables), "syllables": e.syllables, "guessed": e.guessed}
            for e in entries
        ]
        print(json.dumps(rows))
    elif not as_json:
        if reading.title:
            print(f"Title: {reading.title}")
        width = max((len(entry.word) for entry in entries), default=0)
        for entry in entries:
            split = "-".join(entry.syllables) + ("  (a guess)" if entry.guessed else "")
            print(f"{entry.word:{width}}  {len(entry.syllables):2}  {split}")
    for problem in reading.problems:
        word = f", {quoted(problem.word)}" if problem.word else ""
        print(f"hayloft: {file}: row {problem.row}{word}: {problem.message}", file=sys.stderr)
    if reading.problems:
        raise typer.Exit(1)
