import pytest
from msgspec import defstruct

from scripts.wire_types import TypeScript, files


def test_the_pages_types_are_those_of_the_python_messages():
    stale = [path.name for path, text in files().items() if path.read_text() != text]
    assert not stale, "run scripts/wire_types.py"


def test_two_classes_of_one_name_are_refused():
    types = TypeScript()
    types.export("Row", defstruct("Row", [("word", str)]))
    with pytest.raises(ValueError, match="have the same name"):
        types.export("Row", defstruct("Row", [("count", int)]))
