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
        {"word": "jabłko", "count": 2, "syllables": ["jabł", "ko"], "guessed": False, "picture": "red-apple"},
        {"word": "ser", "count": 1, "syllables": ["ser"], "guessed": True, "picture": "cheese-wedge"},
    ]
    assert run(capsys, file)[1].splitlines() == ["jabłko   2  jabł-ko", "ser      1  ser  (a guess)"]


def test_a_terminal_shows_pictures_and_remarks_on_them_are_no_failure(tmp_path, capsys, monkeypatch):
    file = tmp_path / "list.txt"
    file.write_text("boots\npig\npiglet\nbecause")
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    status, out, err = run(capsys, file, "--language", "en")
    assert (status, out.splitlines()[0].split()[-1]) == (0, "[hiking-boot]")
    assert "no picture for 'because'" in err and "'pig' and 'piglet' have the same picture" in err


def test_words_names_each_bad_row_and_a_missing_file(tmp_path, capsys):
    file = tmp_path / "list.csv"
    status, _, err = run(capsys, file)
    assert status == 1 and "cannot read" in err
    file.write_text("wyraz;sylaby\nma-ma;3\n\nkot;0")
    status, out, err = run(capsys, file, "--json")
    assert (status, out) == (1, "")
    assert "row 2, 'ma-ma': the split ma-ma has 2, but the count is 3" in err and "row 4, 'kot'" in err


def test_a_remark_leaves_the_exit_code_alone_and_a_doubt_names_its_option(tmp_path, capsys):
    file = tmp_path / "list.txt"
    file.write_text("der Ball, ¨-e\tball\ndie Hose, -n\ttrousers", "utf-8")
    status, out, err = run(capsys, file, "--json", "--language", "de")
    assert (status, [row["word"] for row in json.loads(out)]) == (0, ["der Ball", "die Hose"])
    assert "note: the article counts as a syllable in 'der Ball' and 1 more (see --drop-articles)" in err
    assert run(capsys, file, "--language", "de", "--drop-articles")[1].split()[:3] == ["Ball", "1", "Ball"]
    assert run(capsys, file, "--language", "en", "--columns", "2")[1].split()[0] == "ball"
    file.write_text("hot - cold\nhappy - angry")
    status, _, err = run(capsys, file, "--language", "en")
    assert status == 1 and "choose with --marks" in err
    assert run(capsys, file, "--language", "en", "--marks", "first")[1].split()[0] == "hot"
    assert "marks must be one of" in run(capsys, file, "--marks", "left")[2]
