"""How quickly the page answers, draws and knocks on a slow tablet.

docs/contributors/speed.md gives the method.
"""

import argparse
import sys
import tempfile
import time
from bisect import bisect_left
from itertools import pairwise
from math import cos, inf, sin, tau
from pathlib import Path
from statistics import median

sys.path.append(str(Path(__file__).resolve().parent.parent))

from tests.browser.autoplay import GAMES, sit, touches
from tests.browser.farm import TABLET, Farm, Fingers, centre, chromium

PROBE = Path(__file__).with_name("page_probe.js").read_text(encoding="utf-8")
PLAYERS = 4
FEEDBACK_MS = 50
"""The target for the median touch."""
ON_TIME_PERCENT = 95
"""The target for the frames of a whole game."""
OFF_BEAT_MS = 5
FIRST_SCREEN_KB = 200
FRAME_MS = 17
"""A frame on time takes 16.67 ms, which the page's clock rounds to between 16.5 and 16.8; a late one 33."""
STRETCH_MS = 2000
FINGER_DOWN_MS = 100
SET_UP_MS = 2000
CONFETTI_MS = 4000
SLIDE_SECONDS = 6
REACTION_MS = 500
"""No child touches sooner after their turn has come."""
BARE_PAGE = """<div data-testid="board" style="height: 700px" onpointerdown="this.id = Date.now()">
<div id="box" style="width: 99px; height: 99px; background: red"></div></div>
<script>box.animate({translate: "800px"}, {duration: 2000, iterations: Infinity})</script>"""


def on_time(frames):
    """The percentage of frames that followed the one before within FRAME_MS."""
    return 100 * sum(after - before <= FRAME_MS for before, after in pairwise(frames)) / (len(frames) - 1)


def worst_stretch(frames):
    """`on_time` for the STRETCH_MS in which it is lowest, and the time at which they end."""
    ends = [bisect_left(frames, start + STRETCH_MS) for start in frames]
    stretches = [frames[first : last + 1] for first, last in enumerate(ends) if last < len(frames)]
    return min((on_time(stretch), stretch[-1]) for stretch in stretches)


def off_beat(calls, beat):
    """For each knock but a call's first, its distance from the beat that the first one sets."""
    gaps = [knock - call[0] for call in calls for knock in call[1:]]
    return [abs(gap - beat * round(gap / beat)) for gap in gaps]


def report(what, figure, target="", met=True):
    """Print a figure, and return whether it met its target. A figure with no target is only information."""
    verdict = f"{'met' if met else 'MISSED'}: {target}" if target else ""
    print(f"{what:<46}{figure:<62}{verdict}", flush=True)
    return met or not target


def spread(times):
    if not times:
        sys.exit("Nothing was there to measure: try more --seconds.")
    return f"median {median(times):.1f} ms, worst {max(times):.1f}, of {len(times)}"


def report_feedback(what, times, target=f"median at most {FEEDBACK_MS} ms"):
    return report(f"{what}: touch-down to feedback", spread(times), target, median(times) <= FEEDBACK_MS)


def slow_tablet(farm, slowdown, game):
    page = farm.device(TABLET, touch=True)
    page.add_init_script(PROBE)
    sit(farm, page, game, PLAYERS)
    # The first touch starts the sounds' rendering, which a family's time on the set-up screen sees done.
    page.touchscreen.tap(TABLET[0] / 2, 2)
    page.wait_for_timeout(SET_UP_MS)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    return page


def touch(page, session, x, y):
    """Taps as a screen does. A touch from `Fingers` is stamped, then held in DevTools for a frame or two."""
    page.wait_for_timeout(REACTION_MS)
    tap = {"x": x, "y": y, "duration": FINGER_DOWN_MS, "gestureSourceType": "touch"}
    session.send("Input.synthesizeTapGesture", tap)


def report_frames(what, probe, target=f"at least {ON_TIME_PERCENT}% overall"):
    overall, (busiest, end) = on_time(probe["frames"]), worst_stretch(probe["frames"])
    acted = [f" (after {names})" for time, names in probe["events"] if time < end - STRETCH_MS / 2][-1:]
    shares = f"{overall:.1f}% overall, {busiest:.1f}% at the busiest{''.join(acted)}"
    return report(f"{what}: frames within {FRAME_MS} ms", shares, target, overall >= ON_TIME_PERCENT)


