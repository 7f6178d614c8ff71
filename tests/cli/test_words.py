import json

import pytest

from hayloft.cli import main


def run(capsys, file, *more):
    with pytest.raises(SystemExit) as end:
        main(["words", str(file), "--language", "pl", *more])
    return end.value.code, *capsys.readouterr()


def test_words_prints_json_or_a_table(tmp_path, capsys):
    file = tmp_path / "list.csv"
    file.write_bytes("jabł-ko\r\nser".encode("cp1250"))
    status, out, _ = run(capsys, file, "--json")
    assert status == 0
    assert json.loads(out) == [
        {"word": "jabłko", "count": 2, "syllables": ["jabł", "ko"], "guessed": False},
        {"word": "ser", "count": 1, "syllables": ["ser"], "guessed": True},
    ]
    assert run(capsys, file)[1].splitlines() == ["jabłko   2  jabł-ko", "ser      1  ser  (a guess)"]


def test_words_names_each_bad_row_and_a_missing_file(tmp_path, capsys):
    file = tmp_path / "list.csv"
    status, _, err = run(capsys, file)
    assert status == 1 and "cannot read" in err
    file.write_text("wyraz;sylaby\nma-ma;3\n\nkot;0")
    status, out, err = run(capsys, file, "--json")
    assert (status, out) == (1, "")
    assert "row 2, 'ma-ma': the split ma-ma has 2, but the count is 3" in err and "row 4, 'kot'" in err
