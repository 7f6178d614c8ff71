"""`hayloft words`: read a word list and show its syllables."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from hayloft.engine.errors import HayloftError, quoted

_OPTIONS = {"articles": "--drop-articles", "column": "--columns", "joined": "--columns", "pairs": "--marks"}
"""What changes the reading that a remark is about."""


def command(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A CSV, TSV, text, XLSX or ODS file; - is standard input.")
    ],
    language: Annotated[str, typer.Option(help="The words' language: en, pl, de or another code.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print the words as JSON.")] = False,
    columns: Annotated[
        str, typer.Option(metavar="N,N", help="The columns that hold the words, counted from 1.")
    ] = "",
    marks: Annotated[
        str | None,
        typer.Option(
            metavar="MEANING",
            help="What a mark in doubt parts, as in kot|cat: syllables; or words, of which to read the "
            "first, second or both.",
        ),
    ] = None,
    drop_articles: Annotated[
        bool, typer.Option("--drop-articles", help="Read German nouns without der, die and das.")
    ] = False,
) -> None:
    """Read a word list, and print each word with its syllables and a picture. Nothing is saved."""
    from hayloft.words.library.pictures import suggest_picture
    from hayloft.words.reading import FILE_BYTES, BadList, read_list
    from hayloft.words.reading.answers import column_numbers, mark_meaning

    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            reading = read_list(
                stream.read(FILE_BYTES + 1),
                language,
                columns=column_numbers(columns),
                marks=mark_meaning(marks),
                drop_articles=drop_articles,
            )
    except OSError as error:
        raise HayloftError(f"cannot read {file}: {error.strerror}") from error
    except BadList as error:
        raise HayloftError(f"{file}: {error}") from error
    entries = reading.entries
    pictures = {entry.word: suggest_picture(entry.word, language) for entry in entries}
    if as_json and not reading.problems:
        rows = [
            {"word": e.word, "count": len(e.syllables), "syllables": e.syllables, "guessed": e.guessed}
            for e in entries
        ]
        print(
            json.dumps([{**row, "picture": pictures[e.word]} for row, e in zip(rows, entries, strict=True)])
        )
    elif not as_json:
        if reading.title:
            print(f"Title: {reading.title}")
        width = max((len(entry.word) for entry in entries), default=0)
        for entry in entries:
            split = "-".join(entry.syllables) + ("  (a guess)" if entry.guessed else "")
            # Programs that read this table expect no further column. They get pictures from --json.
            picture = f"  [{pictures[entry.word]}]" if pictures[entry.word] and sys.stdout.isatty() else ""
            print(f"{entry.word:{width}}  {len(entry.syllables):2}  {split}{picture}")
    for note in _on_pictures(pictures):
        print(f"hayloft: {file}: note: {note}", file=sys.stderr)
    for remark in reading.remarks:
        option = f" (see {_OPTIONS[remark.code]})"
        print(f"hayloft: {file}: note: {remark.message}{option}", file=sys.stderr)
    for problem in reading.problems:
        word = f", {quoted(problem.word)}" if problem.word else ""
        print(f"hayloft: {file}: row {problem.row}{word}: {problem.message}", file=sys.stderr)
    if reading.columns_in_doubt and reading.columns:
        shown = "; ".join(f"{c.number} is {quoted(c.heading or c.cells[0])}" for c in reading.columns[:12])
        print(f"hayloft: {file}: choose with --columns: {shown}", file=sys.stderr)
    if reading.marks and not reading.marks.meaning:
        print(f"hayloft: {file}: choose with --marks: syllables, first, second or both", file=sys.stderr)
    if reading.problems:
        raise typer.Exit(1)


def _on_pictures(pictures: dict[str, str]) -> Iterator[str]:
    from hayloft.words.library.pictures import shared_pictures

    if bare := [word for word, picture in pictures.items() if not picture]:
        yield f"no picture for {quoted(bare[0])}" + (f" and {len(bare) - 1} more" if bare[1:] else "")
    for words in shared_pictures(pictures.items()):
        yield f"{' and '.join(map(quoted, words))} have the same picture"
