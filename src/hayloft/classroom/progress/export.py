"""Rounds and figures as files for a spreadsheet, in which no text can turn into a formula."""

import csv
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from pathlib import Path
from string import ascii_uppercase

from msgspec.structs import astuple

from hayloft.classroom.progress.export_words import say
from hayloft.classroom.progress.figures import marked, results_by_level
from hayloft.classroom.progress.history import Child, Records
from hayloft.classroom.progress.rounds import Counts

Row = list[str | int | date | None]

_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
_ROUND_COLUMNS = ("date", "word", "asked", "given", "right", "repeats", "ms")


def _heading(columns: Sequence[str], language: str) -> Row:
    return [say(key, language) for key in ("child", "animal", "id", "role", *columns, "level")]


def _who(child: Child, role: str, language: str) -> Row:
    animal = say(child.animal, language)
    return [child.name or animal, animal, child.id, say(role, language)]


def _counts(counts: Counts) -> str | int:
    """Joined by plus signs, as a spreadsheet takes 1-2-4 for a date."""
    return counts[0] if len(counts) == 1 else "+".join(map(str, counts))


def _rounds(stored: Records, children: Sequence[Child], language: str) -> Iterator[Row]:
    yield [*_heading(_ROUND_COLUMNS, language), say("source", language)]
    for child in children:
        for each in stored.rounds(child):
            asked, given, by_teacher = each.asked, each.given, each.source == "marked"
            no_count = say("wrong" if by_teacher else "mouse", language)
            yield [
                *_who(child, "marked" if by_teacher else each.role, language),
                datetime.fromtimestamp(int(each.at)),
                each.word or None,
                _counts(asked),
                None if given is None else _counts(given) if given else no_count,
                None if given is None else int(given == asked),
                each.repeats,
                None if each.ms is None else round(each.ms),
                say(each.level, language),
                say(f"from_{each.source}", language),
            ]


def _summaries(stored: Records, children: Sequence[Child], language: str) -> dict[str, list[Row]]:
    counts = [_heading(("asked", "rounds", "right"), language)]
    mix_ups = [_heading(("asked", "given", "times", "rounds"), language)]
    weeks = [
        _heading(
            ("week", "rounds", "right", "repeats", "repeat_rounds", "median_ms", "timed_rounds"), language
        )
    ]
    for child in children:
        rounds = stored.history(child).rounds
        who, know = _who(child, "marked", language), say("know", language)
        counts += [[*who, n, tally.rounds, tally.right, know] for n, tally in marked(rounds).counts.items()]
        for level, results in results_by_level(rounds).items():
            shown = say(level, language)
            for role, whole in results.roles.items():
                who = _who(child, role, language)
                counts += [[*who, n, tally.rounds, tally.right, shown] for n, tally in whole.counts.items()]
                mix_ups += [[*who, *astuple(mix), shown] for mix in whole.mix_ups]
                for week in results.weeks:
                    part = week.roles[role]
                    if part.total.rounds or part.repeat_rounds:
                        effort = [part.repeats, part.repeat_rounds, part.median_ms, part.timed_rounds]
                        weeks.append([*who, week.monday, part.total.rounds, part.total.right, *effort, shown])
    return {"counts": counts, "weeks": weeks, "mix_ups": mix_ups}


def write_csv(stored: Records, children: Sequence[Child], language: str, file: Path) -> None:
    """One row for each round. Polish and German spreadsheets expect semicolons."""
    with file.open("w", encoding="utf-8-sig", newline="") as text:
        csv.writer(text, delimiter="," if language == "en" else ";").writerows(
            [f"'{v}" if isinstance(v, str) and v.lstrip().startswith(_FORMULA_STARTS) else v for v in row]
            for row in _rounds(stored, children, language)
        )


def write_xlsx(stored: Records, children: Sequence[Child], language: str, file: Path) -> None:
    # Imported late, to keep it out of the server's start.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    book = Workbook(write_only=True)
    tables = {title: iter(rows) for title, rows in _summaries(stored, children, language).items()}
    if len(children) == 1:  # a class's year of rounds is slow to write here, and quick as CSV
        tables["rounds"] = _rounds(stored, children, language)
    for title, rows in tables.items():
        page = book.create_sheet(say(title, language))
        page.freeze_panes = "B2"
        cells = [WriteOnlyCell(page, str(value)) for value in next(rows)]
        for letter, cell in zip(ascii_uppercase, cells, strict=False):
            cell.font = Font(bold=True)
            least = 32 if cell.value == say("level", language) else 20 if letter in "AE" else 12
            page.column_dimensions[letter].width = max(least, len(str(cell.value)) + 3)
        page.append(cells)
        for row in rows:
            values: list[object] = list(row)
            for column, value in enumerate(row):
                if isinstance(value, str) and not value.isalnum():
                    cell = WriteOnlyCell(page, "".join(filter(_fits_xml, value)))
                    cell.data_type = "s"
                    values[column] = cell
            page.append(values)
    book.save(file)


def _fits_xml(letter: str) -> bool:
    return letter >= " " and letter not in "\ufffe\uffff"