def measure_bare_page(farm, slowdown):
    """The best that this machine can do: one moving box."""
    page = farm.device(TABLET, touch=True)
    page.set_content(BARE_PAGE)
    page.evaluate(PROBE)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    for _ in range(40):
        touch(page, session, 300, 300)
    probe = page.evaluate("probe")
    report_feedback("a bare page", probe["feedback"], "")
    report_frames("a bare page", probe, "")
    page.close()


def measure_game(farm, game, slowdown, seconds):
    page = slow_tablet(farm, slowdown, game)
    session, end = page.context.new_cdp_session(page), None
    for spot in touches(page, game):
        if end is None and spot["id"] != "skip":
            page.evaluate("probe.reset()")
            end = time.monotonic() + seconds
        if end and time.monotonic() > end:
            break
        touch(page, session, spot["x"], spot["y"])
    else:
        page.wait_for_timeout(CONFETTI_MS)
    probe = page.evaluate("probe")
    met = report_feedback(game, probe["feedback"])
    report(f"{game}: to the pieces' own answer", spread(probe["answers"]))
    met &= report_frames(game, probe)
    if game == "moos-code":
        beat = farm.views(page)[0]["table"]["settings"]["beat_ms"]
        errors, target = off_beat(probe["calls"], beat), f"worst at most {OFF_BEAT_MS} ms"
        met &= report(f"{game}: knocks off the beat", spread(errors), target, max(errors) <= OFF_BEAT_MS)
    page.close()
    return met


def measure_sliding(farm, slowdown):
    """Every child slides a hand round the tiles at once."""
    page = slow_tablet(farm, slowdown, "moos-code")
    next(touches(page, "moos-code"))
    hands = [centre(page.get_by_test_id(f"hand-{seat}")) for seat in range(PLAYERS)]
    x, y = centre(page.locator(".moo-cloth"))
    fingers = Fingers(page)
    page.evaluate("probe.reset()")
    for seat, hand in enumerate(hands):
        page.wait_for_timeout(FINGER_DOWN_MS)
        fingers.down(seat, *hand)
    start = time.monotonic()
    while (gone := time.monotonic() - start) < SLIDE_SECONDS:
        turns = [gone + seat * tau / PLAYERS for seat in range(PLAYERS)]
        fingers.move_all(
            {seat: (x + 300 * cos(turn), y + 120 * sin(turn)) for seat, turn in enumerate(turns)}
        )
    probe = page.evaluate("probe")
    if page.locator('[data-held="true"]').count() != PLAYERS:
        sys.exit("A finger missed its hand, so the sliding was not measured.")
    report_frames("four hands sliding", probe, "")
    page.close()


def measure_first_screen(farm, locale):
    page = farm.device(TABLET, touch=True, locale=locale)
    answer = page.goto("/", wait_until="networkidle")
    if not answer.ok:
        sys.exit(f"The page did not load: {answer.text()}")
    sizes = page.evaluate("performance.getEntries().map(entry => entry.encodedBodySize ?? 0)")
    page.close()
    size, target = sum(sizes) / 1000, f"at most {FIRST_SCREEN_KB} KB"
    return report(f"first screen, {locale}: compressed", f"{size:.0f} KB", target, size <= FIRST_SCREEN_KB)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4, help="how many times slower the processor runs")
    parser.add_argument("--seconds", type=float, default=inf, help="stop each game after this long")
    parser.add_argument("--game", choices=GAMES, action="append", help="only this game")
    asked = parser.parse_args()
    if asked.slowdown < 1 or asked.seconds < 3:
        parser.error("--slowdown must be at least 1, and --seconds at least 3")
    with tempfile.TemporaryDirectory() as data, chromium() as browser, Farm(browser, data, pace=1) as farm:
        print(f"Chromium {browser.version}, processor slowed {asked.slowdown:g} times")
        met = [measure_first_screen(farm, locale) for locale in ("en", "pl", "de")]
        measure_bare_page(farm, asked.slowdown)
        for game in asked.game or GAMES:
            met.append(measure_game(farm, game, asked.slowdown, asked.seconds))
            if game == "moos-code":
                measure_sliding(farm, asked.slowdown)
    if not all(met):
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
