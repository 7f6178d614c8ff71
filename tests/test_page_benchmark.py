"""How the page's benchmark judges its figures. Nothing here is timed."""

from itertools import accumulate

import pytest

from benchmarks.page import report_feedback, report_frames


@pytest.mark.parametrize(("times", "met"), [([30, 50, 220], True), ([30, 51, 52], False)])
def test_touches_are_judged_by_their_median(capsys, times, met):
    assert report_feedback("a game", times) == met
    assert ("MISSED" in capsys.readouterr().out) != met


@pytest.mark.parametrize(("late", "met"), [(50, True), (51, False)])
def test_frames_are_judged_over_the_whole_game_even_if_the_late_ones_come_together(late, met):
    probe = {"frames": list(accumulate([0, *[33] * late, *[16.7] * (1000 - late)])), "events": []}
    assert report_frames("a game", probe) == met
    assert report_frames("a bare page", probe, target="")
