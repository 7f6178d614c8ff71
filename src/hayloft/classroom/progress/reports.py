"""What the grown-ups ask for. Each is slow work, and is given the database's file."""

from pathlib import Path

from hayloft.classroom.progress import export, figures
from hayloft.classroom.progress.history import records

FORMATS = {
    "csv": (export.write_csv, "text/csv; charset=utf-8"),
    "xlsx": (export.write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}
"""The function that writes each, and its media type."""


def of_class(path: Path) -> list[figures.Glance]:
    with records(path) as stored:
        return [figures.glance(stored, child) for child in stored.children()]


def of_child(path: Path, child: str) -> figures.Report:
    with records(path) as stored:
        return figures.report(stored.history(stored.child(child)))


def write_export(path: Path, file: Path, kind: str, child: str | None, language: str) -> None:
    """Of one `child`, or of everyone."""
    with records(path) as stored:
        children = stored.children() if child is None else [stored.child(child)]
        FORMATS[kind][0](stored, children, language, file)
