"""Rounds and figures as files for a spreadsheet, in which no text can turn into a formula."""

import csv
import io
from collections.abc import Iterator, Sequence
from datetime import date, datetime

from hayloft.classroom.progress.export_words import say
from hayloft.classroom.progress.figures import Report, report
from hayloft.classroom.progress.history import Child, History
from hayloft.classroom.progress.rounds import Counts

Row = list[str | int | date | None]

_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
_ROUND_COLUMNS = ("date", "word", "asked", "given", "right", "repeats", "ms")


def _heading(columns: Sequence[str], language: str) -> Row:
    return [say(key, language) for key in ("child", "animal", "id", "role", *columns)]


def _who(child: Child, role: str, language: str) -> Row:
    animal = say(child.animal, language)
    return [child.name or animal, animal, child.id, say(role, language)]


def _counts(counts: Counts) -> str | int:
    """Joined by plus signs, as a spreadsheet takes 1-2-4 for a date."""
    return counts[0] if len(counts) == 1 else "+".join(map(str, counts))


def _rounds(histories: Sequence[History], language: str) -> Iterator[Row]:
    yield _heading(_ROUND_COLUMNS, language)
    for history in histories:
        for _, role, at, asked, given, ms, repeats, word in history.rounds:
            yield [
                *_who(history.child, role, language),
                datetime.fromtimestamp(int(at)),
                word or None,
                _counts(asked),
                None if given is None else _counts(given) if given else say("mouse", language),
                None if given is None else int(given == asked),
                repeats,
                None if ms is None else round(ms),
            ]


def _summaries(reports: Sequence[Report], language: str) -> dict[str, list[Row]]:
    counts = [_heading(("asked", "rounds", "right"), language)]
    mix_ups = [_heading(("asked", "given", "times", "rounds"), language)]
    weeks = [
        _heading(
            ("week", "rounds", "right", "repeats", "repeat_rounds", "median_ms", "timed_rounds"), language
        )
    ]
    for each in reports:
        for role, whole in each.roles.items():
            who = _who(each.child, role, language)
            counts += [[*who, count, tally.rounds, tally.right] for count, tally in whole.counts.items()]
            mix_ups += [[*who, mix.asked, mix.given, mix.times, mix.rounds] for mix in whole.mix_ups]
            for week in each.weeks:
                part = week.roles[role]
                if part.total.rounds or part.repeat_rounds:
                    effort = [part.repeats, part.repeat_rounds, part.median_ms, part.timed_rounds]
                    weeks.append([*who, week.monday, part.total.rounds, part.total.right, *effort])
    return {"counts": counts, "weeks": weeks, "mix_ups": mix_ups}


def as_csv(histories: Sequence[History], language: str) -> bytes:
    """One row for each round. Polish and German spreadsheets expect semicolons."""
    text = io.StringIO()
    csv.writer(text, delimiter="," if language == "en" else ";").writerows(
        [f"'{v}" if isinstance(v, str) and v.lstrip().startswith(_FORMULA_STARTS) else v for v in row]
        for row in _rounds(histories, language)
    )
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(histories: Sequence[History], language: str) -> bytes:
    # Imported late, to keep it out of the server's start.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    book = Workbook(write_only=True)
    tables = _summaries([report(history) for history in histories], language)
    if len(histories) == 1:  # a class's year of rounds is slow to write here, and quick as CSV
        tables["rounds"] = list(_rounds(histories, language))
    for title, (heading, *rows) in tables.items():
        page = book.create_sheet(say(title, language))
        page.freeze_panes = "B2"
        cells = [WriteOnlyCell(page, str(value)) for value in heading]
        for letter, cell in zip("ABCDEFGHIJK", cells, strict=False):
            cell.font = Font(bold=True)
            page.column_dimensions[letter].width = max(20 if letter in "AE" else 12, len(str(cell.value)) + 3)
        page.append(cells)
        for row in rows:
            values: list[object] = list(row)
            for column, value in enumerate(row):
                if isinstance(value, str) and not value.isalnum():
                    cell = WriteOnlyCell(page, "".join(filter(_fits_xml, value)))
                    cell.data_type = "s"
                    values[column] = cell
            page.append(values)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fits_xml(letter: str) -> bool:
    return letter >= " " and letter not in "\ufffe\uffff"
