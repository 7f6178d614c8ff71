"""How quickly the page answers, draws and knocks on a slow tablet. docs/page.md gives the method."""

import argparse
import sys
import tempfile
import time
from bisect import bisect_left
from itertools import pairwise
from pathlib import Path
from statistics import median

sys.path.append(str(Path(__file__).resolve().parent.parent))

from tests.browser.autoplay import GAMES, sit, touches
from tests.browser.farm import TABLET, Farm, Fingers, chromium

PROBE = Path(__file__).with_name("page_probe.js").read_text(encoding="utf-8")
PLAYERS = 4
FRAME_MS = 17
"""A frame on time takes 16.67 ms, which the page's clock rounds to between 16.5 and 16.8; a late one 33."""
STRETCH_MS = 2000
FINGER_DOWN_MS = 100
REACTION_MS = 500
"""No child touches sooner after their turn has come."""
BARE_PAGE = """<div data-testid="board" style="height: 700px" onpointerdown="this.id = Date.now()">
<div id="box" style="width: 99px; height: 99px; background: red"></div></div>
<script>box.animate({translate: "800px"}, {duration: 2000, iterations: Infinity})</script>"""


def on_time(frames):
    """The percentage of frames that followed the one before within FRAME_MS."""
    return 100 * sum(after - before <= FRAME_MS for before, after in pairwise(frames)) / (len(frames) - 1)


def worst_stretch(frames):
    """`on_time` for the STRETCH_MS in which it is lowest."""
    ends = [bisect_left(frames, start + STRETCH_MS) for start in frames]
    return min(on_time(frames[first : last + 1]) for first, last in enumerate(ends) if last < len(frames))


def off_beat(calls, beat):
    """For each knock but a call's first, its distance from the beat that the first one sets."""
    gaps = [knock - call[0] for call in calls for knock in call[1:]]
    return [abs(gap - beat * round(gap / beat)) for gap in gaps]


def report(what, figure, target=""):
    print(f"{what:<58}{figure:<44}{target}", flush=True)


def spread(times):
    if not times:
        sys.exit("Nothing was there to measure: try more --seconds.")
    return f"median {median(times):.1f} ms, worst {max(times):.1f}, of {len(times)}"


def slow_tablet(farm, slowdown, game, **options):
    page = farm.device(TABLET, touch=True)
    page.add_init_script(PROBE)
    sit(farm, page, game, PLAYERS, **options)
    page.touchscreen.tap(TABLET[0] / 2, 2)  # lets sound start, as the set-up screen's taps would have
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    return page


def touch(page, fingers, x, y):
    page.wait_for_timeout(REACTION_MS)
    fingers.down("one", x, y)
    page.wait_for_timeout(FINGER_DOWN_MS)
    fingers.up("one")


def report_frames(what, frames, target="at least 95%"):
    shares = f"{worst_stretch(frames):.0f}% at the busiest, {on_time(frames):.0f}% overall"
    report(f"{what}: frames within {FRAME_MS} ms", shares, target)


def measure_bare_page(farm, slowdown):
    """The best that this machine can do: one moving box."""
    page = farm.device(TABLET, touch=True)
    page.set_content(BARE_PAGE)
    page.evaluate(PROBE)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    fingers = Fingers(page)
    for _ in range(9):
        touch(page, fingers, 300, 300)
    probe = page.evaluate("probe")
    report("a bare page: touch-down to feedback", spread(probe["feedback"]))
    report_frames("a bare page", probe["frames"], "")
    page.close()


def measure_game(farm, game, slowdown, seconds):
    page = slow_tablet(farm, slowdown, game)
    fingers, end = Fingers(page), None
    for spot in touches(page, game):
        if end is None and spot["id"] != "skip":
            page.evaluate("probe.reset()")
            end = time.monotonic() + seconds
        if end and time.monotonic() > end:
            break
        touch(page, fingers, spot["x"], spot["y"])
    probe = page.evaluate("probe")
    report(f"{game}: touch-down to feedback", spread(probe["feedback"]), "at most 50 ms")
    report_frames(game, probe["frames"])
    if game == "moos-code":
        beat = farm.views(page)[0]["table"]["settings"]["beat_ms"]
        report(f"{game}: knocks off the beat", spread(off_beat(probe["calls"], beat)), "at most 5 ms")
    page.close()


def measure_confetti(farm, slowdown):
    page = slow_tablet(farm, slowdown, "moos-code", target=1)
    for spot in touches(page, "moos-code"):
        page.touchscreen.tap(spot["x"], spot["y"])
    page.evaluate("probe.reset()")
    page.wait_for_timeout(2 * STRETCH_MS)
    report_frames("winner's confetti", page.evaluate("probe.frames"))
    page.close()


def measure_first_screen(farm, locale):
    page = farm.device(TABLET, touch=True, locale=locale)
    page.goto("/", wait_until="networkidle")
    sizes = page.evaluate("performance.getEntries().map(entry => entry.encodedBodySize ?? 0)")
    report(f"first screen, {locale}: compressed", f"{sum(sizes) / 1000:.0f} KB", "at most 200 KB")
    page.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4, help="how many times slower the processor runs")
    parser.add_argument("--seconds", type=float, default=20, help="how long each game is played")
    asked = parser.parse_args()
    if asked.slowdown < 1 or asked.seconds < 3:
        parser.error("--slowdown must be at least 1, and --seconds at least 3")
    with tempfile.TemporaryDirectory() as data, chromium() as browser, Farm(browser, data, pace=1) as farm:
        print(f"Chromium {browser.version}, processor slowed {asked.slowdown:g} times")
        for locale in ("en", "pl", "de"):
            measure_first_screen(farm, locale)
        measure_bare_page(farm, asked.slowdown)
        for game in GAMES:
            measure_game(farm, game, asked.slowdown, asked.seconds)
        measure_confetti(farm, asked.slowdown)


if __name__ == "__main__":
    main()
