"""Packs the site's Python as byte code, which starts in half the time.

Byte code fits one version of Python, so this runs inside Pyodide: see web/site/pack.js.
"""

import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

STANDARD_LIBRARY = "standard-library"
UNUSED = {
    *(
        "_pyrepl",
        "doctest.py",
        "multiprocessing",
        "pdb.py",
        "pickletools.py",
        "unittest",
        "wsgiref",
        "xmlrpc",
    ),
    *("hayloft/cli", "hayloft/encodings", "hayloft/server/page", "hayloft/simulation"),
}
AS_SOURCE = "anyio/"
"""It reads its own source."""
WITH_DOCSTRINGS = ("pyodide/", "_pyodide/")
NO_TIMESTAMP = bytes(12)


def files(source: str) -> Iterator[tuple[str, bytes]]:
    """The name in the archive, and the content."""
    if source == STANDARD_LIBRARY:
        with zipfile.ZipFile(next(place for place in sys.path if place.endswith(".zip"))) as archive:
            yield from ((name, archive.read(name)) for name in archive.namelist() if not name.endswith("/"))
        return
    top = Path(source)
    if top.is_file():
        yield top.name, top.read_bytes()
    for folder, subfolders, names in top.walk():  # type: ignore[attr-defined,unused-ignore]
        inside = folder.relative_to(top.parent).as_posix()
        subfolders[:] = sorted(name for name in subfolders if wanted(f"{inside}/{name}"))
        yield from ((f"{inside}/{name}", (folder / name).read_bytes()) for name in sorted(names))


def wanted(name: str) -> bool:
    last = name.rpartition("/")[2]
    hidden = last.startswith(".") or last == "__pycache__" or last.endswith((".pyi", ".typed"))
    return not hidden and name not in UNUSED and name.partition("/")[0] not in UNUSED


def pack(target: str, sources: list[str]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for source in sources:
            for name, content in files(source):
                if not wanted(name):
                    continue
                if name.endswith(".py") and not name.startswith(AS_SOURCE):
                    lean = source == STANDARD_LIBRARY and not name.startswith(WITH_DOCSTRINGS)
                    code = compile(content, name, "exec", dont_inherit=True, optimize=2 if lean else 0)
                    name, content = f"{name}c", MAGIC_NUMBER + NO_TIMESTAMP + marshal.dumps(code)
                # With no date, the same sources give the same file, which devices need not fetch again.
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
