from scripts.wire_types import files


def test_the_pages_types_are_those_of_the_python_messages():
    stale = [path.name for path, text in files().items() if path.read_text() != text]
    assert not stale, "run scripts/wire_types.py"
