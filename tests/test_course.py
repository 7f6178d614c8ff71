"""The commands of docs/researchers/course.md do what it says. The browser's tests have its last step."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

COURSE = (Path(__file__).parents[1] / "docs" / "researchers" / "course.md").read_text("utf-8")
BOT = re.search(r"```python\n(# mine\.py\n.*?)```", COURSE, re.S)[1]


@pytest.fixture
def run(tmp_path):
    (tmp_path / "mine.py").write_text(BOT)

    def run(command):
        line = re.search(rf"^hayloft {command} .*", COURSE, re.M)[0].split()
        return json.loads(subprocess.check_output([sys.executable, "-m", *line, "--json"], cwd=tmp_path))

    return run


def test_the_ten_line_bot_clearly_beats_random(run):
    assert len(BOT.splitlines()) <= 10
    assert run("simulate")["by_bot"]["mine:Careful"]["interval"][0] > 0.5


def test_it_comes_second_in_the_tournament(run):
    standings = [(row["bot"], row["forfeits"]) for row in run("tournament")["standings"]]
    assert standings == [("clever", 0), ("mine:Careful", 0), ("random", 0)]
